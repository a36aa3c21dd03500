package dev.limen.commands;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.hearing.sound.FrontEnd;
import dev.limen.internal.Checks;
import dev.limen.lab.export.ExportReport;
import dev.limen.lab.export.Exported;
import dev.limen.lab.export.Recording;
import dev.limen.lab.store.StoredStudy;
import dev.limen.psychophysics.Movement;
import dev.limen.psychophysics.PsychometricFit.Shared;
import dev.limen.psychophysics.PsychometricModel;
import dev.limen.report.AuditoryPaperReport;
import dev.limen.report.FacesReport;
import dev.limen.report.LearningReport;
import dev.limen.report.PsychometricReport;
import dev.limen.report.SpectrogramReport;
import dev.limen.study.StudySource;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.Journal;
import dev.limen.study.files.RunRecord;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.files.sound.SoundFiles;
import dev.limen.study.jobs.LearningCurves;
import dev.limen.study.jobs.Psychometric;
import dev.limen.study.jobs.SpectrogramResults;
import dev.limen.study.jobs.TableAsRead;
import dev.limen.study.learning.Learned;
import dev.limen.study.learning.SessionMeasure;
import dev.limen.study.learning.TrainingColumns;
import dev.limen.study.papers.ReproducedAuditory;
import dev.limen.study.papers.ReproducedFaces;
import dev.limen.study.planning.Runner;
import dev.limen.study.trials.ResponseColumns;
import dev.limen.study.trials.ResponseGroups;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Chooses the job for a request. */
record CommandJobs(Request request, Workers workers, Inputs inputs, Supplier<Journal> journal, Runner runner) {
    CommandJob choose() {
        return switch (request.command()) {
            case SPECTROGRAM -> spectrogram();
            case PSYCHOMETRIC -> psychometric();
            case LEARNING -> learning();
            case TABLE -> table();
            case EXPORT -> export();
            case REPRODUCE -> reproduce();
            default -> new StudyJobs(request, workers, inputs, journal, runner).choose();
        };
    }

    private CommandJob spectrogram() {
        int bins =
                request.find("bins", Integer.class).orElse(FrontEnd.standard().intervalBins());
        boolean hairCell = request.has("hair_cell");
        FrontEnd frontEnd = InvalidInputException.naming(parameter("bins"), () -> new FrontEnd(bins, hairCell));
        return CommandJob.of(
                List.of(ResultTable.PROFILE),
                () -> SpectrogramResults.of(SoundFiles.read(request.get("sound", Path.class), inputs), frontEnd),
                SpectrogramReport::of,
                heard -> request.runRecord(0, Map.of("bins", bins, "hair_cell", hairCell), Map.of(), inputs.hashes()));
    }

    private long seed() {
        return request.find("seed", Long.class).orElse(1L);
    }

    private RunRecord run(long seed) {
        return request.runRecord(seed, Map.of(), Map.of(), inputs.hashes());
    }

    private CommandJob psychometric() {
        PsychometricModel model = DataRequests.model(request);
        ResponseColumns columns = DataRequests.columns(request);
        Supplier<ResponseGroups> groups = () -> ResponseGroups.read(
                DataRequests.files(request),
                columns,
                request.list("order", String.class),
                model.isLogarithmic(),
                inputs);

        if (request.has("over")) {
            return CommandJob.of(
                    List.of(ResultTable.LEARNING_CURVES),
                    () -> LearningCurves.of(
                            groups.get(), model, request.find("movement", Movement.class), seed(), workers),
                    PsychometricReport::of,
                    curves -> run(seed()));
        }
        Set<Shared> shared = Set.copyOf(request.list("share", Shared.class));
        return CommandJob.of(
                List.of(ResultTable.FUNCTIONS),
                () -> Psychometric.of(groups.get(), model, shared, seed(), workers),
                PsychometricReport::of,
                fits -> run(seed()));
    }

    private CommandJob learning() {
        TrainingColumns columns = LearningRequests.columns(request);
        SessionMeasure measure = LearningRequests.measure(request, seed());
        Learned.LearningChoices choices = new Learned.LearningChoices(
                request.find("better", Learned.Better.class), request.find("trained", String.class), seed());
        return CommandJob.of(
                Learned.TABLES,
                () -> Learned.of(DataRequests.files(request), columns, measure, choices, inputs, workers),
                LearningReport::of,
                learned -> run(seed()));
    }

    private CommandJob table() {
        return CommandJob.of(
                List.of(ResultTable.AS_READ),
                () -> TableAsRead.of(DataRequests.files(request), request.list("select", String.class), inputs),
                table -> {
                    throw new IllegalStateException("table makes no report");
                },
                table -> run(0));
    }

    private CommandJob export() {
        return new CommandJob(List.of(ResultTable.RECORDED_VISUAL_TRIALS, ResultTable.PARTICIPANTS), () -> {
            boolean withoutFlagged = request.has("without_flagged");
            boolean replay = !request.has("no_replay");
            Recording recording = Recording.read(request.get("database", Path.class), withoutFlagged, workers);
            // These never come from the database's own study, so that opening a database never runs a jar.
            Optional<VisualStudy> others = request.find("observers", Path.class)
                    .map(file -> StudySource.read(file, List.of(), inputs).visual(workers));
            Exported exported = Exported.of(recording, replay, others, request.has("noise"), request.folder(), workers);
            StoredStudy study = recording.study();
            Map<String, String> hashes = new TreeMap<>();
            study.files().forEach((path, bytes) -> hashes.put(path.toString(), Inputs.sha256(bytes)));
            Map<String, Object> options = new TreeMap<>(
                    Map.of("set", study.overrides(), "without_flagged", withoutFlagged, "replay", replay));
            others.ifPresent(unused -> options.put("observer_inputs", inputs.hashes()));
            RunRecord run = request.runRecord(study.experiment().study().seed(), options, study.settings(), hashes);
            return new CommandJob.Finished(exported, () -> ExportReport.of(exported), run);
        });
    }

    private CommandJob reproduce() {
        boolean faces = Checks.indexOf("paper", request.get("paper", String.class), Command.PAPERS) == 0;
        request.refuse("is for the other paper; leave it out", faces ? "set" : "trials");
        if (faces) {
            long trials = request.find("trials", Long.class).orElse(1_000_000L);
            return CommandJob.of(
                    List.of(ResultTable.CLAIMS, ResultTable.PAPER_PARTICIPANTS),
                    () -> ReproducedFaces.of(seed(), trials, workers),
                    FacesReport::of,
                    paper -> request.runRecord(seed(), Map.of("trials", trials), Map.of(), Map.of()));
        }
        return CommandJob.of(
                Stream.concat(
                                Stream.of(ResultTable.CLAIMS, ResultTable.OPEN_CHOICES, ResultTable.RECOVERY),
                                StudyJobs.AUDITORY_FIT.stream())
                        .toList(),
                () -> ReproducedAuditory.of(seed(), request.list("set", String.class), workers, journal.get()),
                AuditoryPaperReport::of,
                paper -> request.runRecord(seed(), Map.of(), Map.of(), Map.of()));
    }
}
