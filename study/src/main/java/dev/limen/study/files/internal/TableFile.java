package dev.limen.study.files.internal;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.limen.study.files.Content;
import dev.limen.study.files.Table;
import dev.limen.study.files.TableColumn;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * A table as UTF-8 CSV, with the same bytes on every platform.
 *
 * @param rows hands over the rows one by one, so that a large table is never held whole
 */
public record TableFile(String name, List<TableColumn> schema, Consumer<Consumer<List<Object>>> rows)
        implements Content {
    private static final int DIGITS = 9;

    /** Text that a spreadsheet would run. Plain numbers, such as an identity named -45, are safe. */
    private static final Pattern FORMULA = Pattern.compile("(?![+-]\\d+(\\.\\d+)?$)'*[=+\\-@\\t\\r].*", Pattern.DOTALL);

    @Override
    public void writeTo(OutputStream stream) throws IOException {
        CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(stream);
        csv.writeRecord(schema.stream().map(column -> guard(column.name())).toList());
        String[] fields = new String[schema.size()];
        Object[] above = new Object[fields.length];
        rows.accept(row -> {
            for (int c = 0; c < fields.length; c++) {
                Object cell = row.get(c);
                // Rounding is slow, and most cells repeat the one above.
                if (!cell.equals(above[c])) {
                    fields[c] = cell instanceof String label ? guard(label) : Table.format(cell, DIGITS);
                    above[c] = cell;
                }
            }
            csv.writeRecord(fields);
        });
        csv.flush();
    }

    /** The whole table, in memory. */
    public Table table() {
        List<List<Object>> all = new ArrayList<>();
        rows.accept(row -> all.add(List.copyOf(row)));
        return new Table(name, schema, all);
    }

    static String guard(String label) {
        boolean plain = label.isEmpty() || Character.isLetterOrDigit(label.charAt(0));
        return !plain && FORMULA.matcher(label).matches() ? "'" + label : label;
    }

    /** A label as it was before {@link #writeTo} put an apostrophe in front to keep it text. */
    static String unguard(String field) {
        return field.startsWith("'") && FORMULA.matcher(field.substring(1)).matches() ? field.substring(1) : field;
    }
}
