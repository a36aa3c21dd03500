package dev.limen.study.jobs;

import dev.limen.stats.Measure;
import dev.limen.stats.internal.MeanTest;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.jobs.PersonSessions.Followed;
import dev.limen.study.jobs.PersonSessions.VisualSession;
import dev.limen.study.trials.Condition;
import dev.limen.study.trials.Trials;
import dev.limen.training.GroupChange;
import dev.limen.training.MeanCurve;
import dev.limen.training.TrainingCourse;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeSet;

/** The tables of visual {@code analyze} on change over sessions. */
public final class SessionTables {
    /** One change, in the logarithm, from the first of some times to the last. */
    private record SessionChange(Condition who, Followed followed, List<Double> times, int people, MeanTest test) {
        Measure ratio() {
            return test.measure().map(StrictMath::exp);
        }

        String measure() {
            return followed.name().toLowerCase(Locale.ROOT);
        }

        String verdict() {
            return SessionCourses.verdict(followed, test.measure()).label();
        }
    }

    private final VisualStudy study;
    private final Trials trials;
    private final List<SessionCourses> groups;
    private final List<String> by;

    public SessionTables(Analysed results) {
        study = results.study();
        trials = results.trials();
        groups = results.sessions();
        by = PersonSessions.by(study, results.trials());
    }

    List<Table> all() {
        return groups.isEmpty() ? List.of() : List.of(sessions(), changes());
    }

    private ConditionTable start(ResultTable table) {
        return new ConditionTable(table.start(
                by, study.display().isPresent(), !trials.sessions().labels().isEmpty()));
    }

    private Table sessions() {
        ConditionTable table = start(ResultTable.VISUAL_SESSIONS);
        for (SessionCourses group : groups) {
            group.people()
                    .forEach(person -> person.sessions()
                            .forEach((time, own) ->
                                    add(table, person.condition().withContrast(own.contrast()), time, 1, own)));
            TreeSet<Double> times = new TreeSet<>();
            group.courses()
                    .values()
                    .forEach(course -> times.addAll(course.scores().times()));
            for (double time : group.people().size() > 1 ? times : List.<Double>of()) {
                List<VisualSession> present = group.people().stream()
                        .flatMap(person -> Optional.ofNullable(person.sessions().get(time)).stream())
                        .toList();
                VisualSession mean = new VisualSession(
                        present.stream().mapToLong(VisualSession::trials).sum(),
                        present.stream()
                                .mapToDouble(VisualSession::pc)
                                .average()
                                .orElseThrow(),
                        group.group().contrast(),
                        mean(group, Followed.THRESHOLD, time),
                        mean(group, Followed.EFFICIENCY, time),
                        Measure.missing(""),
                        List.of());
                add(table, group.group(), time, present.size(), mean);
            }
        }
        return table.build();
    }

    private static Measure mean(SessionCourses group, Followed followed, double time) {
        return Optional.ofNullable(group.courses().get(followed)).stream()
                .flatMap(course -> course.curve().stream())
                .filter(mean -> mean.time() == time)
                .findFirst()
                .map(MeanCurve.SessionMean::mean)
                .orElse(Measure.missing(""))
                .map(StrictMath::exp);
    }

    private void add(ConditionTable table, Condition who, double time, int people, VisualSession own) {
        Measure contrast = Double.isNaN(own.contrast()) ? own.threshold() : Measure.bare(own.contrast(), "");
        String note = CellFormats.note(own.efficiency(), own.threshold());
        table.of(who)
                .add(
                        note.isEmpty() && own.efficiency().value().isEmpty()
                                ? "the levels were too hard or too easy to give more than a bound"
                                : note,
                        List.of(trials.sessions().cell(time), people, own.trials(), own.pc()),
                        own.efficiency(),
                        own.threshold(),
                        PhysicalEnergy.withRms(study.withStimuli(trials.stimuli(study, who)), who.mask(), contrast));
    }

    private Table changes() {
        ConditionTable table = start(ResultTable.SESSION_CHANGE);
        for (SessionCourses group : groups) {
            group.courses().keySet().stream()
                    .flatMap(followed -> changes(group, followed).stream())
                    .forEach(change -> table.of(change.who)
                            .add(
                                    change.test.measure().note(),
                                    List.of(change.measure(), ends(change), change.people),
                                    change.ratio(),
                                    List.of(change.test.p(), change.verdict())));
        }
        return table.build();
    }

    private List<?> ends(SessionChange change) {
        return CellFormats.ends(
                change.times.stream().map(trials.sessions()::cell).toList());
    }

    /** Each person's, and then the group's if there are several. */
    private static List<SessionChange> changes(SessionCourses group, Followed followed) {
        List<SessionChange> changes = new ArrayList<>();
        TrainingCourse course = group.courses().get(followed);
        if (course == null) {
            return changes;
        }
        for (PersonSessions person : group.people()) {
            Measure own = course.ownChanges()
                    .getOrDefault(person.condition().subject(), Measure.missing("no session has a value or a bound"));
            // A curve through the trials covers every session. Otherwise the change is between those that have a score.
            List<Double> times =
                    List.copyOf((person.fits().isPresent() ? person.sessions() : person.logs(followed)).keySet());
            changes.add(new SessionChange(person.condition(), followed, times, 1, MeanTest.untested(own)));
        }
        GroupChange change = course.change();
        if (group.people().size() > 1) {
            changes.add(new SessionChange(group.group(), followed, change.times(), change.people(), change.test()));
        }
        return changes;
    }

    /** Of efficiency, or without noise of the threshold. */
    private static List<SessionChange> headline(SessionCourses group) {
        return changes(
                group, group.courses().containsKey(Followed.EFFICIENCY) ? Followed.EFFICIENCY : Followed.THRESHOLD);
    }

    /** A sentence on each group. */
    List<String> sentences() {
        List<String> sentences = new ArrayList<>();
        List<Condition> all = groups.stream().map(SessionCourses::who).toList();
        for (SessionCourses group : groups) {
            headline(group).stream().reduce((earlier, later) -> later).ifPresent(change -> {
                Measure ratio = change.ratio();
                String interval = CellFormats.interval(ratio);
                sentences.add("Over sessions, " + group.who().title(all, by) + ": " + change.verdict() + ". Last "
                        + change.measure() + " over first: "
                        + (ratio.value().isPresent() ? CellFormats.shown(ratio) : "no estimate") + " ("
                        + (interval.isEmpty() ? ratio.note() : "95% interval " + interval) + ").");
            });
        }
        return sentences;
    }

    public Table summary() {
        Table.Builder table = Table.named(
                "The last session over the first",
                List.of("who", "measure", "first", "last", "ratio", "95% interval", "verdict", "note"));
        List<SessionChange> changes =
                groups.stream().flatMap(group -> headline(group).stream()).toList();
        List<Condition> all = changes.stream().map(SessionChange::who).toList();
        changes.forEach(change -> table.row(
                List.of(change.who.title(all, by), change.measure(), ends(change)),
                List.of(
                        CellFormats.withInterval(change.ratio()),
                        change.verdict(),
                        change.ratio().note())));
        return table.build();
    }
}
