package dev.limen.hearing.internal;

import dev.limen.stats.Bounded;
import dev.limen.stats.Measure;
import dev.limen.stats.internal.BoundedMean;
import java.util.List;
import java.util.Map;

/**
 * The test of a difference between two schedules: whether their groups' thresholds changed by different amounts.
 *
 * @param days the first and the last that both groups have; empty if there are not two
 * @param n the first group's people who have both days
 * @param bounds how many people's changes are bounds, in both groups
 * @param difference the second group's change less the first's, so below 0 if the second learned more
 */
public record ScheduleDifference(List<Integer> days, int n, int versusN, int bounds, Measure difference) {
    /** Welch's interval as {@link BoundedMean} gives it, from thresholds by person and day. A day counts as in {@link Improvement#ofGroup}. */
    public static ScheduleDifference of(
            Map<String, Map<Integer, Bounded>> first, Map<String, Map<Integer, Bounded>> second) {
        List<Integer> shared = Improvement.usualDays(first.values()).stream()
                .filter(Improvement.usualDays(second.values())::contains)
                .toList();
        if (shared.size() < 2) {
            return new ScheduleDifference(List.of(), 0, 0, 0, Measure.missing("the groups do not share two days"));
        }
        List<Integer> days = List.of(shared.get(0), shared.get(shared.size() - 1));
        List<Bounded> a = Improvement.changes(first, days);
        List<Bounded> b = Improvement.changes(second, days);
        return new ScheduleDifference(
                days,
                a.size(),
                b.size(),
                Bounded.countBounds(a) + Bounded.countBounds(b),
                a.isEmpty() || b.isEmpty()
                        ? Measure.missing("no one in a group has both days")
                        : BoundedMean.difference(a, b));
    }
}
