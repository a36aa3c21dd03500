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
    /** At those pixels, each template less the first, prewhitened: by strip, and then by template. */
    private final float[][][] weights;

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
        weights = new float[(pixels.length + Dot.STRIP - 1) / Dot.STRIP][signals.length][];
        for (int strip = 0; strip < weights.length; strip++) {
            int left = pixels.length - strip * Dot.STRIP;
            Arrays.setAll(weights[strip], k -> Dot.strip(left));
        }
        energies = new double[signals.length];
        for (int k = 1; k < signals.length; k++) {
            Signal signal = signals[k];
            double[] exact = noise.prewhitened(n -> signal.at(n) - signals[0].at(n), canvas, whole);
            energies[k] = Gram.match(exact, signal, signals[0]);
            for (int n = 0; n < pixels.length; n++) {
                weights[n / Dot.STRIP][k][n % Dot.STRIP] = (float) exact[pixels[n]];
            }
        }
    }

    /**
     * For each trial, each template's log likelihood in bits, less that of the first, in the order of the {@link
     * Hypotheses}. Trials that are taken together share one pass through the templates.
     */
    public List<double[]> of(List<ShownTrial> trials) {
        double[][] bits =
                matches(trials.size(), (n, from, to, into) -> trials.get(n).noise(pixels, from, to, into));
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
        return matches(1, (image, from, to, into) -> {
            for (int n = from; n < to; n++) {
                into[n - from] = (float) (signals[template].at(pixels[n]) - signals[0].at(pixels[n]));
            }
        })[0];
    }

    /** Gives an image's levels at a range of the {@link #pixels}. */
    private interface StripReader {
        void read(int image, int from, int to, float[] into);
    }

    private double[][] matches(int images, StripReader reader) {
        double[][] matches = new double[images][signals.length];
        float[][] strips = new float[images][Dot.STRIP];
        for (int strip = 0; strip < weights.length; strip++) {
            for (int n = 0; n < images; n++) {
                reader.read(n, strip * Dot.STRIP, Math.min(pixels.length, (strip + 1) * Dot.STRIP), strips[n]);
            }
            Dot.add(strips, weights[strip], matches);
        }
        return matches;
    }
}
