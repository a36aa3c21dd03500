package dev.limen.stats.internal;

import dev.limen.stats.Measure;
import org.hipparchus.distribution.continuous.TDistribution;

/** An estimate whose error, over the root of its variance, follows Student's t. */
public record StudentEstimate(double value, double variance, double df) {
    /** Half the width of its 95% interval. */
    public double half() {
        return new TDistribution(df).inverseCumulativeProbability(1 - Measure.TAIL) * Math.sqrt(variance);
    }

    public Measure interval() {
        double half = half();
        return Measure.of(value, value - half, value + half);
    }

    /** The one-sided p for the claim that the truth is below 0. */
    double pBelowZero() {
        return new TDistribution(df).cumulativeProbability(value / Math.sqrt(variance));
    }

    MeanTest test() {
        return new MeanTest(interval(), 2 * new StudentEstimate(-Math.abs(value), variance, df).pBelowZero());
    }
}
