package dev.limen.cli;

import dev.limen.Workers;
import dev.limen.report.Report;
import dev.limen.study.VisualStudy;
import dev.limen.study.jobs.Results;
import dev.limen.study.trials.Trials;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options of every command that reads participants' trials. */
final class DataOptions {
    @Parameters(index = "1..*", arity = "1..*", paramLabel = "DATA", description = "CSV files of trials.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = "--by",
            split = ",",
            paramLabel = "COLUMN",
            description = "Further condition columns to keep apart, such as fixation.")
    private List<String> by = new ArrayList<>();

    @Mixin
    private StudyOptions options = new StudyOptions();

    /** A job on a study and its trials. */
    interface Job<R> {
        R run(VisualStudy study, Trials trials, Workers workers);
    }

    <R extends Results> void run(CommandSpec command, String mainFile, Job<R> job, Function<R, Report> report) {
        options.run(
                command,
                mainFile,
                Map.of("data", files.stream().map(Path::toString).toList(), "by", by),
                (study, inputs, workers) -> job.run(study, Trials.read(study, files, by, inputs), workers),
                report);
    }
}
