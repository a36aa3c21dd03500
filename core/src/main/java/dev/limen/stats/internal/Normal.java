package dev.limen.stats.internal;

import java.util.SplittableRandom;
import org.hipparchus.distribution.continuous.NormalDistribution;

/** The standard normal distribution. */
public final class Normal {
    private static final NormalDistribution STANDARD = new NormalDistribution();

    private Normal() {}

    public static double cdf(double z) {
        return STANDARD.cumulativeProbability(z);
    }

    /** With a mean of 0. The JDK's own normal draws may change between versions. */
    public static double draw(SplittableRandom random, double sd) {
        return sd * quantile(Math.max(0x1p-53, random.nextDouble()));
    }

    /** A factor whose natural log has mean 0 and an SD. */
    public static double logNormal(SplittableRandom random, double sd) {
        return StrictMath.exp(draw(random, sd));
    }

    public static double quantile(double p) {
        return STANDARD.inverseCumulativeProbability(p);
    }
}
