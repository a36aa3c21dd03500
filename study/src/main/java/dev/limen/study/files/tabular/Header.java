package dev.limen.study.files.tabular;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.study.files.internal.Labels;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A line of a file, read as if it were the header.
 *
 * @param positions of the columns, under the names that they are compared by and any that they are mapped to
 * @param missing the columns wanted that it lacks, under the names sought
 */
record Header(RawSheet grid, RawSheet.Line line, Map<String, Integer> positions, List<String> missing) {
    /** The position of a name that two columns have. */
    static final int TWICE = -1;

    /** The line of a grid that lacks the fewest columns, and of those the first that is more than a title. */
    static Optional<Header> best(RawSheet grid, Collection<String> required, Map<String, String> mapped) {
        Header best = null;
        for (RawSheet.Line line : grid.head()) {
            Header header = of(grid, line, required, mapped);
            if (header.missing().isEmpty()) {
                return Optional.of(header);
            }
            best = best == null || order().compare(header, best) < 0 ? header : best;
        }
        return Optional.ofNullable(best);
    }

    /** The likeliest header first. */
    static Comparator<Header> order() {
        return Comparator.comparingInt((Header header) -> header.missing().size())
                .thenComparing(header -> header.names().stream().anyMatch(name -> !Double.isNaN(Numbers.parse(name))))
                .thenComparingInt(header -> -Math.min(2, header.names().size()));
    }

    private static Header of(
            RawSheet grid, RawSheet.Line line, Collection<String> required, Map<String, String> mapped) {
        Map<String, Integer> own = new LinkedHashMap<>();
        for (int n = 0; n < line.cells().size(); n++) {
            own.merge(Labels.column(line.cells().get(n)), n, (first, second) -> TWICE);
        }
        own.remove("");
        Map<String, Integer> positions = new LinkedHashMap<>(own);
        required.forEach(name -> find(own, name).ifPresent(position -> positions.put(name, position)));
        mapped.forEach((name, theirs) ->
                find(own, Labels.column(theirs)).ifPresent(position -> positions.put(name, position)));
        List<String> missing = required.stream()
                .filter(name -> !positions.containsKey(name))
                .map(name -> mapped.containsKey(name) ? mapped.get(name) + " (for " + name + ")" : name)
                .toList();
        return new Header(grid, line, positions, missing);
    }

    /** By its name, or else by the same letters with other gaps, as "Sub ID" is for subID. */
    private static Optional<Integer> find(Map<String, Integer> own, String name) {
        String letters = name.replace("_", "");
        return Optional.ofNullable(own.get(name))
                .or(() -> own.entrySet().stream()
                        .filter(column -> column.getKey().replace("_", "").equals(letters))
                        .map(Map.Entry::getValue)
                        .reduce((first, second) -> TWICE));
    }

    /** Where a column is, if it is there in some spelling. */
    Optional<Integer> find(String name) {
        return find(positions, name);
    }

    /** Whether a column is there under a name of the user's. */
    boolean has(String typed) {
        return find(Labels.column(typed)).isPresent();
    }

    /** As the user spelt them. */
    List<String> names() {
        return line.cells().stream()
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .toList();
    }

    /** What is missing, and what there is. */
    String complaint() {
        String found = String.join(", ", names().subList(0, Math.min(100, names().size())));
        String start = "there is no column " + String.join(", ", missing) + "; ";
        if (found.length() > 5000
                || found.chars().anyMatch(c -> (c < ' ' && c != '\t' && c != '\n') || c == '\uFFFD')) {
            return start
                    + "the file is not UTF-8 text; save it as \"CSV UTF-8\", or give it its own extension, such as .xlsx";
        }
        List<String> parts = new ArrayList<>();
        if (!found.isEmpty()) {
            parts.add("the columns found " + (grid.name().isEmpty() ? "" : "in " + grid.name() + " ") + "are " + found
                    + (names().size() > 100 ? " and more" : ""));
        }
        parts.addAll(grid.remarks().stream().limit(10).toList());
        return start
                + (parts.isEmpty() ? "the file is empty" : String.join("; ", parts))
                + (found.isEmpty() ? "" : ". If one has another name, add " + parameter("column") + " NAME=COL");
    }
}
