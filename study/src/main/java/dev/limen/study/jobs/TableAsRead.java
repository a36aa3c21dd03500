package dev.limen.study.jobs;

import dev.limen.study.files.Content;
import dev.limen.study.files.DataFiles;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.Table;
import dev.limen.study.files.TableColumn;
import dev.limen.study.files.internal.Labels;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.files.internal.TableFile;
import dev.limen.study.files.tabular.Row;
import dev.limen.study.files.tabular.TableReader;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * {@code limen table}: users' tables as Limen reads them. It reads them once for their columns and notes, and again as
 * it writes them, so they are never held whole.
 */
public record TableAsRead(TableFile file, Table summary, List<String> notes) implements Results {
    private static final int ROWS_SHOWN = 10;
    private static final int COLUMNS_SHOWN = 12;

    /** With all the columns, unless some are selected. */
    public static TableAsRead of(DataFiles data, List<String> selected, Inputs inputs) {
        List<String> required = selected.stream().map(Labels::column).distinct().toList();
        FirstPass seen = new FirstPass(required);
        List<String> notes =
                new ArrayList<>(TableReader.read(data, inputs, required, seen).notes());
        List<String> columns = required.isEmpty() ? seen.columns() : required;
        List<String> shown = columns.stream().limit(COLUMNS_SHOWN).toList();
        Table.Builder summary = Table.named("Rows read: " + seen.rows, shown);
        seen.first.forEach(row -> summary.row(cells(row, shown)));
        if (columns.size() > shown.size()) {
            notes.add("Further columns, in table.csv: " + Labels.some(columns.subList(shown.size(), columns.size()))
                    + ".");
        }
        List<TableColumn> schema = ResultTable.AS_READ.start(columns).build().schema();
        TableFile file = new TableFile(
                "table",
                schema,
                action -> TableReader.read(data, inputs, required, row -> action.accept(cells(row, columns))));
        return new TableAsRead(file, summary.build(), List.copyOf(notes));
    }

    /** As text, with decimal points. */
    private static List<Object> cells(Row row, List<String> columns) {
        List<Object> cells = new ArrayList<>(columns.size());
        for (String column : columns) {
            String text = row.text(column);
            boolean isPlain = text.indexOf(',') < 0 && text.indexOf('.') < 0 && text.indexOf('\u2212') < 0;
            cells.add(
                    isPlain || Double.isNaN(row.numberOrNaN(column))
                            ? text
                            : text.replace(',', '.').replace('\u2212', '-'));
        }
        return cells;
    }

    private static final class FirstPass implements Consumer<Row> {
        private final List<String> selected;
        private final Set<String> columns = new LinkedHashSet<>();
        private final List<Row> first = new ArrayList<>();
        private List<String> current = List.of();
        private Object table = "";
        private long rows;
        private boolean severalFiles;
        private boolean severalSheets;

        FirstPass(List<String> selected) {
            this.selected = selected;
        }

        @Override
        public void accept(Row row) {
            if (rows++ < ROWS_SHOWN) {
                first.add(row);
            }
            if (!row.table().equals(table)) {
                table = row.table();
                current = selected.isEmpty() ? row.reshapedColumns() : selected;
                columns.addAll(current);
                severalFiles |= !row.file().equals(first.get(0).file());
                severalSheets |= !row.text("sheet").equals(first.get(0).text("sheet"));
            }
            // A cell gives its refusal or its note only when it is read.
            cells(row, current);
        }

        List<String> columns() {
            return Stream.concat(Stream.of(severalFiles ? "file" : "", severalSheets ? "sheet" : ""), columns.stream())
                    .filter(name -> !name.isEmpty())
                    .distinct()
                    .toList();
        }
    }

    @Override
    public List<Table> tables() {
        return List.of(file.table());
    }

    @Override
    public Map<String, Content> files() {
        return Map.of(ResultTable.AS_READ.fileName(), file);
    }
}
