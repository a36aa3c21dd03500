package dev.limen.vision.engine;

import dev.limen.kernels.Dot;
import dev.limen.kernels.Lanes;
import dev.limen.vision.Hypotheses;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Region;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Eq. 3 of Peterson et al. 2009
 * on the pixels of an image. The first template is taken from the image and from every template, which changes
 * no likelihood ratio and keeps the digits that nearly identical faces would lose. Safe to share between threads.
 */
public final class ImageEvidence {
    private final Signal[] signals;
    private final double variance;
    /** Those that are not masked, and in white noise those in which some templates differ. */
    private final int[] pixels;
    /** At those pixels, each template less the first, prewhitened. */
    private final Dot weights;

    private final double[] energies;
    /** By the template shown, what its signal adds at contrast 1 to each match with the weights. */
    private final Map<Integer, double[]> bySignal = new ConcurrentHashMap<>();

    /** The task's contrast is not used, since each image has its own. Its noise must be above 0. */
    public ImageEvidence(LearningTask task) {
        Lanes.requireVectorApi();
        signals = task.templates().signals().toArray(Signal[]::new);
        PixelNoise noise = task.pixelNoise();
        variance = noise.variance();
        Canvas canvas = task.templates().canvas();
        Region whole = canvas.whole();
        double[] atPixel = new double[signals.length];
        pixels = IntStream.range(0, canvas.pixels())
                .filter(pixel ->
                        canvas.isVisible(pixel, whole) && (!noise.isWhite() || Gram.differ(signals, pixel, atPixel)))
                .toArray();
        energies = new double[signals.length];
        weights = new Dot(signals.length, pixels.length, k -> {
            double[] exact = noise.prewhitened(n -> signals[k].at(n) - signals[0].at(n), canvas, whole);
            energies[k] = Gram.match(exact, signals[k], signals[0]);
            return picked(n -> exact[n]);
        });
    }

    private float[] picked(IntToDoubleFunction image) {
        float[] picked = new float[pixels.length];
        for (int n = 0; n < picked.length; n++) {
            picked[n] = (float) image.applyAsDouble(pixels[n]);
        }
        return picked;
    }

    /**
     * For each trial, each template's log likelihood in bits, less that of the first, in the order of the {@link
     * Hypotheses}. Trials that are taken together share one pass through the templates.
     */
    public List<double[]> of(List<ShownTrial> trials) {
        double[][] bits =
                weights.of(trials.size(), (n, from, to, into) -> trials.get(n).noise(pixels, from, to, into));
        for (int n = 0; n < bits.length; n++) {
            double contrast = trials.get(n).contrast;
            double[] match = bySignal.computeIfAbsent(trials.get(n).template, this::match);
            double[] own = bits[n];
            Arrays.setAll(
                    own,
                    k -> Geometry.BITS_PER_NAT
                            * contrast
                            / variance
                            * (own[k] + contrast * (match[k] - energies[k] / 2)));
        }
        return List.of(bits);
    }

    private double[] match(int template) {
        return weights.of(picked(n -> signals[template].at(n) - signals[0].at(n)));
    }
}
