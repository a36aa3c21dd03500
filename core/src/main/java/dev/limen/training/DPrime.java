package dev.limen.training;

import dev.limen.stats.Measure;
import dev.limen.stats.internal.Exact;
import dev.limen.stats.internal.Normal;
import org.hipparchus.analysis.solvers.BrentSolver;
import org.hipparchus.util.FastMath;

/**
 * Sensitivity, d', from counts of right answers. Half a trial is added to the right answers and half to the wrong ones,
 * so that a perfect score has a value (Hautus 1995).
 */
public final class DPrime {
    private static final double STEP = 0.25;
    private static final int STEPS = 32;

    private DPrime() {}

    /** For an unbiased choice among some intervals or places. The limits are those of the exact interval. */
    public static Measure ofForcedChoice(long correct, long trials, int alternatives) {
        Measure pc = Exact.proportion((double) correct, (double) trials);
        return Measure.of(
                forcedChoice(corrected(correct, trials), alternatives),
                forcedChoice(pc.lower().orElseThrow(), alternatives),
                forcedChoice(pc.upper().orElseThrow(), alternatives));
    }

    /**
     * For one stimulus in a trial, of two kinds: z(hits) - z(false alarms), which no preference for one answer changes.
     * The interval is Gourevitch and Galanter's (1967).
     */
    public static Measure ofTwoStimuli(long correctA, long trialsA, long correctB, long trialsB) {
        double a = corrected(correctA, trialsA);
        double b = corrected(correctB, trialsB);
        double value = Normal.quantile(a) + Normal.quantile(b);
        double half = Normal.Z_95 * Math.sqrt(varianceOfZ(a, trialsA) + varianceOfZ(b, trialsB));
        return Measure.of(value, value - half, value + half);
    }

    private static double corrected(long correct, long trials) {
        return ((double) correct + 0.5) / ((double) trials + 1);
    }

    private static double varianceOfZ(double p, long trials) {
        double density = Normal.density(Normal.quantile(p));
        return p * (1 - p) / ((double) trials * density * density);
    }

    /** The d' at which an unbiased choice has a proportion correct. */
    public static double forcedChoice(double pc, int alternatives) {
        if (alternatives == 2 || pc == 0 || pc == 1) {
            return Math.sqrt(2) * Normal.quantile(pc);
        }
        return new BrentSolver(1e-8).solve(200, d -> proportionCorrect(d, alternatives) - pc, -20, 20);
    }

    /** The chance that the signal's draw is the largest. The trapezoid rule is nearly exact for so smooth a function. */
    public static double proportionCorrect(double d, int alternatives) {
        double sum = 0;
        for (int n = -STEPS; n <= STEPS; n++) {
            sum += Normal.density(n * STEP) * FastMath.pow(Normal.cdf(n * STEP + d), alternatives - 1);
        }
        return sum * STEP;
    }
}
