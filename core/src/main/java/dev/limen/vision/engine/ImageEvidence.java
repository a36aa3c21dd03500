package dev.limen.vision.engine;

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

    /** The evidence in a trial that was shown. */
    public double[] of(ShownTrial trial) {
        return of(trial.levels, trial.contrast);
    }

    /** Each template's log likelihood in bits, less that of the first, in the order of the {@link Hypotheses}. */
    public double[] of(float[] levels, double contrast) {
        float[] residual = residual(levels, (float) contrast);
        double scale = Geometry.BITS_PER_NAT * contrast / variance;
        double[] bits = new double[energies.length];
        for (int k = 1; k < bits.length; k++) {
            bits[k] = scale * (Dot.of(differences[k], residual) - contrast * energies[k] / 2);
        }
        return bits;
    }

    private float[] residual(float[] levels, float contrast) {
        float background = (float) task.templates().background();
        float[] residual = Dot.padded(pixels.length);
        for (int n = 0; n < pixels.length; n++) {
            residual[n] = levels[pixels[n]] - background - contrast * first[n];
        }
        return residual;
    }
}
