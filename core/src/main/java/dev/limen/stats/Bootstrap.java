package dev.limen.stats;

import java.util.Arrays;

/**
 * Inference from a statistic's values on resamples. A resample on which the statistic is undefined (NaN) counts against
 * both ends, so it can only widen an interval or raise a p-value.
 */
public final class Bootstrap {
    private Bootstrap() {}

    /** The value with its percentile interval. */
    public static Measure interval(double value, double[] resampled) {
        double[] sorted =
                Arrays.stream(resampled).filter(x -> !Double.isNaN(x)).sorted().toArray();
        int beyond = (int) (Measure.TAIL * (resampled.length + 1)) - 1 - (resampled.length - sorted.length);
        Measure measure = beyond < 0
                ? Measure.of(value, Double.NaN, Double.NaN)
                : Measure.of(value, sorted[beyond], sorted[sorted.length - 1 - beyond]);
        boolean open = measure.lower().isEmpty() || measure.upper().isEmpty();
        return measure.noting(open ? "an empty limit is unbounded: resamples reach chance or ceiling" : "");
    }

    /** The two-sided p-value for a true value of 0: the level of the widest interval that excludes it. */
    public static double pValue(double[] resampled) {
        long notAbove = Arrays.stream(resampled).filter(x -> !(x > 0)).count();
        long notBelow = Arrays.stream(resampled).filter(x -> !(x < 0)).count();
        return Math.min(1, 2.0 * (double) (Math.min(notAbove, notBelow) + 1) / (resampled.length + 1));
    }
}
