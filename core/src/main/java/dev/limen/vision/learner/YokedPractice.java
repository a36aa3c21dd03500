package dev.limen.vision.learner;

import dev.limen.Workers;
import dev.limen.internal.Seeds;
import dev.limen.vision.ScoreCurve;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Sessions of given trials, such as a person had. Each learner draws its own identities and noise.
 *
 * @param priorAmplitude the contrast of the prior trials, over their noise's SD
 */
public record YokedPractice(TemplateSpan span, double priorAmplitude, List<List<SetTrial>> sessions) {
    /** The units of work, each with counts of its own. */
    private static final int STRIPES = 16;

    /** A trial of a set of stimuli, whose amplitude is its contrast over its noise's SD. */
    public record SetTrial(int set, double amplitude, boolean feedback) {}

    /**
     * Adds one learner's right answers to the counts, by session and trial. It learns from every trial as it is, but
     * where the amplitude is above {@code most}, what counts is a probe at that amplitude.
     */
    void run(TemplateLearner learner, double most, SplittableRandom random, int[][] right) {
        Novice novice = new Novice(learner, span, priorAmplitude, random);
        for (int session = 0; session < right.length; session++) {
            for (int n = 0; n < right[session].length; n++) {
                SetTrial trial = sessions.get(session).get(n);
                boolean probed = trial.amplitude() > most && novice.probe(trial.set(), most);
                boolean answered = novice.isRight(trial.set(), trial.amplitude(), trial.feedback());
                right[session][n] += (trial.amplitude() > most ? probed : answered) ? 1 : 0;
            }
            novice.sleep();
        }
    }

    int[][] noCounts() {
        return sessions.stream().map(session -> new int[session.size()]).toArray(int[][]::new);
    }

    /** By session and trial, the share of some learners that are right, at amplitudes of at most {@code most}. */
    public double[][] chances(TemplateLearner learner, double most, int learners, long seed, Workers workers) {
        List<int[][]> counts = workers.map(STRIPES, stripe -> {
            int[][] right = noCounts();
            for (int n = stripe; n < learners; n += STRIPES) {
                run(learner, most, Seeds.stream(seed, "yoked learner", n), right);
            }
            return right;
        });
        double[][] chances = new double[sessions.size()][];
        Arrays.setAll(
                chances,
                session -> IntStream.range(0, sessions.get(session).size())
                        .mapToDouble(n -> counts.stream()
                                        .mapToDouble(right -> right[session][n])
                                        .sum()
                                / learners)
                        .toArray());
        return chances;
    }

    /**
     * The share of some trials' energy with which the ideal observer gets as many right. It is 0 at chance, and NaN
     * at ceiling.
     *
     * @param ideal in noise of SD 1
     */
    public static double efficiency(double[] amplitudes, double right, ScoreCurve.TrialCurve ideal) {
        double low = 0;
        double high = 2;
        for (int step = 0; step < 24; step++) {
            double scale = (low + high) / 2;
            boolean tooFew = Arrays.stream(amplitudes)
                            .map(amplitude -> ideal.scoreAt(scale * amplitude))
                            .sum()
                    < right;
            low = tooFew ? scale : low;
            high = tooFew ? high : scale;
        }
        return high == 2 || right > 0.999 * amplitudes.length ? Double.NaN : low * low;
    }
}
