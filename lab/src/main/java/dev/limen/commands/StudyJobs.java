package dev.limen.commands;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.report.AnalysisReport;
import dev.limen.report.AuditoryFitReport;
import dev.limen.report.FitReport;
import dev.limen.report.LearnerFigures;
import dev.limen.report.PowerReport;
import dev.limen.report.Report;
import dev.limen.report.SimulationReport;
import dev.limen.report.StimulusReport;
import dev.limen.report.SweepReport;
import dev.limen.report.TemplateReport;
import dev.limen.report.ThresholdReport;
import dev.limen.report.TrackingReport;
import dev.limen.report.TrainingReport;
import dev.limen.study.AuditoryStudy;
import dev.limen.study.Study;
import dev.limen.study.StudySource;
import dev.limen.study.Variation;
import dev.limen.study.VisualProtocol;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.Journal;
import dev.limen.study.files.RunRecord;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.jobs.Analysed;
import dev.limen.study.jobs.AuditoryFit;
import dev.limen.study.jobs.Fitted;
import dev.limen.study.jobs.LearnerFitted;
import dev.limen.study.jobs.Pictured;
import dev.limen.study.jobs.Results;
import dev.limen.study.jobs.Simulated;
import dev.limen.study.jobs.Sounded;
import dev.limen.study.jobs.TemplateFitted;
import dev.limen.study.jobs.Thresholds;
import dev.limen.study.jobs.Tracked;
import dev.limen.study.jobs.Trained;
import dev.limen.study.planning.PowerPlan;
import dev.limen.study.planning.Powered;
import dev.limen.study.planning.Runner;
import dev.limen.study.planning.Swept;
import dev.limen.study.trials.DailyThresholds;
import dev.limen.study.trials.Trials;
import dev.limen.vision.Simulation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The jobs of the commands that read a study. This is where a command learns whether it is visual or auditory. */
record StudyJobs(Request request, Workers workers, Inputs inputs, Supplier<Journal> journal, Runner runner) {
    private static final AtomicBoolean WARMED_UP = new AtomicBoolean();
    static final List<ResultTable> AUDITORY_FIT = List.of(
            ResultTable.AUDITORY_PARAMETERS,
            ResultTable.PROFILES,
            ResultTable.AUDITORY_COMPARISON,
            ResultTable.SIMULATED_CURVES,
            ResultTable.SUBJECTS,
            ResultTable.OBSERVED,
            ResultTable.ERRORS,
            ResultTable.ANOVA,
            ResultTable.TUKEY);

    CommandJob choose() {
        List<String> overrides = new ArrayList<>(request.list("set", String.class));
        request.find("seed", Long.class).ifPresent(seed -> overrides.add("seed=" + seed));
        StudySource source = StudySource.read(request.get("study", Path.class), overrides, inputs);
        return source.isAuditory() ? auditory(source) : visual(source);
    }

    private CommandJob visual(StudySource source) {
        return switch (request.command()) {
            case SIMULATE -> simulate(source);
            case THRESHOLD ->
                onVisual(
                        source,
                        List.of(ResultTable.THRESHOLDS),
                        study -> Thresholds.of(study, request.get("pc", Double.class), workers),
                        ThresholdReport::of);
            case STIMULI ->
                onVisual(
                        source,
                        List.of(ResultTable.VISUAL_STIMULI),
                        study -> Pictured.of(source, study, workers),
                        StimulusReport::of);
            case ANALYZE ->
                onVisual(
                        source,
                        List.of(ResultTable.EFFICIENCY, ResultTable.BIAS, ResultTable.TESTS, ResultTable.GROUP),
                        study -> Analysed.of(
                                study, DataRequests.trials(request, study, inputs), request.number("pc"), workers),
                        AnalysisReport::of);
            case FIT ->
                onVisual(
                        source,
                        List.of(ResultTable.VISUAL_PARAMETERS, ResultTable.VISUAL_COMPARISON),
                        study -> fit(source, study),
                        fit -> fit instanceof TemplateFitted model
                                ? TemplateReport.of(model)
                                : fit instanceof LearnerFitted learners
                                        ? LearnerFigures.report(learners)
                                        : FitReport.of((Fitted) fit));
            case TRACK -> {
                TrackJob job = new TrackJob(request, workers);
                yield onVisual(source, job.tables(), study -> job.visual(source, study), job::report);
            }
            case SWEEP -> sweep(source, ResultTable.VISUAL_SWEEP);
            case POWER -> power(source, ResultTable.VISUAL_POWER);
            default -> throw new IllegalStateException(request.command() + " reads no study");
        };
    }

