package dev.limen.training;

import dev.limen.stats.Bounded;
import dev.limen.stats.Measure;
import dev.limen.stats.internal.BoundedMean;
import dev.limen.stats.internal.MeanTest;
import java.util.List;

/**
 * The last session less the first, paired over people, with bounds treated as in {@link BoundedMean}.
 *
 * @param times the group's {@link GroupScores#usualTimes usual ones}, in order
 * @param people those who have both the first and the last
 * @param bounds how many of those people's changes are bounds
 */
public record GroupChange(List<Double> times, int people, int bounds, MeanTest test) {
    public static GroupChange of(GroupScores scores) {
        List<Double> times = scores.usualTimes();
        if (times.size() < 2) {
            return new GroupChange(
                    times,
                    scores.people().size(),
                    0,
                    MeanTest.untested(Measure.missing("a change needs two sessions")));
        }
        List<Bounded> changes = List.copyOf(scores.changes(times).values());
        return new GroupChange(
                times,
                changes.size(),
                Bounded.countBounds(changes),
                BoundedMean.of(changes)
                        .noting(times.equals(scores.times()) ? "" : "sessions that few people have are left out"));
    }
}
