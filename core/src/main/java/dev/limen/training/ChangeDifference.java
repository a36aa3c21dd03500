package dev.limen.training;

import dev.limen.stats.Bounded;
import dev.limen.stats.Measure;
import dev.limen.stats.internal.BoundedMean;
import dev.limen.stats.internal.MeanTest;
import java.util.List;
import java.util.NavigableMap;
import java.util.stream.IntStream;

/**
 * Whether two groups, or two conditions, changed by different amounts: the second's change less the first's.
 *
 * @param times the first and the last that are usual in both; empty if there are not two
 * @param first the changes of the people who are compared, as is {@code second}
 */
public record ChangeDifference(List<Double> times, List<Bounded> first, List<Bounded> second, MeanTest test) {
    /** For different people, with Welch's interval. */
    public static ChangeDifference betweenGroups(GroupScores first, GroupScores second) {
        return of(first, second, false);
    }

    /** For the same people under two conditions, paired over those who have both. */
    public static ChangeDifference withinPeople(GroupScores first, GroupScores second) {
        return of(first, second, true);
    }

    private static ChangeDifference of(GroupScores first, GroupScores second, boolean paired) {
        List<Double> shared = first.usualTimesWith(second);
        if (shared.size() < 2) {
            return none(List.of(), "they do not share two sessions");
        }
        List<Double> ends = GroupScores.ends(shared);
        NavigableMap<String, Bounded> a = first.changes(ends);
        NavigableMap<String, Bounded> b = second.changes(ends);
        if (paired) {
            a.keySet().retainAll(b.keySet());
            b.keySet().retainAll(a.keySet());
        }
        if (a.isEmpty() || b.isEmpty()) {
            return none(
                    ends,
                    paired ? "no one has both conditions in both sessions" : "no one in a group has both sessions");
        }
        List<Bounded> ofFirst = List.copyOf(a.values());
        List<Bounded> ofSecond = List.copyOf(b.values());
        return new ChangeDifference(
                ends,
                ofFirst,
                ofSecond,
                paired
                        ? BoundedMean.of(IntStream.range(0, ofFirst.size())
                                .mapToObj(n -> ofSecond.get(n).minus(ofFirst.get(n)))
                                .toList())
                        : BoundedMean.difference(ofFirst, ofSecond));
    }

    private static ChangeDifference none(List<Double> times, String reason) {
        return new ChangeDifference(times, List.of(), List.of(), MeanTest.untested(Measure.missing(reason)));
    }

    /** How many of the changes are bounds. */
    public int bounds() {
        return Bounded.countBounds(first) + Bounded.countBounds(second);
    }
}
