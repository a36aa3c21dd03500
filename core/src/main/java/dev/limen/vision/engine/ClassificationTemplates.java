package dev.limen.vision.engine;

import dev.limen.vision.GreyImage;
import dev.limen.vision.Hypotheses;
import dev.limen.vision.LearningTask;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.hipparchus.special.Erf;

/**
 * What classification images are compared with: for each choice, its mean signal less that of its feature's other
 * choices. Images are not prewhitened, so in any noise a linear ideal observer's is expected to look like this.
 */
public final class ClassificationTemplates {
    /**
     * A classification image of one interval.
     *
     * @param image in z units: a pixel that the choice does not depend on has a mean of 0 and an SD of 1
     * @param correlation with the template, over the visible pixels; NaN if the template is flat
     * @param z of the match with the template, which is standard normal if the choices owe nothing to the noise
     */
    public record Scored(GreyImage image, double correlation, double z) {
        /** Two-sided. */
        public double p() {
            return Double.isNaN(z) ? z : Erf.erfc(Math.abs(z) / Math.sqrt(2));
        }
    }

    /** A template with less than this share of the signals' energy is what rounding leaves of signals that cancel. */
    private static final double FLAT = 1e-9;

    private final Canvas canvas;
    private final PixelNoise unitNoise;
    private final double energy;
    private final int[] visible;
    private final float[][] templates;

    /** By pixel, the root of how many pixels its noise is the mean of. */
    private final double[] roots;

    /** Of a template about its mean: that mean, its sum of squares, and the variance of its match with unit noise. */
    private record AboutMean(double mean, double squares, double variance) {}

    private final Map<Integer, AboutMean> spreads = new ConcurrentHashMap<>();

    ClassificationTemplates(LearningTask task) {
        canvas = task.templates().canvas();
        unitNoise = task.withNoiseSd(1).pixelNoise();
        energy = task.templates().meanEnergy();
        int pixels = canvas.width() * canvas.height();
        visible = IntStream.range(0, pixels)
                .filter(n -> canvas.isVisible(n, canvas.whole()))
                .toArray();
        int[] averaged = new int[pixels];
        Arrays.stream(visible).forEach(n -> averaged[canvas.square(n)]++);
        roots = IntStream.range(0, pixels)
                .mapToDouble(n -> Math.sqrt(averaged[canvas.square(n)]))
                .toArray();
        Hypotheses all = task.hypotheses();
        int responses = all.responses();
        templates = new float[all.contexts() * responses][pixels];
        for (int context = 0; context < all.contexts(); context++) {
            double[] total = new double[pixels];
            for (int k = all.number(context, 0); k < all.number(context + 1, 0); k++) {
                float[] signal = all.signal(k);
                for (int n : visible) {
                    float share = signal[n] / all.exemplars(all.response(k));
                    templates[context * responses + all.response(k)][n] += share;
                    total[n] += share;
                }
            }
            for (float[] own : Arrays.copyOfRange(templates, context * responses, (context + 1) * responses)) {
                Arrays.stream(visible).forEach(n -> own[n] -= (float) ((total[n] - own[n]) / (responses - 1)));
            }
        }
    }

    /** In forced choice, that of choice 0 is the signal. */
    public GreyImage template(int choice) {
        return GreyImage.of(canvas.width(), canvas.height(), (x, y) -> templates[choice][y * canvas.width() + x]);
    }

    /** Whether the noise of neighbouring pixels is independent, as {@link Classification#smoothed} needs. */
    public boolean hasIndependentPixels() {
        return unitNoise.isWhite() && canvas.pixelSize() == 1;
    }

    /** The sum is of noise with this SD in a pixel, before any averaging over squares. It is changed. */
    Scored score(float[] sum, double sd, int choice) {
        canvas.average(sum);
        canvas.cover(sum);
        float[] template = templates[choice];
        AboutMean spread = spreads.computeIfAbsent(choice, this::spread);
        double total = 0;
        double squares = 0;
        double match = 0;
        for (int n : visible) {
            double level = sum[n];
            total += level;
            squares += level * level;
            match += (template[n] - spread.mean()) * level;
        }
        match = spread.squares() > FLAT * energy ? match : Double.NaN;
        int width = canvas.width();
        return new Scored(
                GreyImage.of(width, canvas.height(), (x, y) -> sum[y * width + x] * roots[y * width + x] / sd),
                match / Math.sqrt(spread.squares() * (squares - total * total / visible.length)),
                match / (sd * Math.sqrt(spread.variance())));
    }

    private AboutMean spread(int choice) {
        float[] levels = templates[choice];
        double mean =
                Arrays.stream(visible).mapToDouble(n -> levels[n]).average().orElse(0);
        float[] centred = new float[levels.length];
        Arrays.stream(visible).forEach(n -> centred[n] = (float) (levels[n] - mean));
        double[] passed = unitNoise.covarianceTimes(centred, canvas.width());
        return new AboutMean(
                mean,
                Arrays.stream(visible)
                        .mapToDouble(n -> (double) centred[n] * centred[n])
                        .sum(),
                Arrays.stream(visible).mapToDouble(n -> centred[n] * passed[n]).sum());
    }
}
