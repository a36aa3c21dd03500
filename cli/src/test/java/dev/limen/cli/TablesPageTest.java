package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.limen.study.files.TableColumn;
import dev.limen.study.files.internal.ResultTable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the manual's list of columns to the declarations that the tables are built from. */
class TablesPageTest {
    private static final Pattern SECTION = Pattern.compile("(?ms)^### `(\\w+\\.csv)`$(.*?)(?=^#|\\z)");
    private static final Pattern ROW = Pattern.compile("(?m)^\\| (`.*?`) \\| (.*?) \\| \\S.* \\|$");

    @Test
    void listsEveryColumnInOrderWithItsTypeAndUnit() throws IOException {
        List<List<String>> documented = SECTION.matcher(
                        Page.named("reference/tables.md").text())
                .results()
                .map(section -> {
                    List<String> lines = new ArrayList<>(List.of(section.group(1)));
                    ROW.matcher(section.group(2))
                            .results()
                            .forEach(row -> Stream.of(row.group(1).split(", "))
                                    .forEach(name -> lines.add(name + " " + row.group(2))));
                    return lines;
                })
                .toList();
        // The page describes a sweep by the tables of simulate, whose columns it repeats.
        List<List<String>> declared = Stream.of(ResultTable.values())
                .filter(table -> !table.fileName().equals("sweep.csv"))
                .map(table -> Stream.concat(
                                Stream.of(table.fileName()),
                                table.columns(List.of()).stream().map(TablesPageTest::line))
                        .toList())
                .toList();
        assertThat(documented).containsExactlyInAnyOrderElementsOf(declared);
    }

    private static String line(TableColumn column) {
        return "`" + column.name() + "` " + column.type().label()
                + (column.unit().isEmpty() ? "" : ", " + column.unit());
    }
}
