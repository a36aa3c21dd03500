package dev.limen.stats.internal;

import org.hipparchus.analysis.solvers.BrentSolver;
import org.hipparchus.distribution.continuous.TDistribution;

/**
 * The range of some standard normal values, over an independent estimate of their SD. Both integrals use the trapezoid
 * rule, which converges exponentially on integrands that are smooth and vanish at both ends.
 */
record StudentizedRange(int groups, double df) {
    private static final double Z_STEP = 0.125;
    private static final double Z_REACH = 8.5;

    /** The logarithm of a weight too small to matter to any p above 1e-25. */
    private static final double NEGLIGIBLE = -70;

    /** A range whose probability is 0 in double precision. */
    private static final double WIDEST = 56;

    /** The chance of a value above q. */
    double upperTail(double q) {
        if (!(q > 0)) {
            return Double.isNaN(q) ? q : 1;
        }
        // The integral is over the logarithm of the estimated SD, whose density peaks at 0.
        double step = Math.min(0.06, 0.4 / Math.sqrt(df));
        double sum = 0;
        double total = 0;
        for (int side = -1; side <= 1; side += 2) {
            for (int n = Math.max(side, 0); logWeight(n * step) > NEGLIGIBLE; n += side) {
                double weight = StrictMath.exp(logWeight(n * step));
                sum += weight * rangeAbove(q * StrictMath.exp(n * step));
                total += weight;
            }
        }
        return Math.min(1, sum / total);
    }

    /** The value that has a given chance of being exceeded. */
    double critical(double tail) {
        // It lies between the values for one pair and for Bonferroni's correction over all pairs.
        TDistribution t = new TDistribution(df);
        double least = Math.sqrt(2) * t.inverseCumulativeProbability(1 - tail / 2);
        double most = Math.sqrt(2) * t.inverseCumulativeProbability(1 - tail / (groups * (groups - 1.0)));
        return groups == 2 ? least : new BrentSolver(1e-10).solve(200, q -> upperTail(q) - tail, least, most);
    }

    private double logWeight(double logSd) {
        return df * (logSd - StrictMath.expm1(2 * logSd) / 2);
    }

    /** The largest value is z, and not all the others lie within the width below it. Written to keep small tails. */
    private double rangeAbove(double width) {
        if (width > WIDEST) {
            return 0;
        }
        double sum = 0;
        for (double z = -Z_REACH; z < Z_REACH + width / 2; z += Z_STEP) {
            double below = Normal.cdf(z);
            double outside = Math.min(1, Normal.cdf(z - width) / below);
            sum -= StrictMath.exp(-z * z / 2)
                    * StrictMath.pow(below, groups - 1)
                    * StrictMath.expm1((groups - 1) * StrictMath.log1p(-outside));
        }
        return groups * sum * Z_STEP / Math.sqrt(2 * Math.PI);
    }
}
