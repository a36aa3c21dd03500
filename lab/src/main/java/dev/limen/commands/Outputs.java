package dev.limen.commands;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.internal.Checks;
import dev.limen.study.files.Content;
import dev.limen.study.files.RunRecord;
import dev.limen.study.files.Table;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a command gave.
 *
 * @param tables the main one first
 * @param files the tables as CSV, and any images and sounds, by their paths within a results folder
 * @param summary a short table for a person to read
 * @param notes what a reader of the numbers should know, a sentence each
 * @param run what it takes to repeat the run
 * @param report empty if the request has {@code no_report}, or the command makes none
 */
public record Outputs(
        List<Table> tables,
        Map<String, Content> files,
        Table summary,
        List<String> notes,
        RunRecord run,
        Optional<ReportFiles> report) {
    /** A report that is not yet drawn. */
    public interface ReportFiles {
        /**
         * Draws report.html and the figures, and gives them by their paths within a results folder.
         *
         * @throws java.io.UncheckedIOException if a figure or the page cannot be made
         */
        Map<String, byte[]> files(Workers workers);
    }

    /**
     * A table by its file's name without ".csv".
     *
     * @throws InvalidInputException if this run gave no such table
     */
    public Table table(String name) {
        return tables.get(
                Checks.indexOf("table", name, tables.stream().map(Table::name).toList()));
    }
}
