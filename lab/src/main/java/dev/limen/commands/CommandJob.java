package dev.limen.commands;

import dev.limen.report.Report;
import dev.limen.study.files.RunRecord;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.jobs.Results;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The work that a request asks for, not yet started.
 *
 * @param certain the tables that it writes whatever the data, so that a clash with one is refused before a long run
 */
record CommandJob(List<ResultTable> certain, Supplier<Finished> work) {
    record Finished(Results results, Supplier<Report> report, RunRecord run) {}

    static <R extends Results> CommandJob of(
            List<ResultTable> certain, Supplier<R> work, Function<R, Report> report, Function<R, RunRecord> run) {
        return new CommandJob(certain, () -> {
            R results = work.get();
            return new Finished(results, () -> report.apply(results), run.apply(results));
        });
    }
}
