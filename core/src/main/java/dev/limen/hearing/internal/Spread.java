package dev.limen.hearing.internal;

import dev.limen.fit.Observations;
import dev.limen.hearing.analysis.GroupCurve;
import dev.limen.stats.Estimate;
import dev.limen.stats.internal.Normal;
import java.util.List;
import org.hipparchus.distribution.continuous.TDistribution;

/**
 * The standard errors of people's mean thresholds. An SD from a few people is itself uncertain, and one that is small
 * by luck would rule a fit, so each is drawn towards the share of the mean that the SD is over all days and groups.
 */
public final class Spread {
    /**
     * The people that the overall share counts for. With few, a skewed sample's low means get small errors, and pull the
     * fit down.
     */
    private static final double WEIGHT = 30;

    /** The degrees of freedom that the other days add to a day's own, if a person's days are independent. */
    private static final double OTHER_DAYS = 4;

    private Spread() {}

    public static boolean isKnown(GroupCurve.DayMean day) {
        return day.n() > 1 && day.sd() > 0;
    }

    /** {@code assumed} is the share to use if no day has an SD. */
    public static Observations observations(List<GroupCurve> groups, double assumed) {
        List<GroupCurve.DayMean> known = groups.stream()
                .flatMap(group -> group.days().stream())
                .filter(Spread::isKnown)
                .toList();
        double squares = known.stream()
                .mapToDouble(day -> (day.n() - 1) * square(day.sd() / day.mean()))
                .sum();
        double share = known.isEmpty()
                ? assumed
                : Math.sqrt(
                        squares / known.stream().mapToDouble(day -> day.n() - 1).sum());
        return new Observations(groups.stream()
                .map(group -> new Observations.RelatedMeans(
                        group.days().stream()
                                .map(day -> mean(day, share, group.correlation()))
                                .toList(),
                        group.correlation()))
                .toList());
    }

    private static Estimate mean(GroupCurve.DayMean day, double share, double correlation) {
        double variance = square(share * day.mean());
        if (isKnown(day)) {
            variance = (WEIGHT * variance + (day.n() - 1) * square(day.sd())) / (WEIGHT + day.n() - 1);
            // The fit takes errors as known, so they are widened to give Student's interval.
            double df = day.n() - 1 + OTHER_DAYS * (1 - correlation);
            variance *= square(new TDistribution(df).inverseCumulativeProbability(0.975) / Normal.quantile(0.975));
        }
        return new Estimate(day.mean(), Math.sqrt(variance / day.n()));
    }

    private static double square(double value) {
        return value * value;
    }
}
