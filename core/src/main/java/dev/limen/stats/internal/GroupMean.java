package dev.limen.stats.internal;

import dev.limen.stats.Measure;
import java.util.Arrays;
import org.hipparchus.stat.StatUtils;

/** The mean of several people's values, with Student's interval for the population that they come from. */
public final class GroupMean {
    private static final String EQUAL = "equal values give no interval";

    private GroupMean() {}

    /** The interval is cut to the range that the quantity can have. */
    public static Measure of(double[] values, double least, double most) {
        Measure mean = test(values).measure();
        return mean.lower().isEmpty()
                ? mean
                : Measure.of(
                        mean.value().orElseThrow(),
                        Math.max(least, mean.lower().orElseThrow()),
                        Math.min(most, mean.upper().orElseThrow()));
    }

    static MeanTest test(double[] values) {
        if (values.length == 0) {
            return MeanTest.untested(Measure.missing("no one has a value"));
        }
        double mean = Arrays.stream(values).sum() / values.length;
        if (values.length == 1) {
            return MeanTest.untested(Measure.bare(mean, "one person gives no interval"));
        }
        if (Arrays.stream(values).distinct().count() == 1) {
            return MeanTest.untested(Measure.bare(mean, EQUAL));
        }
        return new StudentEstimate(mean, StatUtils.variance(values) / values.length, values.length - 1).test();
    }

    /** The second's mean less the first's, with Welch's interval for independent values. Neither may be empty. */
    static MeanTest difference(double[] first, double[] second) {
        double difference = StatUtils.mean(second) - StatUtils.mean(first);
        if (first.length < 2 || second.length < 2) {
            return MeanTest.untested(Measure.bare(difference, "an interval needs two values on each side"));
        }
        double a = StatUtils.variance(first) / first.length;
        double b = StatUtils.variance(second) / second.length;
        double variance = a + b;
        if (variance == 0) {
            return MeanTest.untested(Measure.bare(difference, EQUAL));
        }
        double df = variance * variance / (a * a / (first.length - 1) + b * b / (second.length - 1));
        return new StudentEstimate(difference, variance, df).test();
    }
}
