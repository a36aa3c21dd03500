package dev.limen.training;

import dev.limen.stats.Bound;
import dev.limen.stats.Bounded;
import dev.limen.stats.Measure;
import dev.limen.stats.internal.BoundedMean;
import dev.limen.stats.internal.MeanTest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.DoubleBinaryOperator;
import java.util.function.ToDoubleBiFunction;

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

    /**
     * With intervals and a test that hold whatever each person's value of something unknown, such as a lapse rate.
     *
     * @param rise by person and time, how much higher the score is at the far end of that range; it may be infinite
     * @param open the note for an interval that loses a limit
     * @hidden
     */
    public TrainingCourse allowing(ToDoubleBiFunction<String, Double> rise, String open) {
        Map<String, Measure> own = new LinkedHashMap<>(ownChanges);
        scores.people().forEach((name, sessions) -> {
            double shift = rise.applyAsDouble(name, sessions.lastKey()) - rise.applyAsDouble(name, sessions.firstKey());
            own.computeIfPresent(
                    name,
                    (key, found) -> hull(
                            found,
                            found.map(limit -> limit + Math.min(0, shift)),
                            found.map(limit -> limit + Math.max(0, shift)),
                            open));
        });
        List<Double> times = change.times();
        MeanTest test = change.test();
        if (scores.people().size() == 1) {
            test = MeanTest.untested(
                    Objects.requireNonNull(own.get(scores.people().firstKey())));
        } else if (!Double.isNaN(test.p())) {
            MeanTest low = furthest(rise, Math::min, Bound.AT_LEAST);
            MeanTest high = furthest(rise, Math::max, Bound.AT_MOST);
            Measure found = test.measure();
            Measure wide = hull(found, low.measure(), high.measure(), open);
            // The test is at the rates that bring the mean closest to 0, and they may bring it all the way.
            boolean rises = found.value().orElse(found.lower().isPresent() ? 1 : -1) > 0;
            MeanTest nearest = rises ? low : high;
            boolean crosses = (rises ? wide.lower() : wide.upper()).isEmpty()
                    || nearest.measure().value().stream().anyMatch(mean -> (mean > 0) != rises);
            test = new MeanTest(wide, crosses ? 1 : Math.max(test.p(), nearest.p()));
        }
        return new TrainingCourse(
                scores,
                curve,
                Collections.unmodifiableMap(own),
                new GroupChange(times, change.people(), change.bounds(), test));
    }

    /** The group's change with each person's at one end of its range. An endless range takes off an unknown amount. */
    private MeanTest furthest(ToDoubleBiFunction<String, Double> rise, DoubleBinaryOperator end, Bound unknown) {
        List<Double> ends = GroupScores.ends(change.times());
        List<Bounded> changes = new ArrayList<>();
        scores.changes(ends).forEach((name, found) -> {
            double shift =
                    end.applyAsDouble(0, rise.applyAsDouble(name, ends.get(1)) - rise.applyAsDouble(name, ends.get(0)));
            changes.add(found.minus(Double.isFinite(shift) ? Bounded.measured(-shift) : new Bounded(0, unknown)));
        });
        return BoundedMean.of(changes);
    }

    private static Measure hull(Measure found, Measure low, Measure high, String open) {
        Measure wide = Measure.of(
                found.value().orElse(Double.NaN),
                Math.min(found.lower().orElse(Double.NaN), low.lower().orElse(Double.NaN)),
                Math.max(found.upper().orElse(Double.NaN), high.upper().orElse(Double.NaN)));
        boolean opened = wide.lower().isEmpty() != found.lower().isEmpty()
                || wide.upper().isEmpty() != found.upper().isEmpty();
        return wide.noting(found.note()).noting(opened ? open : "");
    }
}
