package dev.limen.study.planning;

import dev.limen.stats.Measure;
import dev.limen.stats.internal.Exact;
import dev.limen.study.files.Table;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongFunction;

/**
 * One size of experiment, and its statistical power.
 *
 * @param length each person's blocks, or in an auditory study their days
 * @param power the share of experiments that found the effect, with its interval
 * @param cells its row of power.csv, by column
 */
public record PowerEstimate(int length, int people, Measure power, Map<String, Object> cells) {
    /** From the tables of {@link Experiments}. A number is the mean over the units that have it. */
    static List<PowerEstimate> of(int units, int experiments, LongFunction<Table> tables) {
        Table first = tables.apply(0);
        List<String> columns = first.columns();
        int keys = columns.indexOf(Experiments.FINDINGS.get(0));
        double[][] sums = new double[first.rows().size()][columns.size()];
        double[] squares = new double[sums.length];
        int[][] counts = new int[sums.length][columns.size()];
        for (int unit = 0; unit < units; unit++) {
            List<List<Object>> rows = tables.apply(unit).rows();
            for (int row = 0; row < sums.length; row++) {
                double found = (double) rows.get(row).get(keys);
                squares[row] += found * found;
                for (int column = keys; column < columns.size(); column++) {
                    double value = (double) rows.get(row).get(column);
                    if (Double.isFinite(value)) {
                        sums[row][column] += value;
                        counts[row][column]++;
                    }
                }
            }
        }
        List<PowerEstimate> designs = new ArrayList<>();
        for (int row = 0; row < sums.length; row++) {
            List<Object> named = first.rows().get(row);
            Measure power = Exact.ofShares(sums[row][keys], squares[row], units, experiments);
            Map<String, Object> cells = new LinkedHashMap<>();
            for (int column = 0; column < keys; column++) {
                cells.put(columns.get(column), named.get(column));
            }
            cells.put("power", power.value().orElseThrow());
            cells.put("lower", power.lower().orElseThrow());
            cells.put("upper", power.upper().orElseThrow());
            cells.put("experiments", experiments);
            for (int column = keys + 1; column < columns.size(); column++) {
                cells.put(columns.get(column), sums[row][column] / counts[row][column]);
            }
            designs.add(new PowerEstimate(
                    ((Number) named.get(keys - 2)).intValue(),
                    ((Number) named.get(keys - 1)).intValue(),
                    power,
                    Collections.unmodifiableMap(cells)));
        }
        return List.copyOf(designs);
    }

    /** Its finding, its contrast, or its two conditions. */
    public String comparison() {
        if (cells.containsKey("finding")) {
            return text("finding");
        }
        if (cells.containsKey("contrast")) {
            return "contrast " + text("contrast") + (text("recommended").equals("1") ? " (recommended)" : "");
        }
        String task = text("task");
        return text("condition") + " v. " + text("versus")
                + (text("condition").startsWith(task) && text("versus").startsWith(task) ? "" : ", " + task);
    }

    /** A group's size in words. */
    public static String peopleInWords(int people) {
        return people == 1 ? "1 person" : people + " people";
    }

    /** The share of experiments that allowed no test, as at ceiling. */
    double untestable() {
        return (double) Objects.requireNonNull(cells.get("untestable"));
    }

    private String text(String column) {
        return Table.format(Objects.requireNonNull(cells.get(column)), 9);
    }
}
