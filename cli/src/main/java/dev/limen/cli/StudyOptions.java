package dev.limen.cli;

import dev.limen.Memo;
import dev.limen.Workers;
import dev.limen.report.Report;
import dev.limen.study.AuditoryStudy;
import dev.limen.study.Study;
import dev.limen.study.StudySource;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.Journal;
import dev.limen.study.files.RunRecord;
import dev.limen.study.jobs.Results;
import dev.limen.vision.Simulation;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;

/** The options of every command that reads a study. */
final class StudyOptions {
    @Mixin
    private StudyFileOptions studyFile = new StudyFileOptions();

    @Mixin
    private OutputOptions output = new OutputOptions();

    private @Nullable StudySource source;

    /** A job on a visual study, which reads any further files through {@code inputs}. */
    interface Job<R> {
        R run(VisualStudy study, Inputs inputs, Workers workers);
    }

    /** The same on an auditory study. */
    interface AuditoryJob<R> {
        R run(AuditoryStudy study, Inputs inputs, Workers workers);
    }

    /** A job on a study of either kind, which reads it as often as it needs to. */
    interface Plan<R extends Results> {
        OutputOptions.Done<R> run(StudySource source, Journal journal, Workers workers);
    }

    Memo memo() {
        return output.journal();
    }

    boolean isAuditory() {
        return source().isAuditory();
    }

    /** Runs a job on a visual study. {@code options} are the command's own, for the record. */
    <R extends Results> void run(
            CommandSpec command, String mainFile, Map<String, Object> options, Job<R> job, Function<R, Report> report) {
        if (output.threads() > 1) {
            var unused = CompletableFuture.runAsync(Simulation::warmUp);
        }
        output.run(
                command,
                defaultFolder(command),
                tables(command, mainFile),
                workers -> {
                    VisualStudy study = source().visual(workers);
                    return done(command, study, options, job.run(study, output.inputs(), workers));
                },
                report);
    }

    <R extends Results> void runAuditory(
            CommandSpec command,
            String mainFile,
            Map<String, Object> options,
            AuditoryJob<R> job,
            Function<R, Report> report) {
        output.run(
                command,
                defaultFolder(command),
                tables(command, mainFile),
                workers -> {
                    AuditoryStudy study = source().auditory();
                    return done(command, study, options, job.run(study, output.inputs(), workers));
                },
                report);
    }

    <R extends Results> void runPlan(CommandSpec command, String mainFile, Plan<R> plan, Function<R, Report> report) {
        output.run(
                command,
                defaultFolder(command),
                tables(command, mainFile),
                workers -> plan.run(source(), output.journal(), workers),
                report);
    }

    private List<String> tables(CommandSpec command, String mainFile) {
        return SureTables.of(command.name() + (isAuditory() ? " auditory" : " visual"), mainFile);
    }

    StudySource source() {
        if (source == null) {
            source = StudySource.read(studyFile.file(), studyFile.overrides(), output.inputs());
        }
        return source;
    }

    private Path defaultFolder(CommandSpec command) {
        return OutputOptions.beside(studyFile.file(), "\\.toml$", command);
    }

    <R extends Results> OutputOptions.Done<R> done(
            CommandSpec command, Study study, Map<String, Object> options, R results) {
        return new OutputOptions.Done<>(
                results,
                new RunRecord(
                        command.name(),
                        study.seed(),
                        options,
                        study.resolved(),
                        output.inputs().hashes()));
    }
}
