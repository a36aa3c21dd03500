package dev.limen.study.files;

import dev.limen.InvalidInputException;
import dev.limen.study.files.internal.Labels;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Tables of data, and how to read them.
 *
 * @param paths files, or folders of them
 * @param columns the tables' own name for each column that Limen knows by another
 * @param where tests that a row must pass, each {@code COL=VALUE} or {@code COL!=VALUE}
 * @param sheet of a workbook, or the variable of a MAT file, where several have the columns
 * @param subjectPattern where a file's name gives the subject, such as <code>{subject}_*</code>
 */
public record DataFiles(
        List<Path> paths,
        Map<String, String> columns,
        List<String> where,
        Optional<String> sheet,
        Optional<String> subjectPattern) {

    public DataFiles {
        paths = List.copyOf(paths);
        where = List.copyOf(where);
        Map<String, String> byName = new TreeMap<>();
        columns.forEach((name, own) -> {
            if (name.isBlank() || own.isBlank()) {
                throw new InvalidInputException(
                        "\"" + name + "=" + own + "\" maps no column; write two names, as in subject=participant");
            }
            byName.put(Labels.column(name), own);
        });
        columns = Collections.unmodifiableMap(byName);
    }

    public static DataFiles of(List<Path> paths) {
        return new DataFiles(paths, Map.of(), List.of(), Optional.empty(), Optional.empty());
    }

    /** With a study's names for the columns that are not mapped here. */
    public DataFiles orColumns(Map<String, String> others) {
        Map<String, String> all = new LinkedHashMap<>(others);
        all.keySet().removeIf(name -> columns.containsKey(Labels.column(name)));
        all.putAll(columns);
        return new DataFiles(paths, all, where, sheet, subjectPattern);
    }
}
