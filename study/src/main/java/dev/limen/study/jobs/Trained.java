package dev.limen.study.jobs;

import dev.limen.Workers;
import dev.limen.hearing.AuditorySimulation;
import dev.limen.hearing.Cohort;
import dev.limen.hearing.Schedule;
import dev.limen.hearing.SessionResult;
import dev.limen.hearing.Subject;
import dev.limen.hearing.Task;
import dev.limen.hearing.sound.FrontEnd;
import dev.limen.psychophysics.Track;
import dev.limen.stats.Estimate;
import dev.limen.study.AuditoryStudy;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.trials.Condition;
import dev.limen.study.trials.TrackNotes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * {@code limen simulate} on an auditory study: simulated listeners of each model, trained under each condition.
 *
 * @param trials a table for each model, if they were asked for
 */
public record Trained(AuditoryStudy study, List<ModelRun> runs, List<Table> trials) implements Results {

    /** One model under one condition, with its cohort's curve. */
    public record ModelRun(String model, String condition, Cohort cohort, List<Cohort.Mean> curve) {
        ModelRun(String model, String condition, Cohort cohort) {
            this(model, condition, cohort, cohort.curve());
        }
    }

    /** What a run is of. */
    public record ModelCase(String model, String condition) {}

    public static Trained of(AuditoryStudy study, Workers workers) {
        return of(study, cases(study), AuditorySimulation.of(study.frontEnd(), study.seed(), workers));
    }

    /** Some of the study's {@link #cases}, with a simulation of its front end and seed. */
    public static Trained of(AuditoryStudy study, List<ModelCase> cases, AuditorySimulation simulation) {
        List<ModelRun> runs = new ArrayList<>();
        for (ModelCase one : cases) {
            Schedule schedule = study.condition(one.condition());
            Cohort cohort = simulation.run(study.model(one.model()), schedule, one.condition(), study.subjects());
            runs.add(new ModelRun(one.model(), one.condition(), cohort));
        }
        return new Trained(study, List.copyOf(runs), List.of());
    }

    /** Every run of a study, in the tables' order. */
    public static List<ModelCase> cases(AuditoryStudy study) {
        return study.models().keySet().stream()
                .flatMap(
                        model -> study.conditions().keySet().stream().map(condition -> new ModelCase(model, condition)))
                .toList();
    }

    /** Also with every trial of the first listeners of each model and condition. */
    public static Trained withTrials(AuditoryStudy study, int participants, Workers workers) {
        List<Table> trials = ListenerTrials.of(study, participants, workers);
        return new Trained(study, of(study, workers).runs(), trials);
    }

    boolean isTest(int day) {
        return day > study.days();
    }

    /** The means of a run for one task, in training or in the test. */
    public List<Cohort.Mean> curve(ModelRun run, Task task, boolean test) {
        return run.curve().stream()
                .filter(mean -> mean.session().discrimination().task().equals(task) && isTest(mean.day()) == test)
                .toList();
    }

    private static List<Object> start(ModelRun run, Schedule.Session session) {
        return List.of(run.model(), session.discrimination().task().label(), session.trials());
    }

    private List<Object> context(ModelRun run, int day, Schedule.Session session) {
        return List.of(session.discrimination().task().unit(), run.condition(), SessionNotes.phase(isTest(day)));
    }

    /** The main table. */
    public Table curves() {
        Table.Builder curves = ResultTable.SIMULATED_CURVES.start();
        for (ModelRun run : runs) {
            for (Cohort.Mean mean : run.curve()) {
                Estimate threshold = mean.threshold().orElse(new Estimate(Double.NaN, Double.NaN));
                curves.row(
                        start(run, mean.session()),
                        List.of(
                                mean.day(),
                                threshold.value(),
                                mean.bound().label(),
                                threshold.se(),
                                mean.n(),
                                mean.bounds()),
                        context(run, mean.day(), mean.session()),
                        List.of(mean.proportionCorrect(), mean.blocks(), mean.blocksWithoutThreshold()),
                        mean.n() == 1 ? SessionNotes.ONE_SUBJECT : mean.n() == 0 ? SessionNotes.NO_THRESHOLD : "");
            }
        }
        return curves.build();
    }

    @Override
    public List<Table> tables() {
        Table.Builder subjects = ResultTable.SUBJECTS.start();
        Table.Builder tracks = ResultTable.TRACKS.start();
        for (ModelRun run : runs) {
            List<Subject> all = run.cohort().subjects();
            for (int n = 0; n < all.size(); n++) {
                for (SessionResult result : all.get(n).sessions()) {
                    subjects.row(
                            start(run, result.session()),
                            List.of(name(run.condition(), n), result.day(), SessionNotes.cells(result.threshold())),
                            context(run, result.day(), result.session()),
                            List.of(
                                    result.proportionCorrect(),
                                    result.blocks().size(),
                                    result.blocksWithoutThreshold()),
                            SessionNotes.of(
                                    result.threshold(),
                                    result.proportionCorrect(),
                                    result.session().discrimination().form().intervals()));
                }
            }
            int trial = 0;
            for (Track.Step step : all.get(0).firstTrack()) {
                tracks.row(
                        run.model(),
                        run.condition(),
                        name(run.condition(), 0),
                        ++trial,
                        step.level(),
                        step.correct() ? 1 : 0,
                        step.reversal() ? 1 : 0);
            }
        }
        return Stream.concat(Stream.of(curves(), subjects.build(), tracks.build()), trials.stream())
                .toList();
    }

