package dev.limen.hearing.analysis;

import dev.limen.stats.Normal;
import org.hipparchus.distribution.continuous.TDistribution;
import dev.limen.fit.Observations;
import dev.limen.stats.Estimate;
import java.util.List;

/**
 * The standard errors of people's mean thresholds. An SD from a few people is itself uncertain, and one that is small
 * by luck would rule a fit, so each is drawn towards the share of the mean that the SD is over all days and groups.
 */
public final class Spread {
    /** The degrees of freedom that the overall share counts for. */
    private static final double PRIOR_DF = 4;

    private Spread() {}

    static boolean isKnown(GroupCurve.Day day) {
        return day.n() > 1 && day.sd() > 0;
    }

    /** {@code assumed} is the share to use if no day has an SD. */
    public static Observations observations(List<GroupCurve> groups, double assumed) {
        List<GroupCurve.Day> known = groups.stream()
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
                .map(group -> new Observations.Group(
                        group.days().stream().map(day -> mean(day, share, group.correlation())).toList(), group.correlation()))
                .toList());
    }

    private static Estimate mean(GroupCurve.Day day, double share, double correlation) {
        double variance = square(share * day.mean());
        if (isKnown(day)) {
            variance = (PRIOR_DF * variance + (day.n() - 1) * square(day.sd())) / (PRIOR_DF + day.n() - 1);
            // The fit takes errors as known, so they are widened to give Student's interval. The share adds to the
            // degrees of freedom only as far as a person's other days are independent of this one.
            double df = day.n() - 1 + PRIOR_DF * (1 - correlation);
            variance *= square(new TDistribution(df).inverseCumulativeProbability(0.975) / Normal.quantile(0.975));
        }
        return new Estimate(day.mean(), Math.sqrt(variance / day.n()));
    }

    private static double square(double value) {
        return value * value;
    }
}
