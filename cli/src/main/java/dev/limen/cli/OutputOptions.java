package dev.limen.cli;

import dev.limen.Workers;
import dev.limen.report.Report;
import dev.limen.study.files.Content;
import dev.limen.study.files.Journal;
import dev.limen.study.files.OutputFolder;
import dev.limen.study.files.RunRecord;
import dev.limen.study.jobs.Results;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The options of every command that writes results, and the course of such a run. */
final class OutputOptions {
    @Option(
            names = "--out",
            paramLabel = "DIR",
            description =
                    "Folder for the results (default: NAME-results/COMMAND, beside the study NAME.toml if there is one).")
    private @Nullable Path out;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "Threads to use (default: all). No result depends on it.")
    private int threads = Workers.all().threads();

    @Option(names = "--no-report", description = "Write the tables and run.json, without report.html and figures.")
    private boolean noReport;

    private @Nullable Journal journal;

    /** Where the job that is running may keep its progress. */
    Journal journal() {
        return Objects.requireNonNull(journal);
    }

    int threads() {
        return threads;
    }

    /** A job's results, with what it takes to repeat them. */
    record Done<R extends Results>(R results, RunRecord run) {}

    /** NAME-results/COMMAND beside an input, whose NAME leaves out an extension that matches a pattern. */
    static Path beside(Path input, String extension, CommandSpec command) {
        String name = String.valueOf(input.getFileName()).replaceFirst(extension, "");
        return input.resolveSibling(name + "-results").resolve(command.name());
    }

    /** Where the results go. */
    Path folder(Path defaultFolder) {
        return out == null ? defaultFolder : out;
    }

    /** Checks the folder, runs the job, writes its files and prints its summary. */
    <R extends Results> void run(
            CommandSpec command,
            Path defaultFolder,
            String mainFile,
            Function<Workers, Done<R>> job,
            Function<R, Report> report) {
        Path path = folder(defaultFolder);
        OutputFolder folder = OutputFolder.at(path);
        folder.checkFree(noReport ? List.of(mainFile) : List.of(mainFile, Report.PAGE));
        Journal progressFile = new Journal(path);
        journal = progressFile;
        Done<R> done;
        try (TerminalProgress progress =
                new TerminalProgress(command.name(), command.commandLine().getErr())) {
            done = job.apply(new Workers(threads, progress));
        }
        Map<String, Content> files = new LinkedHashMap<>(done.results().files());
        if (!noReport) {
            files.putAll(Content.of(report.apply(done.results()).files(Workers.of(threads))));
        }
        folder.write(done.run(), files);

        PrintWriter printer = command.commandLine().getOut();
        TextTable.print(done.results().summary(), printer);
        done.results().notes().forEach(printer::println);
        printer.println("Results: " + (noReport ? path : path.resolve(Report.PAGE)));
        progressFile.discard();
    }
}
