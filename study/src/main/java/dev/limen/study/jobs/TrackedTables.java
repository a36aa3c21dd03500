package dev.limen.study.jobs;

import dev.limen.hearing.analysis.GroupCurve;
import dev.limen.hearing.internal.Improvement;
import dev.limen.psychophysics.RecordedTrack;
import dev.limen.stats.Bounded;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.trials.DailyThresholds.Group;
import dev.limen.study.trials.DailyThresholds.ListenerSession;
import dev.limen.study.trials.DailyThresholds.TrackedBlock;
import dev.limen.study.trials.TrackNotes;
import dev.limen.training.ChangeDifference;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The tables of an auditory analysis. Their columns follow those of a simulation, so that the two can be stacked. */
final class TrackedTables {
    private TrackedTables() {}

    static List<Table> of(Tracked results) {
        List<Group> groups = results.data().details();
        String model = results.data().model();
        return List.of(
                subjects(groups, model),
                blocks(groups),
                curves(groups, model),
                learning(results.learning()),
                schedules(results.comparisons()));
    }

    private static Table schedules(List<Tracked.SchedulePair> comparisons) {
        Table.Builder table = ResultTable.SCHEDULES.start();
        for (Tracked.SchedulePair pair : comparisons) {
            ChangeDifference result = pair.result();
            table.row(
                    List.of(
                            pair.first().task().label(),
                            pair.first().condition(),
                            pair.second().condition()),
                    List.of(result.first().size(), result.second().size(), result.bounds()),
                    CellFormats.ends(
                            result.times().stream().map(Double::intValue).toList()),
                    result.test().measure(),
                    List.of(
                            pair.first().task().unit(),
                            pair.verdict(),
                            result.test().measure().note()));
        }
        return table.build();
    }

    private static List<Object> start(String model, Group group, int day) {
        return List.of(
                model,
                group.curve().task().label(),
                Objects.<Object>requireNonNullElse(group.trialsPerDay().get(day), ""));
    }

    private static List<Object> context(Group group, int day) {
        return List.of(group.curve().task().unit(), group.curve().condition(), SessionNotes.phase(group.isTest(day)));
    }

    private static Table subjects(List<Group> groups, String model) {
        Table.Builder table = ResultTable.SUBJECTS.start();
        for (Group group : groups) {
            for (ListenerSession session : group.sessions()) {
                int blocks = session.blocks().size();
                table.row(
                        start(model, group, session.day()),
                        List.of(session.subject(), session.day(), SessionNotes.cells(session.threshold())),
                        context(group, session.day()),
                        session.pc(),
                        blocks == 0
                                ? List.of("", "")
                                : List.of(
                                        blocks,
                                        blocks - session.blockThresholds().size()),
                        note(session));
            }
        }
        return table.build();
    }

    private static String note(ListenerSession session) {
        if (session.blocks().isEmpty() && session.threshold().isEmpty()) {
            return "the data have no threshold or response";
        }
        boolean departs = session.blocks().stream()
                .anyMatch(block -> block.track().agreement() != RecordedTrack.Agreement.FOLLOWS);
        return joined(
                SessionNotes.of(session.threshold(), session.pc(), session.intervals()),
                departs ? "a block departs from the study's track, as blocks.csv says" : "");
    }

    private static String joined(String... notes) {
        return Stream.of(notes).filter(note -> !note.isEmpty()).collect(Collectors.joining("; "));
    }

    private static Table blocks(List<Group> groups) {
        Table.Builder table = ResultTable.BLOCKS.start();
        for (Group group : groups) {
            for (ListenerSession session : group.sessions()) {
                for (TrackedBlock block : session.blocks()) {
                    RecordedTrack track = block.track();
                    table.row(
                            List.of(session.subject(), session.task().label(), session.day(), block.number()),
                            SessionNotes.cells(block.threshold()),
                            context(group, session.day()),
                            List.of(track.steps().size(), track.reversals()),
                            (double) track.correct() / track.steps().size(),
                            joined(
                                    block.label().isEmpty() ? "" : "track " + block.label(),
                                    track.hasTooFewReversals() ? "too few reversals or trials" : "",
                                    session.threshold().filter(Bounded::isBound).isPresent()
                                            ? "the session gives only a bound"
                                            : "",
                                    TrackNotes.departure(track.agreement())));
                }
            }
        }
        return table.build();
    }

    private static Table curves(List<Group> groups, String model) {
        Table.Builder table = ResultTable.MEASURED_CURVES.start();
        for (Group group : groups) {
            for (GroupCurve.DayMean day : group.curve().days()) {
                List<Bounded> own = group.sessions().stream()
                        .filter(session -> session.day() == day.day())
                        .flatMap(session -> session.threshold().stream())
                        .toList();
                table.row(
                        start(model, group, day.day()),
                        List.of(day.day(), day.mean(), day.bound().label(), day.se(), day.n()),
                        own.isEmpty() ? "" : Bounded.countBounds(own),
                        context(group, day.day()),
                        day.sd(),
                        day.n() == 1
                                ? SessionNotes.ONE_SUBJECT
                                : Double.isNaN(day.sd()) ? "the data give no spread" : "");
            }
        }
        return table.build();
    }

    private static Table learning(List<Tracked.GroupLearning> all) {
        Table.Builder table = ResultTable.AUDITORY_LEARNING.start();
        for (Tracked.GroupLearning learning : all) {
            GroupCurve curve = learning.group().curve();
            row(table, curve, List.of("group", ""), learning.overall());
            learning.people().forEach((name, own) -> row(table, curve, List.of("person", name), own));
        }
        return table.build();
    }

    private static void row(Table.Builder table, GroupCurve curve, List<String> who, Improvement improvement) {
        table.row(
                List.of(curve.condition(), curve.task().label(), who, improvement.n(), improvement.bounds()),
                CellFormats.ends(improvement.days()),
                improvement.change(),
                curve.task().unit(),
                improvement
                        .anova()
                        .map(day -> List.of(day.f(), day.df(), day.errorDf(), day.p(), day.epsilon(), day.correctedP()))
                        .orElse(Collections.nCopies(6, Double.NaN)),
                improvement.verdict().label(),
                improvement.change().note());
    }
}
