package dev.limen.stats;

import org.hipparchus.distribution.continuous.NormalDistribution;

/** The standard normal distribution. */
public final class Normal {
    private static final NormalDistribution STANDARD = new NormalDistribution();

    private Normal() {}

    public static double cdf(double z) {
        return STANDARD.cumulativeProbability(z);
    }

    public static double quantile(double p) {
        return STANDARD.inverseCumulativeProbability(p);
    }
}
