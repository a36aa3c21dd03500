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

/** Keeps the rows that have one of some values in a column, lack a value, or are within a limit, and counts the others. */
final class RowFilter {
    private static final Pattern TEST = Pattern.compile("([^=]*?[^=!<>\\s])\\s*(!=|==?|[<>]=?)(.*)", Pattern.DOTALL);

    private final String column;
    private final String operator;
    private final double limit;
    private final List<String> values = new ArrayList<>();
    private final List<String> typed = new ArrayList<>();
    private long dropped;

    private RowFilter(String column, String operator, double limit) {
        this.column = column;
        this.operator = operator;
        this.limit = limit;
    }

    /** No cell equals two values, so several for one column are taken as alternatives. */
    static List<RowFilter> of(List<String> tests) {
        Map<String, RowFilter> filters = new LinkedHashMap<>();
        for (String test : tests) {
            Matcher parts = TEST.matcher(test);
            if (!parts.matches()) {
                throw new InvalidInputException(parameter("where") + " " + test
                        + ": write COL=VALUE, COL!=VALUE, COL<NUMBER or COL>NUMBER, in quotes, such as \"rt>0.2\"");
            }
            String column = Labels.column(parts.group(1));
            String operator = parts.group(2).replace("==", "=");
            String value = Labels.clean(parts.group(3));
            boolean isRange = operator.startsWith("<") || operator.startsWith(">");
            double limit = Numbers.parse(value);
            if (isRange && (Double.isNaN(limit) || value.contains(","))) {
                throw new InvalidInputException(
                        parameter("where") + " " + test + ": " + operator + " needs a number, such as 0.2 or 1500");
            }
            RowFilter filter = filters.computeIfAbsent(
                    isRange ? test : operator + column, unseen -> new RowFilter(column, operator, limit));
            filter.values.add(value);
            filter.typed.add(test);
        }
        return List.copyOf(filters.values());
    }

    String column() {
        return column;
    }

    boolean keeps(Row row) {
        boolean keep = switch (operator) {
            case "=" -> matches(row);
            case "!=" -> !matches(row);
            default -> !row.isMissing(column) && isWithin(row.number(column));
        };
        dropped += keep ? 0 : 1;
        return keep;
    }

    private boolean isWithin(double number) {
        return number == limit ? operator.endsWith("=") : (number < limit) == operator.startsWith("<");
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
