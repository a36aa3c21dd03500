package dev.limen.cli;

import dev.limen.Workers;
import dev.limen.report.Report;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.RunRecord;
import dev.limen.study.jobs.Results;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options of every command that reads a study. */
final class StudyOptions {
    @Parameters(index = "0", paramLabel = "STUDY", description = "The study file (TOML).")
    private Path file = Path.of("");

    @Option(names = "--seed", paramLabel = "N", description = "Use this seed in place of the study's.")
    private @Nullable Long seed;

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description = "Override a study key, such as stimuli.contrast=0.2. May be repeated.")
    private List<String> overrides = new ArrayList<>();

    @Mixin
    private OutputOptions output = new OutputOptions();

    /** A job on a study, which reads any further files through {@code inputs}. */
    interface Job<R> {
        R run(VisualStudy study, Inputs inputs, Workers workers);
    }

    /** Reads the study and runs a job on it. {@code options} are the command's own, for the record. */
    <R extends Results> void run(
            CommandSpec command, String mainFile, Map<String, Object> options, Job<R> job, Function<R, Report> report) {
        List<String> settings = new ArrayList<>(overrides);
        if (seed != null) {
            settings.add("seed=" + seed);
        }
        String name = String.valueOf(file.getFileName()).replaceFirst("\\.toml$", "");
        output.run(
                command,
                file.resolveSibling(name + "-results").resolve(command.name()),
                mainFile,
                workers -> {
                    Inputs inputs = new Inputs();
                    VisualStudy study = VisualStudy.read(file, settings, inputs, workers);
                    R results = job.run(study, inputs, workers);
                    return new OutputOptions.Done<>(
                            results,
                            new RunRecord(command.name(), study.seed(), options, study.resolved(), inputs.hashes()));
                },
                report);
    }
}
