package dev.limen.training;

import dev.limen.stats.Bound;
import dev.limen.stats.Bounded;
import dev.limen.stats.Estimate;
import dev.limen.stats.Measure;
import dev.limen.stats.internal.BoundedMean;
import dev.limen.stats.internal.Exact;
import dev.limen.stats.internal.Normal;
import java.util.List;
import java.util.Optional;
import org.hipparchus.stat.StatUtils;

/**
 * One person's performance in one session.
 *
 * @param measure with its interval; a bound has one limit and no value
 * @param value the measure's value, or else its bound
 * @param se NaN if it is unknown
 */
public record SessionScore(Measure measure, Bounded value, double se) {

    /** Empty if the measure has neither a value nor a limit. */
    public static Optional<SessionScore> of(Measure measure) {
        double lower = measure.lower().orElse(Double.NaN);
        double upper = measure.upper().orElse(Double.NaN);
        if (measure.value().isPresent()) {
            double value = measure.value().getAsDouble();
            double half =
                    Double.isNaN(lower) ? upper - value : Double.isNaN(upper) ? value - lower : (upper - lower) / 2;
            return Optional.of(new SessionScore(measure, Bounded.measured(value), half / Normal.Z_95));
        }
        return Double.isNaN(lower) == Double.isNaN(upper)
                ? Optional.empty()
                : Optional.of(ofBound(
                        Double.isNaN(upper) ? new Bounded(lower, Bound.AT_LEAST) : new Bounded(upper, Bound.AT_MOST)));
    }

    /** The mean of one or more thresholds, which is a bound if any of them is. */
    public static SessionScore ofThresholds(List<Bounded> thresholds) {
        double[] values = Bounded.numbers(thresholds);
        Bounded mean = new Bounded(StatUtils.mean(values), Bounded.ofMean(thresholds));
        if (mean.isBound()) {
            return ofBound(mean);
        }
        Measure measure = values.length == 1
                ? Measure.bare(mean.value(), "")
                : BoundedMean.of(thresholds).measure();
        return new SessionScore(measure, mean, Estimate.ofMean(values).se());
    }

    /** With the exact interval. */
    public static SessionScore ofProportion(long correct, long trials) {
        // A perfect score is not known perfectly, so its error comes from a score a little nearer one half.
        double p = ((double) correct + 1) / ((double) trials + 2);
        return new SessionScore(
                Exact.proportion((double) correct, (double) trials),
                Bounded.measured((double) correct / (double) trials),
                Math.sqrt(p * (1 - p) / (double) trials));
    }

    private static SessionScore ofBound(Bounded bound) {
        Measure limit = Measure.of(Double.NaN, bound.value(), bound.value());
        return new SessionScore(
                limit.opened(bound.bound().mayBeLower(), bound.bound().mayBeHigher()), bound, Double.NaN);
    }
}
