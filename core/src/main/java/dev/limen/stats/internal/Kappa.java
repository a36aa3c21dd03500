package dev.limen.stats.internal;

import dev.limen.stats.Measure;
import java.util.List;

/**
 * How far two observers agree beyond what the stimulus alone would make them. Two who are both mostly right agree
 * often, so each trial comes with its own chance of agreement.
 *
 * @param agreement the share of trials on which they agree
 * @param expected that share for independent observers, on the same trials
 * @param kappa (agreement - expected) / (1 - expected), with a score interval
 */
public record Kappa(double agreement, double expected, Measure kappa) {

    /** Whether two answers agree, and the probability that they would if only the stimulus linked them. */
    public record AnswerPair(boolean agrees, double expected) {}

    /**
     * A key that is equal for trials of one difficulty. Few trials of an adaptive track share a contrast, so those are
     * grouped by half octaves.
     */
    public static double stratum(double contrast, boolean adaptive) {
        return adaptive ? Math.floor(2 * StrictMath.log(contrast) / StrictMath.log(2)) : contrast;
    }

    /** From one trial or more. */
    public static Kappa of(List<AnswerPair> trials) {
        double agreed = 0;
        double expected = 0;
        double variance = 0;
        for (AnswerPair trial : trials) {
            agreed += trial.agrees() ? 1 : 0;
            expected += trial.expected();
            variance += trial.expected() * (1 - trial.expected());
        }
        int n = trials.size();
        double room = n - expected;
        double kappa = (agreed - expected) / room;
        // If the number of agreements has a variance below 1, a single rare answer would decide kappa.
        Measure measure = variance < 1
                ? Measure.missing("too few trials on which the answer was in doubt")
                : Measure.of(kappa, limit(kappa, room, variance, -1), limit(kappa, room, variance, 1));
        return new Kappa(agreed / n, expected / n, measure);
    }

    /**
     * As in Wilson's interval, the true kappa k from which the one observed lies Z standard errors. A trial of chance e
     * then agrees with probability e + k (1 - e). Below 0, the error is taken to be that at 0.
     */
    private static double limit(double kappa, double room, double variance, int side) {
        double ifIndependent = kappa + side * Normal.Z_95 * Math.sqrt(variance) / room;
        if (ifIndependent <= 0) {
            return ifIndependent;
        }
        double scale = Normal.Z_95 * Normal.Z_95 / (room * room);
        double a = 1 + scale * (room - variance);
        double b = 2 * kappa + scale * (room - 2 * variance);
        double c = kappa * kappa - scale * variance;
        return Math.min(1, (b + side * Math.sqrt(b * b - 4 * a * c)) / (2 * a));
    }
}
