package dev.limen.training;

import dev.limen.stats.Bounded;
import dev.limen.stats.Measure;
import dev.limen.stats.internal.MeanTest;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/**
 * How a group changed over its sessions under one condition.
 *
 * @param ownChanges each person's
 * @param change the group's; for a group of one, that person's own
 */
public record TrainingCourse(
        GroupScores scores, List<MeanCurve.SessionMean> curve, Map<String, Measure> ownChanges, GroupChange change) {
    /** {@code fromTrials} has the changes of the people whose trials gave a closer one than their sessions can. */
    public static TrainingCourse of(
            Map<String, NavigableMap<Double, SessionScore>> people, Map<String, Measure> fromTrials) {
        Map<String, Map<Double, Bounded>> values = new TreeMap<>();
        Map<String, Measure> own = new LinkedHashMap<>();
        people.forEach((name, sessions) -> {
            sessions.forEach((time, score) ->
                    values.computeIfAbsent(name, unseen -> new TreeMap<>()).put(time, score.value()));
            own.put(name, fromTrials.containsKey(name) ? fromTrials.get(name) : PersonChange.of(sessions));
        });
        GroupScores scores = GroupScores.of(values);
        GroupChange change = GroupChange.of(scores);
        if (scores.people().size() == 1) {
            Measure alone = Objects.requireNonNull(own.get(scores.people().firstKey()));
            change = new GroupChange(change.times(), 1, change.bounds(), MeanTest.untested(alone));
        }
        return new TrainingCourse(scores, MeanCurve.of(scores), Collections.unmodifiableMap(own), change);
    }
}
