package dev.limen.vision.engine;

import java.util.List;
import dev.limen.kernels.Dot;
import dev.limen.kernels.Lanes;
import dev.limen.vision.Hypotheses;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Region;
import dev.limen.vision.TemplateSet;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Eq. 3 of Peterson et al. 2009
 * on the pixels of an image. The first template is taken from the image and from every template, which changes
 * no likelihood ratio and keeps the digits that nearly identical faces would lose. Safe to share between threads.
 */
public final class ImageEvidence {
    private static final int STRIP = 4 * Lanes.COUNT;

    private final LearningTask task;
    private final double variance;

    /** Those that are not masked, and in white noise those in which some templates differ. */
    private final int[] pixels;

    private final float[] first;
    private final float[][] differences;
    private final double[] energies;

    /** The task's contrast is not used, since each image has its own. Its noise must be above 0. */
    public ImageEvidence(LearningTask task) {
        Lanes.requireVectorApi();
        this.task = task;
        TemplateSet templates = task.templates();
        Signal[] signals = templates.signals().toArray(Signal[]::new);
        PixelNoise noise = task.pixelNoise();
        variance = noise.variance();
        Canvas canvas = templates.canvas();
        Region whole = canvas.whole();
        double[] atPixel = new double[signals.length];
        pixels = IntStream.range(0, canvas.pixels())
                .filter(pixel ->
                        canvas.isVisible(pixel, whole) && (!noise.isWhite() || Gram.differ(signals, pixel, atPixel)))
                .toArray();
        first = new float[pixels.length];
        differences = new float[signals.length][];
        Arrays.setAll(differences, k -> Dot.padded(pixels.length));
        energies = new double[signals.length];
        for (int n = 0; n < pixels.length; n++) {
            first[n] = (float) signals[0].at(pixels[n]);
        }
        for (int k = 1; k < signals.length; k++) {
            Signal signal = signals[k];
            double[] weights = noise.prewhitened(n -> signal.at(n) - signals[0].at(n), canvas, whole);
            energies[k] = Gram.match(weights, signal, signals[0]);
            for (int n = 0; n < pixels.length; n++) {
                differences[k][n] = (float) weights[pixels[n]];
            }
        }
    }

    /**
     * For each trial, each template's log likelihood in bits, less that of the first, in the order of the {@link
     * Hypotheses}. Trials that are taken together share one pass through the templates.
     */
    public List<double[]> of(List<ShownTrial> trials) {
        float[][][] sums = new float[trials.size()][energies.length][Lanes.COUNT];
        float[][] residuals = new float[trials.size()][STRIP];
        for (int from = 0; from < pixels.length; from += STRIP) {
            for (int n = 0; n < residuals.length; n++) {
                residual(trials.get(n), from, residuals[n]);
            }
            for (int k = 1; k < energies.length; k++) {
                for (int n = 0; n < residuals.length; n++) {
                    Dot.add(differences[k], from, residuals[n], sums[n][k]);
                }
            }
        }
        return IntStream.range(0, sums.length).mapToObj(n -> bits(sums[n], trials.get(n).contrast)).toList();
    }

    private double[] bits(float[][] sums, double contrast) {
        double scale = Geometry.BITS_PER_NAT * contrast / variance;
        double[] bits = new double[energies.length];
        Arrays.setAll(bits, k -> scale * (Dot.total(sums[k]) - contrast * energies[k] / 2));
        return bits;
    }

    /** Past the last pixel, the values are left as they were. The templates are 0 there. */
    private void residual(ShownTrial trial, int from, float[] into) {
        float background = (float) task.templates().background();
        float contrast = (float) trial.contrast;
        for (int n = from; n < Math.min(pixels.length, from + STRIP); n++) {
            into[n - from] = trial.level(pixels[n]) - background - contrast * first[n];
        }
    }
}
