package dev.limen.stats.internal;

import dev.limen.stats.Measure;

/**
 * A mean or a difference of means, with the two-sided test that it is 0.
 *
 * @param p below 0.05 just when the interval excludes 0; NaN where there is no interval
 */
public record MeanTest(Measure measure, double p) {
    public static MeanTest untested(Measure measure) {
        return new MeanTest(measure, Double.NaN);
    }

    public MeanTest noting(String remark) {
        return new MeanTest(measure.noting(remark), p);
    }
}
