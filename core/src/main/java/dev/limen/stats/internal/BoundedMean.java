package dev.limen.stats.internal;

import dev.limen.stats.Bounded;
import dev.limen.stats.Measure;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.hipparchus.stat.StatUtils;

/**
 * A {@link GroupMean} of values of which some are bounds. Nothing is assumed of where the truth lies beyond a bound:
 * each limit takes the worst case. One bound would so leave a limit of the mean open, and where bounds are few the mean
 * is therefore trimmed, by as many values at each end as there are bounds, with Yuen's (1974) interval. Where they are
 * many, the limit on their side stays open and there is no value.
 */
public final class BoundedMean {
    /** Bounds are few if they are at most one in this many. */
    private static final int FEW = 6;

    /** The same, for a limit without which there would be no test at all. */
    private static final int FEW_AT_NEED = 4;

    /** A group, and how many values to trim from each end. */
    private record Trimmed(List<Bounded> values, int trim) {
        Trimmed negated() {
            return new Trimmed(BoundedMean.negated(values), trim);
        }

        int kept() {
            return values.size() - 2 * trim;
        }

        /** In order, with the trimmed ones moved in to the nearest that is kept. */
        double[] winsorised(ToDoubleFunction<Bounded> number) {
            double[] sorted = values.stream().mapToDouble(number).sorted().toArray();
            Arrays.fill(sorted, 0, trim, sorted[trim]);
            Arrays.fill(sorted, trim + kept(), sorted.length, sorted[trim + kept() - 1]);
            return sorted;
        }

        double mean(double[] winsorised) {
            return StatUtils.mean(winsorised, trim, kept());
        }
    }

    private BoundedMean() {}

    public static MeanTest of(List<Bounded> values) {
        return Bounded.countBounds(values) == 0 ? GroupMean.test(Bounded.numbers(values)) : sumOfMeans(List.of(values));
    }

    /** The second's mean less the first's, for independent values. Neither may be empty. */
    public static MeanTest difference(List<Bounded> first, List<Bounded> second) {
        return Bounded.countBounds(first) + Bounded.countBounds(second) == 0
                ? GroupMean.difference(Bounded.numbers(first), Bounded.numbers(second))
                : sumOfMeans(List.of(negated(first), second));
    }

    private static MeanTest sumOfMeans(List<List<Bounded>> groups) {
        if (groups.stream().anyMatch(group -> group.size() < 2)) {
            return MeanTest.untested(Measure.missing("one person gives no interval"));
        }
        List<Trimmed> samples = trimmed(groups, FEW);
        Optional<StudentEstimate> lower = negatedLower(samples);
        Optional<StudentEstimate> upper = upper(samples);
        if (lower.isPresent() && upper.isPresent()) {
            return test(value(samples), lower, upper).noting(trimming(samples));
        }
        // Only the limit that faces 0, so that trimming cannot find a fall where the values as they stand rose.
        boolean falls =
                value(groups.stream().map(group -> new Trimmed(group, 0)).toList()) < 0;
        List<Trimmed> further = trimmed(groups, FEW_AT_NEED);
        Optional<StudentEstimate> facing = falls ? upper(further) : negatedLower(further);
        if ((falls ? upper : lower).isEmpty() && facing.isPresent()) {
            samples = further;
            lower = falls ? Optional.empty() : facing;
            upper = falls ? facing : Optional.empty();
        }
        return lower.isEmpty() && upper.isEmpty()
                ? MeanTest.untested(Measure.missing("bounds leave both limits open"))
                : test(Double.NaN, lower, upper)
                        .noting("bounds leave one limit open")
                        .noting(trimming(samples));
    }

    private static MeanTest test(
            double value, Optional<StudentEstimate> negatedLower, Optional<StudentEstimate> upper) {
        double oneSided = Stream.concat(negatedLower.stream(), upper.stream())
                .mapToDouble(StudentEstimate::pBelowZero)
                .min()
                .orElseThrow();
        return new MeanTest(
                Measure.of(
                        value,
                        -negatedLower.map(BoundedMean::limit).orElse(Double.NaN),
                        upper.map(BoundedMean::limit).orElse(Double.NaN)),
                Math.min(1, 2 * oneSided));
    }

    private static double limit(StudentEstimate worst) {
        return worst.value() + worst.half();
    }

    private static String trimming(List<Trimmed> samples) {
        List<String> counts =
                samples.stream().map(sample -> Integer.toString(sample.trim())).toList();
        return counts.stream().allMatch("0"::equals)
                ? ""
                : "because of bounds, trimmed by " + String.join(" and ", counts) + " at each end";
    }

    /** All groups lose about the same share, or skew alone would set their means apart. */
    private static List<Trimmed> trimmed(List<List<Bounded>> groups, int few) {
        double share = groups.stream()
                .mapToDouble(group ->
                        (double) Math.max(openAbove(group, few), openAbove(negated(group), few)) / group.size())
                .max()
                .orElseThrow();
        return groups.stream()
                .map(group -> new Trimmed(group, (int) (share * group.size() + 1e-9)))
                .toList();
    }

    /** How many may be higher, or 0 if they are too many to trim. */
    private static long openAbove(List<Bounded> group, int few) {
        long open = group.stream().filter(one -> one.bound().mayBeHigher()).count();
        return open * few <= group.size() ? open : 0;
    }

    private static double value(List<Trimmed> samples) {
        return samples.stream()
                .mapToDouble(sample -> sample.mean(sample.winsorised(Bounded::value)))
                .sum();
    }

    private static Optional<StudentEstimate> negatedLower(List<Trimmed> samples) {
        return upper(samples.stream().map(Trimmed::negated).toList());
    }

    /**
     * The worst case for the upper limit; empty if it is open. A bound far below the measurements swells the variance, and could hide a fall that everyone
     * shows. It is just as true when raised to the least of them, so the closer of the two limits is taken.
     */
    private static Optional<StudentEstimate> upper(List<Trimmed> samples) {
        return Stream.concat(upper(samples, false).stream(), upper(samples, true).stream())
                .min(Comparator.comparingDouble(BoundedMean::limit));
    }

    private static Optional<StudentEstimate> upper(List<Trimmed> samples, boolean raised) {
        double sum = 0;
        double variance = 0;
        double squares = 0;
        for (Trimmed sample : samples) {
            double least = sample.values().stream()
                    .filter(one -> raised && !one.isBound())
                    .mapToDouble(Bounded::value)
                    .min()
                    .orElse(Double.NEGATIVE_INFINITY);
            double[] worst = sample.winsorised(
                    one -> one.bound().mayBeHigher() ? Double.POSITIVE_INFINITY : Math.max(least, one.value()));
            double df = sample.kept() - 1;
            double own = StatUtils.variance(worst) * (worst.length - 1) / (sample.kept() * df);
            sum += sample.mean(worst);
            variance += own;
            squares += own * own / df;
        }
        return Double.isFinite(sum) && variance > 0
                ? Optional.of(new StudentEstimate(sum, variance, variance * variance / squares))
                : Optional.empty();
    }

    private static List<Bounded> negated(List<Bounded> values) {
        return values.stream().map(Bounded::negated).toList();
    }
}
