package dev.limen.study.files;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * A tidy table of results. A cell is text or a number. A number that is not finite stands for "no value" and is
 * written as an empty cell; the row's note then gives the reason.
 */
public record Table(String name, List<String> columns, List<List<Object>> rows) {
    /** Enough for any number to be read back as it was. */
    public static final int ALL_DIGITS = 17;

    private static final int CSV_DIGITS = 9;

    /** Text that a spreadsheet would run. Plain numbers, such as an identity named -45, are safe. */
    private static final Pattern FORMULA = Pattern.compile("(?![+-]\\d+(\\.\\d+)?$)'*[=+\\-@\\t\\r].*", Pattern.DOTALL);

    public Table {
        columns = List.copyOf(columns);
        rows = List.copyOf(rows);
    }

    /** Starts a table. Here and in {@link Builder#row}, a list stands for its elements. */
    public static Builder named(String name, Object... columns) {
        return new Builder(name, flatten(columns).stream().map(Object::toString).toList());
    }

    /** Collects rows. */
    public static final class Builder {
        private final String name;
        private final List<String> columns;
        private final List<List<Object>> rows = new ArrayList<>();

        private Builder(String name, List<String> columns) {
            this.name = name;
            this.columns = columns;
        }

        public void row(Object... cells) {
            List<Object> row = flatten(cells);
            if (row.size() != columns.size()) {
                throw new IllegalArgumentException(row + " does not fit " + columns);
            }
            rows.add(row);
        }

        public Table build() {
            return new Table(name, columns, rows);
        }
    }

    private static List<Object> flatten(Object... cells) {
        List<Object> flat = new ArrayList<>(cells.length);
        for (Object cell : cells) {
            if (cell instanceof List<?> several) {
                flat.addAll(flatten(several.toArray()));
            } else {
                flat.add(cell);
            }
        }
        return List.copyOf(flat);
    }

    public Table renamed(String value) {
        return new Table(value, columns, rows);
    }

    public String fileName() {
        return name + ".csv";
    }

    /** UTF-8, with the same bytes on every platform. */
    public Content csv() {
        return csv(columns, rows::forEach);
    }

    /** The same for a table too large to hold, whose rows are handed over one by one. */
    public static Content csv(List<String> columns, Consumer<Consumer<List<Object>>> rows) {
        return stream -> {
            CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(stream);
            csv.writeRecord(columns.stream().map(Table::guard).toList());
            String[] fields = new String[columns.size()];
            Object[] above = new Object[fields.length];
            rows.accept(row -> {
                for (int c = 0; c < fields.length; c++) {
                    Object cell = row.get(c);
                    // Rounding is slow, and most cells repeat the one above.
                    if (!cell.equals(above[c])) {
                        fields[c] = cell instanceof String label ? guard(label) : format(cell, CSV_DIGITS);
                        above[c] = cell;
                    }
                }
                csv.writeRecord(fields);
            });
            csv.flush();
        };
    }

    /** A cell as text, with a number rounded to some significant digits. */
    public static String format(Object cell, int digits) {
        if (!(cell instanceof Double number)) {
            return cell.toString();
        }
        if (!Double.isFinite(number)) {
            return "";
        }
        BigDecimal rounded =
                new BigDecimal(number).round(new MathContext(digits)).stripTrailingZeros();
        return Math.abs(number) < 1e15 && rounded.scale() < 0 ? rounded.toPlainString() : rounded.toString();
    }

    private static String guard(String label) {
        boolean plain = label.isEmpty() || Character.isLetterOrDigit(label.charAt(0));
        return !plain && FORMULA.matcher(label).matches() ? "'" + label : label;
    }

    /** A label as it was before {@link #csv()} put an apostrophe in front to keep it text. */
    static String unguard(String field) {
        return field.startsWith("'") && FORMULA.matcher(field.substring(1)).matches() ? field.substring(1) : field;
    }
}
