package dev.limen.stats.internal;

import dev.limen.stats.Measure;
import java.util.SplittableRandom;
import org.hipparchus.distribution.continuous.NormalDistribution;

/** The standard normal distribution. */
public final class Normal {
    private static final NormalDistribution STANDARD = new NormalDistribution();

    /** A 95% interval reaches this many standard errors each way. */
    public static final double Z_95 = quantile(1 - Measure.TAIL);

    private Normal() {}

    public static double density(double z) {
        return StrictMath.exp(-z * z / 2) / Math.sqrt(2 * Math.PI);
    }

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
