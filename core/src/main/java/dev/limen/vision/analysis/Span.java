package dev.limen.vision.analysis;

import dev.limen.stats.Measure;
import dev.limen.stats.internal.Bootstrap;
import dev.limen.stats.internal.GroupMean;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * A statistic's value at the lowest lapse rate, and its range over all the rates in {@link Lapses}. It is infinite
 * where a score is at ceiling, and NaN where it is undefined.
 */
public record Span(double value, double lowest, double highest) {
    static final Span UNDEFINED = new Span(Double.NaN, Double.NaN, Double.NaN);

    /** From its value at each lapse rate, the least first. Every statistic here moves one way as the rate rises. */
    static Span of(double[] byRate) {
        double last = byRate[byRate.length - 1];
        return new Span(byRate[0], Math.min(byRate[0], last), Math.max(byRate[0], last));
    }

    /** A value with the interval that holds for every rate, from its resamples at each. */
    static Measure interval(double value, List<double[]> resampled) {
        if (resampled.size() == 1) {
            return Bootstrap.interval(value, resampled.get(0));
        }
        Measure low = Bootstrap.interval(value, combined(resampled, Math::min));
        Measure high = Bootstrap.interval(value, combined(resampled, Math::max));
        String note = low.lower().isEmpty() ? low.note() : high.upper().isEmpty() ? high.note() : "";
        return new Measure(low.value(), low.lower(), high.upper(), note);
    }

    /** The p-value that matches that interval. Each resample uses the lapse rate that brings it closest to 0. */
    static double pValue(List<double[]> resampled) {
        return Bootstrap.pValue(combined(resampled, (a, b) -> Math.max(Math.min(a, b), Math.min(Math.max(a, b), 0))));
    }

    private static double[] combined(List<double[]> byRate, DoubleBinaryOperator fromEnds) {
        double[] both = byRate.get(0).clone();
        double[] last = byRate.get(byRate.size() - 1);
        for (int n = 0; n < both.length; n++) {
            both[n] = fromEnds.applyAsDouble(both[n], last[n]);
        }
        return both;
    }

    /** The spans that have a value, which are those that a group's mean can use. */
    public static List<Span> defined(Stream<Span> people) {
        return people.filter(span -> !Double.isNaN(span.value)).toList();
    }

    /**
     * The mean of relative changes, from the geometric mean of the ratios. Noise would bias their arithmetic mean
     * upwards.
     */
    public static Measure meanRelative(List<Span> people) {
        return mean(people.stream()
                        .map(span -> new Span(
                                StrictMath.log1p(span.value),
                                StrictMath.log1p(span.lowest),
                                StrictMath.log1p(span.highest)))
                        .toList())
                .map(StrictMath::expm1);
    }

    /** The mean of people's values, with an interval that holds whatever the lapse rate of each. */
    public static Measure mean(List<Span> people) {
        Measure mean = mean(each(people, Span::value));
        if (mean.lower().isEmpty()) {
            return mean;
        }
        Measure low = mean(each(people, Span::lowest));
        Measure high = mean(each(people, Span::highest));
        return Measure.of(
                        mean.value().orElseThrow(),
                        Math.min(mean.lower().orElseThrow(), low.lower().orElse(Double.NaN)),
                        Math.max(mean.upper().orElseThrow(), high.upper().orElse(Double.NaN)))
                .noting(
                        low.lower().isPresent() && high.upper().isPresent()
                                ? ""
                                : "an empty limit is unbounded: lapses could put someone at chance or ceiling");
    }

    private static Measure mean(double[] values) {
        return Arrays.stream(values).allMatch(Double::isFinite)
                ? GroupMean.of(values, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY)
                : Measure.missing("someone is at chance or ceiling");
    }

    private static double[] each(List<Span> spans, ToDoubleFunction<Span> part) {
        return spans.stream().mapToDouble(part).toArray();
    }
}
