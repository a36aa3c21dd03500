package dev.limen.study.files.tabular;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.limen.study.files.DataFiles;
import dev.limen.study.files.Inputs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;

class SeveralSheetsTest {
    /** A sheet for each group, with its people in columns. */
    private static List<String> read(List<String> required, String... sheets) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Workbook book = new Workbook(bytes, "test", "1.0")) {
            book.newWorksheet("Notes").value(0, 0, "Run in January");
            for (int n = 1; n <= 2; n++) {
                Worksheet sheet = book.newWorksheet("G" + n);
                sheet.value(0, 0, "day");
                sheet.value(0, 1, "p" + n);
                sheet.value(1, 0, 1);
                sheet.value(1, 1, 10 * n);
            }
        }
        Path file = Path.of("t.xlsx");
        DataFiles data = new DataFiles(
                List.of(file),
                Map.of("subject", List.of("name")),
                List.of(),
                List.of(sheets),
                List.of(),
                Map.of(),
                DataFiles.Heading.NAMES,
                List.of("p*"),
                Optional.empty());
        List<String> rows = new ArrayList<>();
        TableReader.read(
                data,
                new Inputs(Map.of(file, bytes.toByteArray())),
                required,
                row -> rows.add(row.label("sheet") + " " + row.subject() + " " + row.text("value")));
        return rows;
    }

    @Test
    void areReadTogetherOnlyWhenAskedForOrKeptApart() throws IOException {
        assertThatThrownBy(() -> read(List.of("day"))).hasMessageContainingAll("G1, G2", "`sheet` \"*\"");
        assertThat(read(List.of("day", "sheet")))
                .containsExactly("G1 p1 10", "G2 p2 20")
                .isEqualTo(read(List.of("day"), "*"))
                .isEqualTo(read(List.of("day"), "g1", "G2"));
        assertThat(read(List.of("day"), "G2")).containsExactly("G2 p2 20");
        assertThatThrownBy(() -> read(List.of("day"), "G1", "Notes")).hasMessageContaining("no column day");
    }
}
