package dev.limen.vision.engine;

import dev.limen.Workers;
import dev.limen.vision.GreyImage;
import dev.limen.vision.Hypotheses;
import dev.limen.vision.LearningTask;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Classification images of some observers who saw the same trials. For each choice r, the image is the sum over
 * trials of noise x (1[choice = r] - P(r | stimulus)), with P taken from the trials themselves. Choices are counted
 * feature by feature, from 0. It takes one pass, and holds an image for each stimulus and two for each observer's each
 * choice: the session's, and all sessions'. Trials must be added from one thread.
 */
public final class Classification {
    /** A trial's noise, by its seed, and what each observer chose. */
    private static final class Added {
        private final long seed;
        private final int[] choices;

        Added(long seed, int[] choices) {
            this.seed = seed;
            this.choices = choices;
        }
    }

    /** By observer and choice: the sums, and their variance in a pixel if the choices owe nothing to the noise. */
    private static final class ByChoice {
        private final float[][][] images;
        private final double[][] variances;

        ByChoice(int observers, int choices, int pixels) {
            images = new float[observers][choices][pixels];
            variances = new double[observers][choices];
        }
    }

    private final Canvas canvas;
    private final ClassificationTemplates templates;
    private final ImageSums arithmetic;
    private final float[] latest;
    private final float[][] byStimulus;
    private final ByChoice session;
    private final ByChoice pooled;

    /** Since the last {@link #endStratum}, by stimulus. */
    private final Map<Integer, List<Added>> stratum = new TreeMap<>();

    /** The task's contrast and the SD of its noise are not used. */
    public Classification(LearningTask task, int observers, Workers workers) {
        canvas = task.templates().canvas();
        Hypotheses hypotheses = task.hypotheses();
        arithmetic = new ImageSums(canvas.pixels(), workers);
        templates = new ClassificationTemplates(task);
        latest = new float[canvas.pixels()];
        byStimulus = new float[hypotheses.size()][canvas.pixels()];
        int choices = hypotheses.contexts() * hypotheses.responses();
        session = new ByChoice(observers, choices, canvas.pixels());
        pooled = new ByChoice(observers, choices, canvas.pixels());
    }

    public ClassificationTemplates templates() {
        return templates;
    }

    /** Adds a trial, with each observer's choice. Two passes through one noise have one seed, and share a stratum. */
    public void add(ShownTrial trial, long seed, int... choices) {
        arithmetic.later((from, to) -> trial.noise(from, to, latest));
        arithmetic.add(byStimulus[trial.template], 1, latest);
        stratum.computeIfAbsent(trial.template, key -> new ArrayList<>()).add(new Added(seed, choices));
        for (int observer = 0; observer < choices.length; observer++) {
            arithmetic.add(session.images[observer][choices[observer]], 1, latest);
        }
    }

    /** Ends a run of trials that share their noise SD and their P(r | stimulus), such as those of one contrast. */
    public void endStratum(double noiseSd) {
        stratum.forEach((stimulus, trials) -> {
            for (int observer = 0; observer < session.images.length; observer++) {
                subtractExpected(byStimulus[stimulus], trials, observer, noiseSd);
            }
            arithmetic.clear(byStimulus[stimulus]);
        });
        stratum.clear();
    }

    private void subtractExpected(float[] noise, List<Added> trials, int observer, double noiseSd) {
        Map<Integer, Integer> counts = new TreeMap<>();
        trials.forEach(trial -> counts.merge(trial.choices[observer], 1, Integer::sum));
        counts.forEach((choice, count) -> {
            double share = (double) count / trials.size();
            arithmetic.add(session.images[observer][choice], (float) -share, noise);
            // A noise that was shown twice counts once, with the sum of its weights.
            Map<Long, Double> weights = new TreeMap<>();
            trials.forEach(trial ->
                    weights.merge(trial.seed, (trial.choices[observer] == choice ? 1 : 0) - share, Double::sum));
            weights.values()
                    .forEach(weight -> session.variances[observer][choice] += noiseSd * noiseSd * weight * weight);
        });
    }

    /** Moves the session's trials to the pool. */
    public void endSession() {
        for (int observer = 0; observer < session.images.length; observer++) {
            for (int choice = 0; choice < session.images[observer].length; choice++) {
                arithmetic.add(pooled.images[observer][choice], 1, session.images[observer][choice]);
                pooled.variances[observer][choice] += session.variances[observer][choice];
            }
        }
        clear(session);
    }

    /** Forgets the pool, so that the same memory serves other observers. */
    public void clear() {
        clear(pooled);
    }

    private void clear(ByChoice sums) {
        Arrays.stream(sums.images).flatMap(Arrays::stream).forEach(arithmetic::clear);
        Arrays.stream(sums.variances).forEach(own -> Arrays.fill(own, 0));
    }

    /**
     * The image of the session so far, or of all that have ended. In forced choice there is one, whatever the choice: the
     * sum over the intervals of each one's image for being chosen. Empty if each stimulus got this choice always or never.
     * Call {@link #endStratum} first; then several threads may ask at once.
     */
    public Optional<ClassificationTemplates.Scored> image(boolean allSessions, int observer, int choice) {
        arithmetic.finish();
        ByChoice sums = allSessions ? pooled : session;
        int pixels = canvas.width() * canvas.height();
        int first = canvas.intervals() > 1 ? 0 : choice;
        double variance = 0;
        for (int interval = 0; interval < canvas.intervals(); interval++) {
            variance += sums.variances[observer][first + interval];
        }
        if (variance == 0) {
            return Optional.empty();
        }
        float[] sum = Arrays.copyOf(sums.images[observer][first], pixels);
        for (int interval = 1; interval < canvas.intervals(); interval++) {
            float[] own =
                    Arrays.copyOfRange(sums.images[observer][interval], interval * pixels, (interval + 1) * pixels);
            ImageSums.addScaled(sum, 1, own, 0, pixels);
        }
        return Optional.of(templates.score(sum, Math.sqrt(variance), choice));
    }

    /** An image of z under a Gaussian blur with an SD in pixels, scaled so that independent pixels give z units again. */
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
                ImageSums.addScaled(sums[y], (float) weight, rows[n], 0, width);
                squares += weight * weight;
            }
            norms[y] = Math.sqrt(squares);
        }
        return GreyImage.of(rows.length, width, (y, x) -> sums[y][x] / norms[y]);
    }
}
