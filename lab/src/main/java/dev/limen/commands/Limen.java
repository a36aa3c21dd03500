package dev.limen.commands;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.internal.ParameterNames;
import dev.limen.report.Report;
import dev.limen.study.files.Content;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.Journal;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.OutputFolder;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.files.internal.TableFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Runs any command that gives results, for a visual study or an auditory one. */
public final class Limen {
    private final Request request;
    private final Workers workers;
    private final Caller caller;

    /** Holds the progress of a long run that has no results folder. */
    private @Nullable Path scratch;

    private Limen(Request request, Workers workers, Caller caller) {
        this.request = request;
        this.workers = workers;
        this.caller = caller;
    }

    /**
     * Runs a command. If the request has {@code out}, this also writes the results folder as the command line does,
     * and a long run that was stopped resumes there. Otherwise it leaves no file.
     *
     * @throws InvalidInputException if the request, the study or the data cannot be used
     * @throws UncheckedIOException if the results cannot be written
     */
    public static Outputs run(Request request, Workers workers) {
        return run(request, workers, new Caller() {});
    }

    /**
     * The same, for a program that runs on a cluster or spells parameters in its own way.
     *
     * @throws InvalidInputException if the request, the study or the data cannot be used
     * @throws UncheckedIOException if the results cannot be written
     */
    public static Outputs run(Request request, Workers workers, Caller caller) {
        request.checkComplete();
        Limen run = new Limen(request, workers, caller);
        return request.has("out") ? run.inFolder(request.folder()) : run.inMemory();
    }

    private Outputs inMemory() {
        try {
            CommandJob.Finished done = new CommandJobs(
                            request,
                            workers,
                            Inputs.passingOver(Set.of(), caller.files()),
                            this::scratchJournal,
                            caller.runner())
                    .choose()
                    .work()
                    .get();
            return outputs(done, done.results().files(), report(done));
        } finally {
            if (scratch != null) {
                new Journal(scratch).discard();
                scratch.toFile().delete();
            }
        }
    }

    private Journal scratchJournal() {
        try {
            Path folder = Files.createTempDirectory("limen");
            scratch = folder;
            return new Journal(folder);
        } catch (IOException e) {
            throw new UncheckedIOException("cannot write in the temporary folder: " + e.getMessage(), e);
        }
    }

    private Outputs inFolder(Path path) {
        // Where the results go into a folder of data, the last run's tables must not be read as data.
        Set<Path> earlierTables = new HashSet<>();
        Inputs inputs = Inputs.passingOver(earlierTables, caller.files());
        try (OutputFolder folder = new OutputFolder(path, () -> caller.waitingFor(path))) {
            CommandJob job = new CommandJobs(request, workers, inputs, folder::journal, caller.runner()).choose();
            List<String> expected = new ArrayList<>(
                    job.certain().stream().map(ResultTable::fileName).toList());
            if (request.wantsReport()) {
                expected.add(Report.PAGE);
            }
            earlierTables.addAll(folder.checkFree(request.command().label(), expected, request.inputFiles()));

            CommandJob.Finished done = job.work().get();
            Map<String, Content> files = new LinkedHashMap<>(done.results().files());
            Optional<Report> report = report(done);
            // This comes before writing, which removes the journal that a sweep's results are read from.
            Outputs outputs = outputs(done, files, report);
            report.ifPresent(page -> files.putAll(Content.of(page.files(Workers.of(workers.threads())))));
            assert files.keySet().containsAll(expected) : expected + " are not all among " + files.keySet();
            folder.write(done.run(), files, request.inputFiles());
            return outputs;
        }
    }

    private Optional<Report> report(CommandJob.Finished done) {
        if (!request.wantsReport()) {
            return Optional.empty();
        }
        Report report = done.report().get();
        return Optional.of(new Report(report.title(), spelled(report.paragraphs()), report.tables(), report.figures()));
    }

    private Outputs outputs(CommandJob.Finished done, Map<String, Content> files, Optional<Report> report) {
        List<Table> tables = new ArrayList<>();
        Map<String, Content> kept = new LinkedHashMap<>(caller.needsTables() ? files : Map.of());
        for (Map.Entry<String, Content> file : kept.entrySet()) {
            if (file.getValue() instanceof TableFile csv) {
                Table table = csv.table();
                tables.add(table);
                file.setValue(table.csv());
            }
        }
        return new Outputs(
                List.copyOf(tables),
                Collections.unmodifiableMap(kept),
                done.results().summary(),
                spelled(done.results().notes()),
                done.run(),
                report.map(page -> page::files));
    }

    private List<String> spelled(List<String> sentences) {
        return sentences.stream()
                .map(text -> ParameterNames.spell(text, caller::spell))
                .toList();
    }
}
