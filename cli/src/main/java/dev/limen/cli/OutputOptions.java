package dev.limen.cli;

import dev.limen.Workers;
import dev.limen.report.Report;
import dev.limen.study.files.Content;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.Journal;
import dev.limen.study.files.OutputFolder;
import dev.limen.study.files.RunRecord;
import dev.limen.study.files.Table;
import dev.limen.study.jobs.Results;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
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

    private final Set<Path> earlierTables = new HashSet<>();
    private final Inputs inputs = Inputs.passingOver(earlierTables);
    private @Nullable OutputFolder inUse;
    private boolean toldOfWait;

    /** Reads the job's files. Where the results go into a folder of data, the last run's are not taken for data. */
    Inputs inputs() {
        return inputs;
    }

    /** Where the job that is running may keep its progress. */
    Journal journal() {
        return Objects.requireNonNull(inUse).journal();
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
        run(command, defaultFolder, SureTables.of(command.name(), mainFile), job, report);
    }

    /** The same, with all the tables that are sure to be written, so that a clash is refused before a long job. */
    <R extends Results> void run(
            CommandSpec command,
            Path defaultFolder,
            List<String> tables,
            Function<Workers, Done<R>> job,
            Function<R, Report> report) {
        Path path = folder(defaultFolder);
        PrintWriter err = command.commandLine().getErr();
        List<String> expected = new ArrayList<>(tables);
        if (!noReport) {
            expected.add(Report.PAGE);
        }
        List<Path> named = namedPaths(command);
        Table summary;
        List<String> notes;
        try (OutputFolder folder = new OutputFolder(path, () -> tellOfWait(path, err))) {
            inUse = folder;
            earlierTables.addAll(folder.checkFree(command.name(), expected, named));
            Done<R> done;
            try (TerminalProgress progress = new TerminalProgress(command.name(), err)) {
                done = job.apply(new Workers(threads, progress));
            }
            Map<String, Content> files = new LinkedHashMap<>(done.results().files());
            if (!noReport) {
                files.putAll(Content.of(report.apply(done.results()).files(Workers.of(threads))));
            }
            assert files.keySet().containsAll(expected) : expected + " are not all among " + files.keySet();
            // A sweep reads these from the journal, which is gone once the files are written.
            summary = done.results().summary();
            notes = done.results().notes();
            folder.write(done.run(), files, named);
        }
        PrintWriter printer = command.commandLine().getOut();
        TextTable.print(summary, printer);
        notes.forEach(printer::println);
        printer.println("Results: " + (noReport ? path : path.resolve(Report.PAGE)));
    }

    /** The inputs that are known before any is read. */
    private static List<Path> namedPaths(CommandSpec command) {
        return command.positionalParameters().stream()
                .filter(parameter -> parameter.auxiliaryTypes()[0] == Path.class)
                .flatMap(parameter -> parameter.stringValues().stream())
                .map(Path::of)
                .toList();
    }

    private void tellOfWait(Path path, PrintWriter err) {
        if (!toldOfWait) {
            err.println("limen: waiting for another run that is using " + path);
        }
        toldOfWait = true;
    }
}