    private CommandJob auditory(StudySource source) {
        if (request.command() == Command.TRACK) {
            TrackJob job = new TrackJob(request, workers);
            return onAuditory(source, job.tables(), job::auditory, job::report);
        }
        refuseVisual("blocks_each", "set the conditions' trials_per_day");
        refuseVisual("by", "to keep groups of listeners apart, name them in a column condition");
        refuseVisual("follow_experiment", "model listeners always follow their schedule");
        refuseVisual("lapse", "leave it out");
        List<String> order = request.list("order", String.class);
        return switch (request.command()) {
            case SIMULATE ->
                onAuditory(
                        source,
                        withTrials(
                                ResultTable.AUDITORY_TRIALS,
                                ResultTable.SIMULATED_CURVES,
                                ResultTable.SUBJECTS,
                                ResultTable.TRACKS),
                        study -> participants() == 0
                                ? Trained.of(study, workers)
                                : Trained.withTrials(study, participants(), workers),
                        TrainingReport::of);
            case STIMULI -> onAuditory(source, List.of(ResultTable.AUDITORY_STIMULI), Sounded::of, StimulusReport::of);
            case ANALYZE -> {
                refuseVisual("pc", "a track has its own point");
                yield onAuditory(
                        source,
                        List.of(
                                ResultTable.SUBJECTS,
                                ResultTable.BLOCKS,
                                ResultTable.MEASURED_CURVES,
                                ResultTable.AUDITORY_LEARNING,
                                ResultTable.SCHEDULES),
                        study -> Tracked.of(
                                DailyThresholds.read(study, DataRequests.files(request), order, inputs), workers),
                        TrackingReport::of);
            }
            case FIT ->
                onAuditory(
                        source,
                        AUDITORY_FIT,
                        study -> AuditoryFit.of(
                                study,
                                DailyThresholds.read(
                                        study, DataRequests.files(request), AuditoryFit.everyDay(study, order), inputs),
                                workers,
                                journal.get()),
                        AuditoryFitReport::of);
            case SWEEP -> sweep(source, ResultTable.AUDITORY_SWEEP);
            case POWER -> power(source, ResultTable.AUDITORY_POWER);
            // Reading the study as a visual one gives the refusal, with the line that says it is not.
            default -> visual(source);
        };
    }

    private void refuseVisual(String name, String remedy) {
        request.refuse("is for visual studies; " + remedy, name);
    }

    private <R extends Results> CommandJob onVisual(
            StudySource source, List<ResultTable> certain, Function<VisualStudy, R> job, Function<R, Report> report) {
        return onVisual(source, certain, Map.of(), job, report);
    }

    private <R extends Results> CommandJob onVisual(
            StudySource source,
            List<ResultTable> certain,
            Map<String, Object> defaults,
            Function<VisualStudy, R> job,
            Function<R, Report> report) {
        if (workers.threads() > 1 && !WARMED_UP.getAndSet(true)) {
            // The JVM compiles the simulation while the inputs are read.
            var unused = CompletableFuture.runAsync(Simulation::warmUp);
        }
        return new CommandJob(certain, () -> {
            VisualStudy study = source.visual(workers);
            CommandJob.Finished done = finish(study, defaults, job, report);
            return learners(source, study).map(own -> own.addedTo(done)).orElse(done);
        });
    }

