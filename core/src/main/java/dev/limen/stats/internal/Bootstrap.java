package dev.limen.stats.internal;

import dev.limen.stats.Measure;
import java.util.Arrays;

/**
 * Inference from a statistic's values on resamples. A resample on which the statistic is undefined (NaN) counts against
 * both ends, so it can only widen an interval or raise a p-value.
 */
public final class Bootstrap {
    private Bootstrap() {}

    /** The value with its percentile interval. */
    public static Measure interval(double value, double[] resampled) {
        double[] defined = new double[resampled.length];
        int count = 0;
        for (double x : resampled) {
            defined[count] = x;
            count += Double.isNaN(x) ? 0 : 1;
        }
        int beyond = (int) (Measure.TAIL * (resampled.length + 1)) - 1 - (resampled.length - count);
        Measure measure = beyond < 0
                ? Measure.of(value, Double.NaN, Double.NaN)
                : Measure.of(value, ranked(defined, count, beyond, 1), ranked(defined, count, beyond, -1));
        boolean open = measure.lower().isEmpty() || measure.upper().isEmpty();
        return measure.noting(open ? "an empty limit is unbounded: resamples reach chance or ceiling" : "");
    }

    /**
     * The value that has {@code beyond} values below it, or above it for a sign of -1. Only the tail is needed, so this
     * is faster than a full sort.
     */
    private static double ranked(double[] values, int count, int beyond, int sign) {
        double[] least = new double[beyond + 1];
        Arrays.fill(least, Double.POSITIVE_INFINITY);
        for (int n = 0; n < count; n++) {
            double x = sign * values[n];
            if (x < least[beyond]) {
                int at = beyond;
                for (; at > 0 && least[at - 1] > x; at--) {
                    least[at] = least[at - 1];
                }
                least[at] = x;
            }
        }
        return sign * least[beyond];
    }

    /** The two-sided p-value for a true value of 0: the level of the widest interval that excludes it. */
    public static double pValue(double[] resampled) {
        long notAbove = Arrays.stream(resampled).filter(x -> !(x > 0)).count();
        long notBelow = Arrays.stream(resampled).filter(x -> !(x < 0)).count();
        return Math.min(1, 2.0 * (double) (Math.min(notAbove, notBelow) + 1) / (resampled.length + 1));
    }
}
