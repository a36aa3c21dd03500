package dev.limen.cli;

import dev.limen.internal.Printable;
import dev.limen.study.files.Table;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/** Prints the start of a table in aligned columns. */
final class TextTable {
    private static final int MOST_ROWS = 40;

    private TextTable() {}

    static void print(Table table, PrintWriter out) {
        List<List<String>> lines = new ArrayList<>(List.of(shown(table.columns())));
        table.rows().stream().limit(MOST_ROWS).forEach(row -> lines.add(shown(row)));
        int[] widths = new int[table.columns().size()];
        for (List<String> line : lines) {
            for (int c = 0; c < widths.length; c++) {
                widths[c] = Math.max(widths[c], line.get(c).length());
            }
        }
        out.println(table.name());
        for (List<String> line : lines) {
            StringBuilder text = new StringBuilder();
            for (int c = 0; c < widths.length; c++) {
                text.append(line.get(c))
                        .append(" ".repeat(widths[c] - line.get(c).length() + 2));
            }
            out.println(text.toString().stripTrailing());
        }
        if (table.rows().size() > MOST_ROWS) {
            out.println("... and " + (table.rows().size() - MOST_ROWS) + " more rows");
        }
    }

    private static List<String> shown(List<?> cells) {
        return cells.stream().map(cell -> Printable.line(Table.format(cell, 4))).toList();
    }
}
