package dev.limen.hearing.internal;

import dev.limen.Workers;
import dev.limen.hearing.analysis.GroupCurve;
import dev.limen.psychophysics.LearningCurve;
import dev.limen.psychophysics.PsychometricModel;
import dev.limen.psychophysics.RecordedTrack;
import dev.limen.psychophysics.Responses;
import dev.limen.psychophysics.Sigmoid;
import dev.limen.psychophysics.Verdict;
import dev.limen.stats.Bounded;
import dev.limen.stats.Measure;
import dev.limen.stats.internal.MixedAnova;
import dev.limen.training.GroupChange;
import dev.limen.training.GroupScores;
import dev.limen.training.SessionAnova;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The test of learning: whether thresholds fell from the first day to the last.
 *
 * @param days those compared, in order
 * @param n the people behind the change, or for one person the blocks
 * @param bounds how many of those people's changes are bounds
 * @param change the last day's threshold less the first's, so below 0 for learning
 * @param anova whether the days differ at all; empty where the data are too few
 */
public record Improvement(List<Integer> days, int n, int bounds, Measure change, Optional<MixedAnova.Effect> anova) {
    private static final String DAY = "day";

    public Improvement {
        days = List.copyOf(days);
    }

    /** The group's change, and the repeated-measures ANOVA of the people who have every day. */
    public static Improvement ofGroup(Map<String, Map<Integer, Bounded>> thresholdsByPersonAndDay) {
        GroupScores scores = GroupScores.of(thresholdsByPersonAndDay);
        GroupChange change = GroupChange.of(scores);
        List<Integer> days = change.times().stream().map(Double::intValue).toList();
        if (days.size() < 2) {
            return tooFewDays(days, change.people());
        }
        SessionAnova anova = SessionAnova.of(DAY, scores);
        int people = scores.people().size();
        return new Improvement(
                days,
                change.people(),
                change.bounds(),
                change.test()
                        .measure()
                        .noting(anova.ranked() ? "the ANOVA is of ranks" : "")
                        .noting(
                                anova.people() < people
                                        ? anova.people() + " of " + people
                                                + " people have every day, as the ANOVA needs"
                                        : ""),
                anova.effects().stream().findFirst());
    }

    /** The change alone: means do not show how much each person's own change varies. */
    public static Improvement ofMeans(List<GroupCurve.DayMean> means) {
        List<Integer> days = means.stream().map(GroupCurve.DayMean::day).toList();
        int n = means.stream().mapToInt(GroupCurve.DayMean::n).min().orElse(0);
        if (days.size() < 2) {
            return tooFewDays(days, n);
        }
        Bounded change =
                means.get(means.size() - 1).threshold().minus(means.get(0).threshold());
        return new Improvement(
                days,
                n,
                0,
                Measure.bare(
                                change.isBound() ? Double.NaN : change.value(),
                                "group means cannot test a change within people; give thresholds by person")
                        .noting(change.isBound() ? "the first or last mean is a bound" : ""),
                Optional.empty());
    }

    /**
     * Each person's change along a {@link LearningCurve} through their trials. It allows for good and bad days, and for
     * days whose tracks never reached the threshold.
     *
     * @param target the proportion correct that the tracks aim at
     */
    public static Map<String, Improvement> ofPeople(
            Map<String, Map<Integer, List<RecordedTrack>>> tracksByPersonAndDay,
            double target,
            int intervals,
            Workers workers) {
        // A 1-down 1-up track between two intervals aims at chance, which is no threshold.
        PsychometricModel model = PsychometricModel.of(Sigmoid.WEIBULL)
                .withGuess(1.0 / intervals)
                .withPc(target > 1.0 / intervals + 0.05 ? target : 0.75);
        Map<List<String>, Responses> trials = new LinkedHashMap<>();
        tracksByPersonAndDay.forEach((name, days) -> trials.put(List.of(name), responses(days)));
        Map<String, Improvement> people = new LinkedHashMap<>();
        LearningCurve.of(model, trials, Optional.empty(), 1, workers).forEach((key, curve) -> {
            Map<Integer, List<RecordedTrack>> own = tracksByPersonAndDay.getOrDefault(key.get(0), Map.of());
            List<Integer> days = own.keySet().stream().sorted().toList();
            int blocks = own.values().stream().mapToInt(List::size).sum();
            Measure change = curve.change();
            boolean open = change.lower().isEmpty() || change.upper().isEmpty();
            people.put(
                    key.get(0),
                    days.size() < 2
                            ? tooFewDays(days, blocks)
                            : new Improvement(
                                    days,
                                    blocks,
                                    open ? 1 : 0,
                                    change.noting(open ? "the first or last threshold is only a bound" : ""),
                                    Optional.empty()));
        });
        return people;
    }

    private static Responses responses(Map<Integer, List<RecordedTrack>> tracksByDay) {
        List<Responses.Cell> cells = new ArrayList<>();
        tracksByDay.forEach((day, tracks) -> tracks.forEach(track -> track.steps()
                .forEach(step -> cells.add(new Responses.Cell(step.level(), day, step.correct() ? 1 : 0, 1)))));
        return Responses.of(cells).withDays(tracksByDay.size());
    }

    private static Improvement tooFewDays(List<Integer> days, int n) {
        return new Improvement(days, n, 0, Measure.missing("a change needs thresholds on two days"), Optional.empty());
    }

    /** It rests on the change alone, since days can differ without any gain, and one test keeps its error rate. */
    public Verdict verdict() {
        return Verdict.of(change);
    }
}