    static String name(String condition, int index) {
        return Condition.SIMULATED + "-" + condition + "-" + (index + 1);
    }

    @Override
    public Table summary() {
        boolean tested = study.conditions().values().stream()
                .anyMatch(schedule -> isTest(schedule.days().size()));
        List<Integer> days = new ArrayList<>();
        for (int day = 1; day <= study.days() + 1; day++) {
            if (isTest(day) ? tested : day <= 5 || day == study.days()) {
                days.add(day);
            }
        }
        boolean bounded = runs.stream()
                .flatMap(run -> run.curve().stream())
                .anyMatch(mean -> mean.bounds() > 0 && days.contains(mean.day()));
        Table.Builder table = Table.named(
                "Mean thresholds of simulated listeners",
                List.of("model", "condition", "task", "unit"),
                days.stream().map(day -> isTest(day) ? "test" : "day " + day).toList(),
                bounded ? List.of("note") : List.of());
        for (ModelRun run : runs) {
            for (Task task : study.tasks()) {
                List<String> cells = days.stream()
                        .map(day -> on(run, task, day)
                                .flatMap(Cohort.Mean::threshold)
                                .map(RoundedTables::of)
                                .orElse(""))
                        .toList();
                if (!curve(run, task, false).isEmpty()
                        || !curve(run, task, true).isEmpty()) {
                    table.row(
                            run.model(),
                            run.condition(),
                            task.label(),
                            task.unit(),
                            cells,
                            bounded ? List.of(bounds(run, task, days)) : List.of());
                }
            }
        }
        return table.build();
    }

    /** Which of some days' means are bounds. */
    private String bounds(ModelRun run, Task task, List<Integer> days) {
        return days.stream()
                .flatMap(day -> on(run, task, day).stream())
                .filter(mean -> mean.bounds() > 0)
                .collect(Collectors.groupingBy(
                        Cohort.Mean::bound,
                        TreeMap::new,
                        Collectors.mapping(mean -> Integer.toString(mean.day()), Collectors.joining(", "))))
                .entrySet()
                .stream()
                .map(kind -> kind.getKey().label() + " on day " + kind.getValue())
                .collect(Collectors.joining("; "));
    }

    private Optional<Cohort.Mean> on(ModelRun run, Task task, int day) {
        return curve(run, task, isTest(day)).stream()
                .filter(mean -> mean.day() == day)
                .findFirst();
    }

    /** Clearly, and from a day on which it had fewer examples than features. */
    private boolean getsWorse(ModelRun run) {
        for (Task task : study.tasks()) {
            List<Cohort.Mean> days = curve(run, task, false);
            long examples = study.model(run.model()).priorTrials(task);
            for (int n = 1;
                    n < days.size()
                            && examples < FrontEnd.CHANNELS + study.frontEnd().intervalBins();
                    n++) {
                Optional<Estimate> before = days.get(n - 1).threshold();
                Optional<Estimate> rise = days.get(n).threshold().flatMap(after -> before.map(after::minus));
                if (rise.filter(change -> change.value() > 2 * change.se()).isPresent()) {
                    return true;
                }
                examples += days.get(n - 1).session().trials();
            }
        }
        return false;
    }

    @Override
    public List<String> notes() {
        List<Cohort.Mean> means =
                runs.stream().flatMap(run -> run.curve().stream()).toList();
        long blocks = means.stream().mapToLong(Cohort.Mean::blocks).sum();
        long without =
                means.stream().mapToLong(Cohort.Mean::blocksWithoutThreshold).sum();
        List<String> notes = new ArrayList<>(SoundNotes.of(study, study.models()));
        notes.add(TrackNotes.tooFewReversals(without, blocks));
        notes.addAll(TrackNotes.bounds(runs.stream()
                .flatMap(run -> run.cohort().subjects().stream())
                .flatMap(subject -> subject.sessions().stream())
                .flatMap(result -> result.threshold().stream())
                .toList()));
        if (runs.stream().anyMatch(this::getsWorse)) {
            notes.add(
                    "A threshold rises over some days. The model does that while its total number of trials is near its "
                            + (FrontEnd.CHANNELS + study.frontEnd().intervalBins())
                            + " features, where it fits the noise; more prior trials (n_t, n_f) take it past that.");
        }
        if (!trials.isEmpty()) {
            notes.add(ListenerTrials.note(study, trials));
        }
        return notes;
    }
}
