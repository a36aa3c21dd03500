package dev.limen.study.jobs;

import dev.limen.stats.Estimate;
import dev.limen.stats.Measure;
import dev.limen.study.files.Table;
import java.util.ArrayList;
import java.util.List;

/** The auditory results as a reader sees them, with the digits that their precision supports. */
public final class RoundedTables {
    private RoundedTables() {}

    static String of(Estimate estimate) {
        double half = 2 * estimate.se();
        return CellFormats.shown(Measure.of(estimate.value(), estimate.value() - half, estimate.value() + half));
    }

    /** A table whose column of this name is followed by the two limits of its interval, which become one column. */
    public static Table withInterval(Table table, String column) {
        int at = table.columns().indexOf(column);
        Table.Builder shown = Table.named(table.name(), spliced(table.columns(), at + 1, 2, List.of("95% interval")));
        for (List<Object> row : table.rows()) {
            Measure measure = Measure.of((Double) row.get(at), (Double) row.get(at + 1), (Double) row.get(at + 2));
            shown.row(spliced(row, at, 3, CellFormats.withInterval(measure)));
        }
        return shown.build();
    }

    /** A table whose column of this name is followed by its standard error. */
    public static Table withError(Table table, String column) {
        int at = table.columns().indexOf(column);
        Table.Builder shown = Table.named(table.name(), table.columns());
        for (List<Object> row : table.rows()) {
            Estimate estimate = new Estimate((Double) row.get(at), (Double) row.get(at + 1));
            shown.row(spliced(row, at, 2, List.of(of(estimate), Table.format(estimate.se(), 2))));
        }
        return shown.build();
    }

    private static List<Object> spliced(List<?> cells, int from, int count, List<String> others) {
        List<Object> all = new ArrayList<>(cells.subList(0, from));
        all.addAll(others);
        all.addAll(cells.subList(from + count, cells.size()));
        return all;
    }
}
