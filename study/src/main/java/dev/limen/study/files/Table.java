package dev.limen.study.files;

import dev.limen.InvalidInputException;
import dev.limen.internal.Checks;
import dev.limen.stats.Estimate;
import dev.limen.stats.Measure;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.files.internal.TableFile;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * A tidy table of results. A cell is text or a number. A number that is not finite stands for "no value" and is
 * written as an empty cell; the row's note then gives the reason.
 */
public record Table(String name, List<TableColumn> schema, List<List<Object>> rows) {
    /** Enough for any number to be read back as it was. */
    public static final int ALL_DIGITS = 17;

    public Table {
        schema = List.copyOf(schema);
        rows = List.copyOf(rows);
    }

    /** The columns' names. */
    public List<String> columns() {
        return schema.stream().map(TableColumn::name).toList();
    }

    /**
     * A column of integers or numbers, with NaN for an empty cell.
     *
     * @throws InvalidInputException if there is no such column, or it holds text
     */
    public double[] numbers(String column) {
        int at = Checks.indexOf("column", column, columns());
        if (schema.get(at).type() == TableColumn.Type.TEXT) {
            throw new InvalidInputException("column " + column + " holds text; read it with texts");
        }
        double[] numbers = new double[rows.size()];
        for (int n = 0; n < numbers.length; n++) {
            numbers[n] = number(rows.get(n).get(at));
        }
        return numbers;
    }

    private static double number(Object cell) {
        double value = cell instanceof Number number
                ? number.doubleValue()
                : cell.equals("") ? Double.NaN : Double.parseDouble(cell.toString());
        return Double.isFinite(value) ? value : Double.NaN;
    }

    /**
     * Any column as text.
     *
     * @throws InvalidInputException if there is no such column
     */
    public List<String> texts(String column) {
        int at = Checks.indexOf("column", column, columns());
        return rows.stream().map(row -> format(row.get(at), ALL_DIGITS)).toList();
    }

    /**
     * A column as the places of its texts in a list, which this fills. That is quick to hand to another language.
     *
     * @throws InvalidInputException if there is no such column
     * @hidden
     */
    public int[] codes(String column, List<String> labels) {
        int at = Checks.indexOf("column", column, columns());
        Map<Object, Integer> places = new HashMap<>();
        Function<Object, Integer> place = cell -> {
            labels.add(format(cell, ALL_DIGITS));
            return labels.size() - 1;
        };
        int[] codes = new int[rows.size()];
        for (int n = 0; n < codes.length; n++) {
            codes[n] = places.computeIfAbsent(rows.get(n).get(at), place);
        }
        return codes;
    }

    /**
     * Starts a table that is only shown, such as a summary; its columns take their types from its cells. A table that is written starts from its {@link ResultTable}. Here and in {@link Builder#row}, a list stands for its elements, a measure for its value and limits, and an estimate for its value and error.
     */
    public static Builder named(String name, Object... columns) {
        return new Builder(
                name,
                flatten(columns).stream()
                        .map(column -> TableColumn.holding(column.toString(), List.of()))
                        .toList(),
                false);
    }

    /** Collects rows. */
    public static final class Builder {
        private final String name;
        private final List<TableColumn> schema;
        private final boolean declared;
        private final List<List<Object>> rows = new ArrayList<>();

        public Builder(String name, List<TableColumn> schema, boolean declared) {
            this.name = name;
            this.schema = schema;
            this.declared = declared;
        }

        public void row(Object... cells) {
            List<Object> row = flatten(cells);
            boolean fits = row.size() == schema.size();
            for (int c = 0; declared && fits && c < row.size(); c++) {
                fits = schema.get(c).accepts(row.get(c));
            }
            if (!fits) {
                throw new IllegalArgumentException(row + " does not fit " + name + ", with " + schema);
            }
            rows.add(row);
        }

        public Table build() {
            return new Table(
                    name,
                    declared
                            ? schema
                            : IntStream.range(0, schema.size())
                                    .mapToObj(this::inferred)
                                    .toList(),
                    rows);
        }

        private TableColumn inferred(int column) {
            return TableColumn.holding(
                    schema.get(column).name(),
                    rows.stream().map(row -> row.get(column)).toList());
        }
    }

    private static List<Object> flatten(Object... cells) {
        List<Object> flat = new ArrayList<>(cells.length);
        for (Object cell : cells) {
            if (cell instanceof List<?> several) {
                flat.addAll(flatten(several.toArray()));
            } else if (cell instanceof Measure measure) {
                flat.addAll(flatten(measure.value(), measure.lower(), measure.upper()));
            } else if (cell instanceof Estimate estimate) {
                flat.addAll(List.of(estimate.value(), estimate.se()));
            } else {
                flat.add(cell instanceof OptionalDouble number ? number.orElse(Double.NaN) : cell);
            }
        }
        return List.copyOf(flat);
    }

    public Table renamed(String value) {
        return new Table(value, schema, rows);
    }

    public String fileName() {
        return name + ".csv";
    }

    public Content csv() {
        return new TableFile(name, schema, rows::forEach);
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
}
