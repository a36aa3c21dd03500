package dev.limen.study.files.tabular;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.study.files.internal.Labels;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A line of a file, read as if it were the header.
 *
 * @param positions of the columns, under the names that they are compared by
 */
record Header(RawSheet grid, RawSheet.Line line, Map<String, Integer> positions) {
    /** The position of a name that two columns have. */
    static final int TWICE = -1;

    /** The name of a first column that has none, as R and pandas write it. */
    static final String ROW_NAME = "row_name";

    static Header of(RawSheet grid, RawSheet.Line line) {
        Map<String, Integer> own = new LinkedHashMap<>();
        for (int n = 0; n < line.cells().size(); n++) {
            own.merge(Labels.column(line.cells().get(n)), n, (first, second) -> TWICE);
        }
        own.remove("");
        return new Header(grid, line, own);
    }

    /** By its name, or else by the same letters with other gaps, as "Sub ID" is for subID. */
    static Optional<Integer> find(Map<String, Integer> columns, String name) {
        String letters = letters(name);
        return Optional.ofNullable(columns.get(name))
                .or(() -> columns.entrySet().stream()
                        .filter(column -> letters(column.getKey()).equals(letters))
                        .map(Map.Entry::getValue)
                        .reduce((first, second) -> first.equals(second) ? first : TWICE));
    }

    /** NumPy puts a comment's mark before its header. */
    private static String letters(String name) {
        return name.substring(name.startsWith("#") || name.startsWith("%_") ? 1 : 0)
                .replace("_", "");
    }

    /** Where a column is, if it is there in some spelling. */
    Optional<Integer> find(String typed) {
        return find(positions, Labels.column(typed));
    }

    /** As the user spelt them. */
    List<String> names() {
        return line.cells().stream()
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .toList();
    }

    /** The lines under it, of those at the file's start. */
    List<RawSheet.Line> below() {
        return grid.head().stream()
                .filter(row -> row.number() > line.number() && !row.isBlank() && !row.isComment())
                .toList();
    }

    /** The number of columns, with those that have no name. A row of a sheet may be longer than its header. */
    int width() {
        return below().stream()
                .mapToInt(row -> grid.isText() ? 0 : row.cells().size())
                .reduce(line.cells().size(), Math::max);
    }

    /** What is missing, and what there is. */
    String complaint(List<String> missing) {
        List<String> names = names();
        String found = Labels.nearest(names, missing);
        String start = missing.isEmpty() ? "" : "there is no column " + String.join(", ", missing) + "; ";
        if (found.length() > 5000
                || found.chars().anyMatch(c -> (c < ' ' && c != '\t' && c != '\n') || c == '\uFFFD')) {
            return start
                    + "the file is not UTF-8 text; save it as \"CSV UTF-8\", or give it its own extension, such as .xlsx";
        }
        List<String> parts = new ArrayList<>();
        if (!names.isEmpty()) {
            parts.add("the columns found " + (grid.name().isEmpty() ? "" : "in " + grid.name() + " ") + "are " + found);
        }
        parts.addAll(grid.remarks().stream().limit(10).toList());
        String remedy = line.number() == 0 && names.contains("1")
                ? ". Call them by these numbers"
                : line.hasNumber()
                        ? ". If the table has no header, add " + parameter("no_header")
                                + " and call its columns 1, 2, 3"
                        : ". If one has another name, add " + parameter("column") + " NAME=COL";
        return start
                + (parts.isEmpty() ? "the file is empty" : String.join("; ", parts))
                + (names.isEmpty() ? "" : remedy);
    }
}
