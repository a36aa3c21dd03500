package dev.limen.vision.engine;

import dev.limen.vision.GreyImage;
import dev.limen.vision.LearningTask;
import dev.limen.vision.TemplateSet;
import java.util.Arrays;
import java.util.Optional;

/**
 * Classification images of some observers who saw the same trials. For each response r, the image is the sum over
 * trials of noise x (1[response = r] - P(r | stimulus)), with P taken from the trials themselves. It takes one pass,
 * and holds an image for each stimulus and for each observer's each response. Not safe between threads.
 */
public final class Classification {
    private final LearningTask task;
    private final int pixels;
    private final float[][] byStimulus;
    private final float[][][] byResponse;

    /** Since the last {@link #endStratum}: by stimulus, the trials, and each observer's responses. */
    private final int[] shown;

    private final int[][][] counts;

    /** By observer and response, the sum of the squared weights of the trials. */
    private final double[][] squaredWeights;

    public Classification(LearningTask task, int observers) {
        this.task = task;
        int templates = task.templates().signals().size();
        pixels = task.templates().width() * task.templates().height();
        byStimulus = new float[templates][pixels];
        byResponse = new float[observers][templates][pixels];
        shown = new int[templates];
        counts = new int[templates][observers][templates];
        squaredWeights = new double[observers][templates];
    }

    /** Adds a trial, with each observer's response. Templates are counted feature by feature, from 0. */
    public void add(ShownTrial trial, int... responses) {
        float[] levels = trial.noise;
        int stimulus = trial.template;
        addScaled(byStimulus[stimulus], 1, levels);
        shown[stimulus]++;
        for (int observer = 0; observer < byResponse.length; observer++) {
            addScaled(byResponse[observer][responses[observer]], 1, levels);
            counts[stimulus][observer][responses[observer]]++;
        }
    }

    /** Forgets every trial, so that the same memory serves other observers. */
    public void clear() {
        endStratum();
        for (int observer = 0; observer < byResponse.length; observer++) {
            Arrays.stream(byResponse[observer]).forEach(sum -> Arrays.fill(sum, 0));
            Arrays.fill(squaredWeights[observer], 0);
        }
    }

    /** Ends a run of trials that share their P(r | stimulus), such as those of one contrast. */
    public void endStratum() {
        for (int stimulus = 0; stimulus < shown.length; stimulus++) {
            if (shown[stimulus] > 0) {
                for (int observer = 0; observer < byResponse.length; observer++) {
                    subtractExpected(stimulus, observer);
                }
                Arrays.fill(byStimulus[stimulus], 0);
                shown[stimulus] = 0;
            }
        }
    }

    private void subtractExpected(int stimulus, int observer) {
        int[] responses = counts[stimulus][observer];
        for (int response = 0; response < responses.length; response++) {
            if (responses[response] > 0) {
                double share = (double) responses[response] / shown[stimulus];
                addScaled(byResponse[observer][response], (float) -share, byStimulus[stimulus]);
                squaredWeights[observer][response] += responses[response] * (1 - share);
            }
        }
        Arrays.fill(responses, 0);
    }

    private static void addScaled(float[] sum, float factor, float[] levels) {
        for (int n = 0; n < sum.length; n++) {
            sum[n] += factor * levels[n];
        }
    }

    /**
     * In z units: a pixel that the response does not depend on has a mean of 0 and an SD of 1. Masked pixels are 0.
     * Empty if each stimulus got this response always or never. Call {@link #endStratum} first; then
     * several threads may ask at once.
     */
    public Optional<GreyImage> image(int observer, int response) {
        double sd = task.noiseSd() * Math.sqrt(squaredWeights[observer][response]);
        if (sd == 0) {
            return Optional.empty();
        }
        TemplateSet templates = task.templates();
        float[] sum = byResponse[observer][response];
        int width = templates.width();
        return Optional.of(GreyImage.of(
                width, pixels / width, (x, y) -> templates.isMasked(x, y) ? 0 : sum[y * width + x] / sd));
    }

    /** An image of z under a Gaussian blur with an SD in pixels, scaled so that it is in z units again. */
    public static GreyImage smoothed(GreyImage z, double sd) {
        double[] weights = new double[(int) Math.ceil(3 * sd) + 1];
        Arrays.setAll(weights, n -> StrictMath.exp(-0.5 * n * n / (sd * sd)));
        return blurredAndTransposed(blurredAndTransposed(z, weights), weights);
    }

    /** Blurs down the columns a whole row at a time, which the compiler can vectorise. */
    private static GreyImage blurredAndTransposed(GreyImage image, double[] weights) {
        int width = image.width();
        float[][] rows = new float[image.height()][width];
        for (int pixel = 0; pixel < image.pixels(); pixel++) {
            rows[pixel / width][pixel % width] = image.level(pixel);
        }
        float[][] sums = new float[rows.length][width];
        double[] norms = new double[rows.length];
        for (int y = 0; y < rows.length; y++) {
            double squares = 0;
            for (int n = Math.max(0, y - weights.length + 1); n < Math.min(rows.length, y + weights.length); n++) {
                double weight = weights[Math.abs(n - y)];
                addScaled(sums[y], (float) weight, rows[n]);
                squares += weight * weight;
            }
            norms[y] = Math.sqrt(squares);
        }
        return GreyImage.of(rows.length, width, (y, x) -> sums[y][x] / norms[y]);
    }
}
