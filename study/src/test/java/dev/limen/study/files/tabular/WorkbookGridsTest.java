package dev.limen.study.files.tabular;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.limen.InvalidInputException;
import dev.limen.study.files.Inputs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Workbooks are put together here from their XML. A cell's style is the number of its format, and 99 is the file's own. */
class WorkbookGridsTest {
    private static final String USUAL = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

    private static byte[] workbook(String links, String settings, String format, String cells) throws IOException {
        String styles = IntStream.range(0, 100)
                .mapToObj(id -> "<xf numFmtId='" + id + "'/>")
                .collect(Collectors.joining());
        List<String> parts = List.of(
                "[Content_Types].xml",
                "<Types><Override PartName='/xl/styles.xml' ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.styles+xml'/></Types>",
                "xl/workbook.xml",
                "<workbook xmlns:r='" + links + "'><sheets><sheet name='S' r:id='a'/></sheets>" + settings
                        + "</workbook>",
                "xl/_rels/workbook.xml.rels",
                "<Relationships><Relationship Id='a' Target='worksheets/sheet1.xml'/></Relationships>",
                "xl/styles.xml",
                "<styleSheet><numFmt numFmtId='99' formatCode='" + format + "'/><cellXfs>" + styles
                        + "</cellXfs></styleSheet>",
                "xl/worksheets/sheet1.xml",
                "<worksheet><sheetData><row r='1'>" + cells + "</row></sheetData></worksheet>");
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (int n = 0; n < parts.size(); n += 2) {
                zip.putNextEntry(new ZipEntry(parts.get(n)));
                zip.write(parts.get(n + 1).getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    private static List<String> read(byte[] workbook) {
        Path file = Path.of("t.xlsx");
        return WorkbookGrids.of(file, new Inputs(Map.of(file, workbook)))
                .get(0)
                .head()
                .get(0)
                .cells();
    }

    private static List<String> read(String cells) throws IOException {
        return read(workbook(USUAL, "", "0", cells));
    }

    @Test
    void aFormulaCountsOnlyIfItWasCalculated() throws IOException {
        String cells = "<c><f>1+1</f><v>0</v></c><c><v>0</v></c><c t='str'><f>T(1)</f><v></v></c>";
        String unknown = "=1+1" + WorkbookGrids.UNCALCULATED;
        assertThat(read(cells)).containsExactly("0", "0", "");
        assertThat(read(workbook(USUAL, "<calcPr fullCalcOnLoad='1'/>", "0", cells)))
                .startsWith(unknown, "0");
        assertThat(read("<c><f>1+1</f><v/></c>")).containsExactly(unknown);
        assertThat(read("<c><f>1+1</f></c>")).containsExactly(unknown);
    }

    @Test
    void everyBuiltInDateIsADateAndNoOtherFormatIs() throws IOException {
        List<String> cells = read(IntStream.range(0, 99)
                .mapToObj(id -> "<c s='" + id + "'><v>46024</v></c>")
                .collect(Collectors.joining()));
        int[][] ranges = {{14, 22}, {27, 36}, {45, 47}, {50, 58}, {71, 81}};
        for (int id = 0; id < 99; id++) {
            boolean date = false;
            for (int[] range : ranges) {
                date |= id >= range[0] && id <= range[1];
            }
            assertThat(cells.get(id)).as("format %d", id).isEqualTo(date ? "2026-01-02" : "46024");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mmm                  | <v>46024</v>              | 2026-01-02
            yyyy                 | <f>A2</f><v>46024.5</v>   | 2026-01-02T12:00
            d h:mm:ss            | <v>46024.00034722222</v>  | 2026-01-02T00:00:30
            [h]                  | <v>0.25</v>               | 06:00
            0.0 "ms"             | <v>2.5</v>                | 2.5
            [Red]0\\d_s;General  | <v>2.5</v>                | 2.5
            """)
    void aFormatOfTheUsersOwnIsADateByItsCodes(String format, String content, String text) throws IOException {
        assertThat(read(workbook(USUAL, "", format, "<c s='99'>" + content + "</c>")))
                .containsExactly(text);
    }

    @Test
    void theStrictFormAndIsoDatesReadAsTheUsualDo() throws IOException {
        String cells =
                "<c t='d' s='22'><v>2026-01-02T12:00:00</v></c><c s=\"14\" t=\"d\"><v>2026-01-02T00:00:00.000Z</v></c>"
                        + "<c t='inlineStr'><is><t>Zoë t='d'</t></is></c>";
        assertThat(read(workbook("http://purl.oclc.org/ooxml/officeDocument/relationships", "", "0", cells)))
                .containsExactly("2026-01-02T12:00", "2026-01-02", "Zoë t='d'");
    }

    private static void assertRefused(byte[] workbook, String cause) {
        assertThatThrownBy(() -> read(workbook))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void refusesWhatClaimsToBeVast() throws IOException {
        assertThat(read("<c r='XFD1'><v>1</v></c>")).hasSize(16_384);
        assertRefused(workbook(USUAL, "", "0", "<c r='ZZZZZZ1'><v>1</v></c>"), "16,384 columns");
        assertRefused(workbook(USUAL, "", "0", "<c r='XFD1'/>" + "</row><row>".repeat(1 << 16)), "cells");
        assertRefused(workbook(USUAL, "", "0", "<c t='s'><v>2000000000</v></c>"), "damaged");
    }

    @Test
    void refusesAPartThatIsLargerThanTheArchiveSays() throws IOException {
        byte[] bytes = workbook(USUAL, "", "0", "<c><v>1</v></c>");
        // The sheet's size is in the last entry of the archive's list, which a record of 22 bytes follows.
        int size = bytes.length - 22 - "xl/worksheets/sheet1.xml".length() - 22;
        ByteBuffer file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        assertRefused(file.putInt(size, 10).array(), "damaged");
        assertRefused(file.putInt(size, 1 << 30).array(), "1,024 MiB unpacked");
    }
}