    private Optional<LearnerJobs> learners(StudySource source, VisualStudy study) {
        return study.learners().map(plan -> new LearnerJobs(source, study, plan, workers));
    }

    private <R extends Results> CommandJob onAuditory(
            StudySource source, List<ResultTable> certain, Function<AuditoryStudy, R> job, Function<R, Report> report) {
        return new CommandJob(certain, () -> finish(source.auditory(), Map.of(), job, report));
    }

    private <S extends Study, R extends Results> CommandJob.Finished finish(
            S study, Map<String, Object> defaults, Function<S, R> job, Function<R, Report> report) {
        R results = job.apply(study);
        return new CommandJob.Finished(results, () -> report.apply(results), runRecord(study, defaults));
    }

    private RunRecord runRecord(Study study, Map<String, Object> defaults) {
        return request.runRecord(study.seed(), defaults, study.resolved(), inputs.hashes());
    }

    private int participants() {
        return request.find("participants", Integer.class).orElse(0);
    }

    private List<ResultTable> withTrials(ResultTable trials, ResultTable... others) {
        return Stream.concat(participants() == 0 ? Stream.empty() : Stream.of(trials), Stream.of(others))
                .toList();
    }

    private CommandJob simulate(StudySource source) {
        List<ResultTable> certain =
                withTrials(ResultTable.VISUAL_TRIALS, ResultTable.PERFORMANCE, ResultTable.CONFUSION);
        if (participants() == 0) {
            request.refuse("needs " + parameter("participants") + " N", "follow_experiment", "blocks_each");
            return onVisual(source, certain, study -> Simulated.of(study, workers), SimulationReport::of);
        }
        if (request.has("follow_experiment") && request.has("blocks_each")) {
            throw new InvalidInputException("[experiment] gives the blocks; leave out " + parameter("blocks_each"));
        }
        int blocks = request.find("blocks_each", Integer.class).orElse(2500);
        boolean follows = request.has("follow_experiment") || (source.needsSessions() && !request.has("blocks_each"));
        return onVisual(
                source,
                certain,
                follows ? Map.of("follow_experiment", true) : Map.of("blocks_each", blocks),
                study -> {
                    if (follows) {
                        VisualProtocol protocol = source.protocol(study);
                        return Simulated.of(study, workers).with(protocol, participants(), workers);
                    }
                    Trials trials = Trials.simulate(study, participants(), blocks, workers);
                    return Simulated.of(study, workers).with(trials);
                },
                SimulationReport::of);
    }

    private Results fit(StudySource source, VisualStudy study) {
        Trials trials = DataRequests.trials(request, study, inputs);
        Optional<LearnerJobs> alone = learners(source, study).filter(own -> own.fitsAlone(trials));
        if (alone.isPresent()) {
            return alone.get().fit(trials);
        }
        return TemplateFitted.suits(study, trials)
                ? TemplateFitted.of(study, trials, workers)
                : Fitted.of(trials.shown(study), trials, workers);
    }

    private CommandJob sweep(StudySource source, ResultTable table) {
        List<Variation> variations =
                request.list("vary", String.class).stream().map(Variation::of).toList();
        return CommandJob.of(
                List.of(table),
                () -> Swept.of(source, variations, journal.get(), runner, workers),
                SweepReport::of,
                swept -> runRecord(swept.study(), Map.of()));
    }

    private CommandJob power(StudySource source, ResultTable table) {
        PowerPlan plan = new PowerPlan(
                request.find("observer", String.class),
                request.list("people", Integer.class),
                request.list("blocks", Integer.class),
                request.find("experiments", Integer.class).map(OptionalInt::of).orElseGet(OptionalInt::empty),
                request.number("spread").orElse(PowerPlan.usual().spread()));
        return CommandJob.of(
                List.of(table),
                () -> Powered.of(source, plan, journal.get(), runner, workers),
                PowerReport::of,
                powered -> runRecord(powered.study(), powered.settings()));
    }
}
