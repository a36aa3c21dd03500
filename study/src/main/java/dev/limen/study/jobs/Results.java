package dev.limen.study.jobs;

import dev.limen.study.files.Content;
import dev.limen.study.files.Table;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a job found. */
public interface Results {
    /** The tidy tables, the main one first. */
    List<Table> tables();

    /** A short table for a person to read. */
    Table summary();

    /** What a reader of the numbers should know, a sentence each. */
    default List<String> notes() {
        return List.of();
    }

    /** The files to write, by their paths within the results folder. */
    default Map<String, Content> files() {
        Map<String, Content> files = new LinkedHashMap<>();
        tables().forEach(table -> files.put(table.fileName(), table.csv()));
        return files;
    }
}
