package dev.limen.stats;

import java.util.Arrays;
import org.hipparchus.distribution.continuous.TDistribution;
import org.hipparchus.stat.StatUtils;

/** The mean of several people's values, with Student's interval for the population that they come from. */
public final class GroupMean {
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
            return Measure.bare(mean, "equal values give no interval");
        }
        double t = new TDistribution(values.length - 1).inverseCumulativeProbability(1 - Measure.TAIL);
        double half = t * Math.sqrt(StatUtils.variance(values) / values.length);
        return Measure.of(mean, Math.max(least, mean - half), Math.min(most, mean + half));
    }
}
