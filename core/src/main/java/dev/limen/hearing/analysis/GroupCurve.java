package dev.limen.hearing.analysis;

import dev.limen.hearing.Task;
import dev.limen.stats.Bound;
import dev.limen.stats.Bounded;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.hipparchus.stat.StatUtils;

/**
 * A group's thresholds in one task under one condition.
 *
 * @param days in order; only those on which someone has a threshold
 * @param correlation the mean correlation between a person's thresholds on two days, from 0 to 0.9; 0 where only the
 *     group's means are known
 */
public record GroupCurve(String condition, Task task, List<DayMean> days, double correlation) {
    /** A few people can give a correlation near 1 by chance, which would make differences between days seem exact. */
    private static final double MAX_CORRELATION = 0.9;

    /**
     * The group on one day.
     *
     * @param sd across people; NaN if it is unknown or n is 1
     * @param bound whether the mean is only a bound; a person's bound enters it as if it were a threshold
     */
    public record DayMean(int day, double mean, double sd, int n, Bound bound) {
        /** The mean, with whether it is only a bound. */
        public Bounded threshold() {
            return new Bounded(mean, bound);
        }

        /** The standard error of the mean. */
        public double se() {
            return sd / Math.sqrt(n);
        }
    }

    public GroupCurve {
        days = List.copyOf(days);
    }

    /** The curve of some people's thresholds. People may lack days. The maps' order does not matter. */
    public static GroupCurve of(
            String condition, Task task, Map<String, Map<Integer, Bounded>> thresholdsByPersonAndDay) {
        Collection<Map<Integer, Bounded>> people = new TreeMap<>(thresholdsByPersonAndDay).values();
        List<DayMean> days = people.stream()
                .flatMap(person -> person.keySet().stream())
                .distinct()
                .sorted()
                .map(day -> day(day, people))
                .toList();
        return new GroupCurve(condition, task, days, correlation(days, people));
    }

    private static DayMean day(int day, Collection<Map<Integer, Bounded>> people) {
        List<Bounded> found = people.stream()
                .map(person -> person.get(day))
                .filter(Objects::nonNull)
                .toList();
        double[] values = found.stream().mapToDouble(Bounded::value).toArray();
        double sd = values.length > 1 ? Math.sqrt(StatUtils.variance(values)) : Double.NaN;
        return new DayMean(day, StatUtils.mean(values), sd, values.length, Bounded.ofMean(found));
    }

    /** Residuals are scaled to a mean square of 1, so that with no day missing this is the mean of Pearson's r. */
    private static double correlation(List<DayMean> days, Collection<Map<Integer, Bounded>> people) {
        double products = 0;
        long pairs = 0;
        for (Map<Integer, Bounded> person : people) {
            List<Double> earlier = new ArrayList<>();
            for (DayMean day : days) {
                Bounded own = person.get(day.day());
                if (own != null && day.sd() > 0) {
                    double residual = (own.value() - day.mean()) / (day.sd() * Math.sqrt(1 - 1.0 / day.n()));
                    for (double other : earlier) {
                        products += residual * other;
                    }
                    pairs += earlier.size();
                    earlier.add(residual);
                }
            }
        }
        return pairs == 0 ? 0 : Math.max(0, Math.min(MAX_CORRELATION, products / (double) pairs));
    }
}
