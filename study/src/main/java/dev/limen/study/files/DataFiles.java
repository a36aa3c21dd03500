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
import java.util.stream.Stream;

/**
 * Tables of data, and how to read them.
 *
 * @param paths files, or folders of them
 * @param columns the tables' own names for each column that Limen knows by another; several are merged
 * @param where tests that a row must pass, such as {@code COL=VALUE}, {@code COL!=VALUE} or {@code COL<NUMBER}
 * @param sheets of a workbook, or variables of a MAT file, where several have the columns; {@code *} is all of them
 * @param namePatterns where the names of a file and its folders give columns, such as <code>{subject}_{day}</code>
 * @param constants columns with one value for every row
 * @param stack the columns whose cells each become a row, with the columns {@code name} and {@code value}
 * @param score how to work out the column {@link #CORRECT}
 */
public record DataFiles(
        List<Path> paths,
        Map<String, List<String>> columns,
        List<String> where,
        List<String> sheets,
        List<String> namePatterns,
        Map<String, String> constants,
        Heading heading,
        List<String> stack,
        Optional<Score> score) {
    /** The column that a {@link Score} makes. */
    public static final String CORRECT = "correct";

    /** How a table's columns are named. */
    public enum Heading {
        /** By a header. */
        NAMES,
        /** By a header that has no cell for the first column, as R writes it. */
        ROW_NAMES,
        /** There is no header, and the columns are 1, 2, 3 and so on. */
        NONE
    }

    /** Two columns that say how many of a row's trials were right. */
    public sealed interface Score {
        /** One trial, which is right if its response equals its key. */
        record ByKey(String response, String key) implements Score {}

        /** A proportion of a number of trials. */
        record ByProportion(String proportion, String total) implements Score {}
    }

    public DataFiles {
        paths = List.copyOf(paths);
        where = List.copyOf(where);
        sheets = List.copyOf(sheets);
        namePatterns = List.copyOf(namePatterns);
        constants = Collections.unmodifiableMap(new TreeMap<>(constants));
        stack = List.copyOf(stack);
        Map<String, List<String>> byName = new TreeMap<>();
        columns.forEach((name, own) -> {
            if (name.isBlank() || own.isEmpty() || own.stream().anyMatch(String::isBlank)) {
                throw new InvalidInputException("\"" + name + "=" + String.join(", ", own)
                        + "\" maps no column; write two names, as in subject=participant");
            }
            byName.merge(
                    Labels.column(name),
                    List.copyOf(own),
                    (some, more) -> Stream.concat(some.stream(), more.stream()).toList());
        });
        columns = Collections.unmodifiableMap(byName);
    }

    /** Tables with a header, and with their rows as they stand. */
    public DataFiles(
            List<Path> paths,
            Map<String, String> columns,
            List<String> where,
            Optional<String> sheet,
            Optional<String> subjectPattern) {
        this(
                paths,
                listed(columns),
                where,
                sheet.stream().toList(),
                subjectPattern.stream().toList(),
                Map.of(),
                Heading.NAMES,
                List.of(),
                Optional.empty());
    }

    public static DataFiles of(List<Path> paths) {
        return new DataFiles(paths, Map.of(), List.of(), Optional.empty(), Optional.empty());
    }

    /** With a study's names for the columns that are not mapped here. */
    public DataFiles orColumns(Map<String, String> others) {
        Map<String, List<String>> all = listed(others);
        all.keySet().removeIf(name -> columns.containsKey(Labels.column(name)));
        all.putAll(columns);
        return new DataFiles(paths, all, where, sheets, namePatterns, constants, heading, stack, score);
    }

    private static Map<String, List<String>> listed(Map<String, String> columns) {
        Map<String, List<String>> lists = new LinkedHashMap<>();
        columns.forEach((name, own) -> lists.put(name, List.of(own)));
        return lists;
    }
}
