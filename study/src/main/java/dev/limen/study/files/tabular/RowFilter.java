package dev.limen.study.files.tabular;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.study.files.internal.Labels;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps the rows that have one of some values in a column, or that lack a value, and counts the others. */
final class RowFilter {
    private static final Pattern TEST = Pattern.compile("([^=]*?[^=!\\s])\\s*(!=|==?)(.*)", Pattern.DOTALL);

    private final String column;
    private final boolean wanted;
    private final List<String> values = new ArrayList<>();
    private final List<String> typed = new ArrayList<>();
    private long dropped;

    private RowFilter(String column, boolean wanted) {
        this.column = column;
        this.wanted = wanted;
    }

    /** No cell equals two values, so several for one column are taken as alternatives. */
    static List<RowFilter> of(List<String> tests) {
        Map<String, RowFilter> filters = new LinkedHashMap<>();
        for (String test : tests) {
            Matcher parts = TEST.matcher(test);
            if (!parts.matches()) {
                throw new InvalidInputException(
                        parameter("where") + " " + test + ": write COL=VALUE or COL!=VALUE, such as rt!=-1");
            }
            String column = Labels.column(parts.group(1));
            boolean wanted = !parts.group(2).equals("!=");
            String value = Labels.clean(parts.group(3));
            RowFilter filter = filters.computeIfAbsent(wanted + column, unseen -> new RowFilter(column, wanted));
            filter.values.add(value);
            filter.typed.add(test);
        }
        return List.copyOf(filters.values());
    }

    String column() {
        return column;
    }

    boolean keeps(Row row) {
        boolean keep = matches(row) == wanted;
        dropped += keep ? 0 : 1;
        return keep;
    }

    private boolean matches(Row row) {
        for (String value : values) {
            // The words for "no value" may be a real name, as a mask's None is, so only these two stand for them all.
            boolean missing = value.isEmpty() || value.equals("NA");
            if (missing ? row.isMissing(column) : row.holds(column, value)) {
                return true;
            }
        }
        return false;
    }

    /** Also when it dropped nothing, which is the sign of a mistyped value. */
    String note() {
        return "Rows left out by " + parameter("where") + " " + String.join(", ", typed) + ": " + dropped + ".";
    }
}
