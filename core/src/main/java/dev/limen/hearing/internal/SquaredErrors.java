package dev.limen.hearing.internal;

import dev.limen.hearing.Cohort;
import dev.limen.hearing.analysis.GroupCurve;
import dev.limen.stats.Estimate;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Each simulated listener's squared distance from people's mean threshold, day by day: the measure of Table 1. It holds
 * the listeners' own variance as well as the model's bias.
 *
 * @param byListener leaves out a listener who lacks a threshold on one of the days
 * @param ofMean the mean over days of the squared distance of the listeners' mean, which is the bias alone
 */
public record SquaredErrors(List<List<Double>> byListener, double ofMean) {
    public static SquaredErrors of(Cohort cohort, GroupCurve people) {
        List<double[]> thresholds = people.days().stream()
                .map(day -> cohort.thresholds(people.task(), day.day()))
                .toList();
        List<List<Double>> errors = IntStream.range(0, cohort.subjects().size())
                .mapToObj(listener -> IntStream.range(0, thresholds.size())
                        .mapToObj(n -> thresholds.get(n)[listener]
                                - people.days().get(n).mean())
                        .toList())
                .filter(own -> own.stream().allMatch(Double::isFinite))
                .toList();
        double ofMean = IntStream.range(0, thresholds.size())
                .mapToDouble(n -> errors.stream().mapToDouble(own -> own.get(n)).sum() / errors.size())
                .map(bias -> bias * bias)
                .average()
                .orElse(Double.NaN);
        return new SquaredErrors(
                errors.stream()
                        .map(own -> own.stream().map(error -> error * error).toList())
                        .toList(),
                ofMean);
    }

    /** The MSE, with its standard error across listeners. Either is NaN where there are too few. */
    public Estimate mean() {
        return Estimate.ofMean(byListener.stream()
                .mapToDouble(own -> own.stream().mapToDouble(x -> x).sum() / own.size())
                .toArray());
    }
}
