package dev.limen.training;

import dev.limen.stats.Bounded;
import dev.limen.stats.Measure;
import dev.limen.stats.internal.StudentEstimate;
import org.hipparchus.stat.StatUtils;
import org.hipparchus.stat.correlation.Covariance;

/**
 * The specificity index: 1 less the ratio of the untrained condition's mean change to the trained one's. It is 1 where
 * nothing transfers, and 0 where everything does. People's own ratios would be wild wherever one of them learned little,
 * so it is a ratio of means, with Fieller's (1954) interval.
 */
public final class Specificity {
    private Specificity() {}

    /** From a difference within people, whose first condition is the trained one. */
    public static Measure of(ChangeDifference paired) {
        int n = paired.first().size();
        if (paired.bounds() > 0 || n < 2) {
            return Measure.missing(n < 2 ? "" : "no specificity index, because some changes are bounds");
        }
        double[] trained = Bounded.numbers(paired.first());
        double[] untrained = Bounded.numbers(paired.second());
        double x = StatUtils.mean(trained);
        double y = StatUtils.mean(untrained);
        double t = new StudentEstimate(0, 1.0 / n, n - 1).half();
        // The ratios r that the paired test of y - r x does not reject lie between the roots of a quadratic.
        double a = x * x - t * t * StatUtils.variance(trained);
        double b = x * y - t * t * new Covariance().covariance(trained, untrained);
        double c = y * y - t * t * StatUtils.variance(untrained);
        if (a <= 0) {
            return Measure.missing("no specificity index, because the trained condition shows no clear change");
        }
        double root = Math.sqrt(Math.max(0, b * b - a * c));
        return Measure.of(1 - y / x, 1 - (b + root) / a, 1 - (b - root) / a);
    }
}
