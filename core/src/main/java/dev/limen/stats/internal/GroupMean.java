package dev.limen.stats.internal;

import dev.limen.stats.Measure;
import java.util.Arrays;
import java.util.List;
import org.hipparchus.distribution.continuous.TDistribution;
import org.hipparchus.stat.StatUtils;

/** The mean of several people's values, with Student's interval for the population that they come from. */
public final class GroupMean {
    private static final String EQUAL = "equal values give no interval";

    private GroupMean() {}

    /** The interval is cut to the range that the quantity can have. */
    public static Measure of(double[] values, double least, double most) {
        if (values.length == 0) {
            return Measure.missing("no one has a value");
        }
        double mean = Arrays.stream(values).sum() / values.length;
        if (values.length == 1) {
            return Measure.bare(mean, "one person gives no interval");
        }
        if (Arrays.stream(values).distinct().count() == 1) {
            return Measure.bare(mean, EQUAL);
        }
        double half = half(StatUtils.variance(values) / values.length, values.length - 1);
        return Measure.of(mean, Math.max(least, mean - half), Math.min(most, mean + half));
    }

    /** The second's mean less the first's, with Welch's interval for independent values. Neither may be empty. */
    public static Measure difference(List<Double> first, List<Double> second) {
        double[] a = first.stream().mapToDouble(Double::doubleValue).toArray();
        double[] b = second.stream().mapToDouble(Double::doubleValue).toArray();
        double difference = StatUtils.mean(b) - StatUtils.mean(a);
        if (a.length < 2 || b.length < 2) {
            return Measure.bare(difference, "an interval needs two values on each side");
        }
        double ofA = StatUtils.variance(a) / a.length;
        double ofB = StatUtils.variance(b) / b.length;
        double variance = ofA + ofB;
        if (variance == 0) {
            return Measure.bare(difference, EQUAL);
        }
        double half = half(variance, variance * variance / (ofA * ofA / (a.length - 1) + ofB * ofB / (b.length - 1)));
        return Measure.of(difference, difference - half, difference + half);
    }

    static double half(double variance, double df) {
        return new TDistribution(df).inverseCumulativeProbability(1 - Measure.TAIL) * Math.sqrt(variance);
    }
}
