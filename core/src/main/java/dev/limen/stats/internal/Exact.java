package dev.limen.stats.internal;

import dev.limen.stats.Measure;
import org.hipparchus.distribution.continuous.BetaDistribution;
import org.hipparchus.distribution.discrete.BinomialDistribution;
import org.hipparchus.distribution.discrete.HypergeometricDistribution;

/** Exact intervals and tests for counts. */
public final class Exact {
    private Exact() {}

    /** A proportion with the Clopper-Pearson interval. */
    public static Measure proportion(double successes, double n) {
        double failures = n - successes;
        return Measure.of(
                successes / n,
                successes == 0
                        ? 0
                        : new BetaDistribution(successes, failures + 1).inverseCumulativeProbability(Measure.TAIL),
                failures == 0
                        ? 1
                        : new BetaDistribution(successes + 1, failures).inverseCumulativeProbability(1 - Measure.TAIL));
    }

    /**
     * A proportion from independent batches, given the sum of their shares of successes and that of the squares. The
     * interval is the exact one for the number of independent tries that would vary as much (Korn and Graubard 1998). That
     * number is taken to be at least the batches, and at most {@code most}.
     */
    public static Measure ofShares(double sum, double squares, int batches, int most) {
        double mean = sum / batches;
        double worth = most;
        if (batches > 1 && squares > sum * mean) {
            double variance = (squares - sum * mean) / (batches - 1) / batches;
            double se = new StudentEstimate(mean, variance, batches - 1).half() / Normal.quantile(1 - Measure.TAIL);
            worth = Math.max(batches, Math.min(most, mean * (1 - mean) / (se * se)));
        }
        return proportion(mean * worth, worth);
    }

    /** The one-sided binomial test: the probability of at least this many successes. */
    public static double atLeast(int successes, int n, double chance) {
        // As the lower tail of the failures, a small probability keeps its digits.
        BinomialDistribution failures = new BinomialDistribution(n, 1 - chance);
        double sum = 0;
        for (int k = 0; k <= n - successes; k++) {
            sum += failures.probability(k);
        }
        return Math.min(1, sum);
    }

    /** McNemar's two-sided test, from the pairs that changed each way. */
    public static double mcNemar(int rose, int fell) {
        return rose == fell ? 1 : Math.min(1, 2 * atLeast(Math.max(rose, fell), rose + fell, 0.5));
    }

    /** Fisher's two-sided test of two proportions: the probability of all tables no more likely than this one. */
    public static double fisher(int successesA, int nA, int successesB, int nB) {
        HypergeometricDistribution tables = new HypergeometricDistribution(nA + nB, successesA + successesB, nA);
        double limit = tables.probability(successesA) * (1 + 1e-7);
        double sum = 0;
        for (int k = tables.getSupportLowerBound(); k <= tables.getSupportUpperBound(); k++) {
            double probability = tables.probability(k);
            sum += probability <= limit ? probability : 0;
        }
        return Math.min(1, sum);
    }
}
