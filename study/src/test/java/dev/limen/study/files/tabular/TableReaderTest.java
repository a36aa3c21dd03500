package dev.limen.study.files.tabular;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.limen.InvalidInputException;
import dev.limen.study.files.DataFiles;
import dev.limen.study.files.Inputs;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.zip.DeflaterInputStream;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import us.hebi.matlab.mat.format.Mat5;
import us.hebi.matlab.mat.types.MatFile;

class TableReaderTest {
    @TempDir
    private Path folder;

    private String notes = "";

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text.replace('/', '\n').replace('>', '\t'));
    }

    private String read(DataFiles data) {
        List<String> rows = new ArrayList<>();
        notes = String.join(
                " ",
                TableReader.read(
                                data,
                                new Inputs(),
                                List.of("x"),
                                row -> rows.add(row.subject() + ":" + row.number("x")))
                        .notes());
        return String.join(" ", rows);
    }

    private String read(Path... files) {
        return read(DataFiles.of(List.of(files)));
    }

    private static DataFiles with(Path file, Map<String, String> columns, String... where) {
        return new DataFiles(List.of(file), columns, List.of(where), Optional.empty(), Optional.empty());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x;y/1,234;1/2;1                    | t:1.234 t:2.0
            x>y/1,234>1/0,5>1                  | t:1.234 t:0.5
            x>y/1,234>0,5                      | t:1.234
            x,y/"0,5",1/0.25,1                 | t:0.5 t:0.25
            x,y/−0.5,1                         | t:-0.5
            x;y/1.125;1/2;1                    | t:1.125 t:2.0
            subject,x/1.0,1/1,2                | 1:1.0 1:2.0
            subject,x/001,1/002,2              | 001:1.0 002:2.0
            """)
    void readsWhatIsCertain(String text, String rows) throws IOException {
        assertThat(read(write("t.csv", text))).isEqualTo(rows);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            t.tsv  | x>y/1,234>1/0.5>1         | line 2: column x has 1,234, which could be 1.234 or 1234
            t.csv  | x,y/"1,234",1             | line 2: column x has 1,234, which could be
            t.csv  | x;y/0,5;1/1.234;1         | line 3: column x has 1.234, which could be
            t.csv  | subject,x/001,1/1,2       | line 3: column subject has 1 here and 001 at
            t.csv  | subject,x/Al,1/al,2       | line 3: column subject has al here and Al at
            t.csv  | Pilot/Level dB;Key.RT/1;2 | no column x; the columns found are Level dB, Key.RT
            t.csv  | x,y,/0,5,1,               | line 2: the row has more cells than the header
            t.csv  | x,X/1,2                   | two columns are named x
            t.json | [{"x": 1}, {"x": "a"}]    | row 2: column x must be a number
            t.json | [{"x": 1},/{"x":          | line 2: this is not valid JSON
            t.json | {"x": 1}                  | it holds no trials
            t.xlsx | x,y/1,2                   | not an xlsx workbook
            t.mat  | MATLAB 7.3 MAT-file       | not a MAT file of version 5 to 7.3; in MATLAB
            t.mat  | x,y/1,2                   | not a MAT file
            """)
    void namesTheCauseOfWhatIsNot(String name, String text, String message) {
        assertThatThrownBy(() -> read(write(name, text)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContainingAll(name, message);
    }

    @Test
    void aFolderGivesEachTableOnceAndNamesTheRest() throws IOException {
        Path first = write("a_1.csv", "x/1");
        write("more/b_1.json", "[{\"x\": 2}]");
        for (String other : List.of(".c.csv", "~$d.xlsx", "e.log", "a_1-results/psychometric/f.csv")) {
            write(other, "x/9");
        }
        write("people.csv", "age/30");
        assertThat(read(folder, first)).isEqualTo("a_1:1.0 b_1:2.0");
        assertThat(notes).contains(".c.csv", "~$d.xlsx", "e.log", "a_1-results", "people.csv", "read once", "a_1, b_1");
        assertThat(read(new DataFiles(
                        List.of(folder), Map.of(), List.of(), Optional.empty(), Optional.of("{subject}_*"))))
                .isEqualTo("a:1.0 b:2.0");
        write("a_1.json", "[{\"x\": 1}]");
        assertThatThrownBy(() -> read(folder)).hasMessageContaining("two formats");
    }

    @Test
    void namesakesInTwoFoldersAreNotPooledUnasked() throws IOException {
        write("ann/data.csv", "x/1");
        write("bo/data.csv", "x/2");
        assertThatThrownBy(() -> read(folder)).hasMessageContaining("`from_name`");
        assertThat(read(new DataFiles(
                        List.of(folder), Map.of(), List.of(), Optional.empty(), Optional.of("{subject}/*"))))
                .isEqualTo("ann:1.0 bo:2.0");
    }

    @Test
    void mapsColumnsAndFiltersRows() throws IOException {
        Path file = write("t.csv", "Who,Le vel,rt/a,1,-1.0/a,2,300/b,3,NA/c,4,200");
        Map<String, String> columns = Map.of("subject", "who", "X", "LEVEL");
        assertThat(read(with(file, columns, "rt!=-1", "who=a", "who=b"))).isEqualTo("a:2.0 b:3.0");
        assertThat(notes).contains("rt!=-1: 1.", "who=a, who=b: 1.");
        assertThat(read(with(file, columns, "rt=", "file=t.csv"))).isEqualTo("b:3.0");
        assertThatThrownBy(() -> read(with(file, columns, "who=z"))).hasMessageContaining("no row passes");
        assertThatThrownBy(() -> read(with(file, Map.of("x", "level", "subject", "id"))))
                .hasMessageContaining("no column id (for subject); the columns found are Who, Le vel, rt");
    }

    @Test
    void aWorkbookNeedsOneSheetAndKeepsDatesFromPassingAsNumbers() throws IOException {
        Path file = folder.resolve("t.xlsx");
        try (OutputStream out = Files.newOutputStream(file);
                Workbook book = new Workbook(out, "test", "1.0")) {
            Worksheet good = book.newWorksheet("Good");
            good.value(0, 0, "x");
            good.value(1, 0, 3);
            Worksheet dated = book.newWorksheet("Dated");
            dated.value(0, 0, "x");
            dated.value(1, 0, LocalDate.of(2026, 5, 1));
            dated.style(1, 0).format("dd.mmm").set();
        }
        Function<String, DataFiles> sheet =
                name -> new DataFiles(List.of(file), Map.of(), List.of(), Optional.of(name), Optional.empty());
        assertThatThrownBy(() -> read(file)).hasMessageContaining("Good, Dated; choose one with `sheet`");
        assertThat(read(sheet.apply("good"))).isEqualTo("t:3.0");
        assertThatThrownBy(() -> read(sheet.apply("Dated"))).hasMessageContainingAll("row 2", "2026-05-01");
        Path old = Files.write(folder.resolve("t.xls"), java.util.HexFormat.of().parseHex("d0cf11e0a1b11ae1"));
        assertThatThrownBy(() -> read(old)).hasMessageContaining("Save As");
    }

    @Test
    void aSingleValueInAMatFileHoldsForEveryRow() throws IOException {
        MatFile mat = Mat5.newMatFile()
                .addArray("x", Mat5.newMatrix(2, 1))
                .addArray("subject", Mat5.newString("ann"))
                .addArray("y", Mat5.newMatrix(3, 1));
        Path file = Mat5.writeToFile(mat, folder.resolve("t.mat").toFile()).toPath();
        assertThat(read(file)).isEqualTo("ann:0.0 ann:0.0");
        assertThatThrownBy(() -> read(with(file, Map.of(), "y=0"))).hasMessageContaining("x has 2, y has 3");
    }

    @ParameterizedTest
    @CsvSource({"t.csv, 8192", "t.xlsx, 256", "t.mat, 512", "t.json, 512"})
    void refusesAFilePastItsLimitUnread(String name, long mebibytes) throws IOException {
        try (RandomAccessFile sparse = new RandomAccessFile(folder.resolve(name).toFile(), "rw")) {
            sparse.setLength((mebibytes << 20) + 1);
        }
        assertThatThrownBy(() -> read(folder.resolve(name))).hasMessageContaining(mebibytes + " MiB");
    }

    @Test
    void aCopyUnderAnotherNameIsRefused() throws IOException {
        write("a.csv", "x/1");
        write("a copy.csv", "x/1");
        assertThatThrownBy(() -> read(folder)).hasMessageContainingAll("a.csv", "a copy.csv", "count twice");
    }

    @Test
    void refusesAWorkbookThatWouldUnpackPastItsLimit() throws IOException {
        Path file = folder.resolve("t.xlsx");
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(file)) {
            ZipArchiveEntry sheet = new ZipArchiveEntry("xl/worksheets/sheet1.xml");
            sheet.setMethod(ZipEntry.DEFLATED);
            sheet.setSize((1L << 30) + 1);
            sheet.setCompressedSize(0);
            sheet.setCrc(0);
            zip.addRawArchiveEntry(sheet, InputStream.nullInputStream());
        }
        assertThatThrownBy(() -> read(file)).hasMessageContainingAll("t.xlsx", "1,024 MiB unpacked");
    }

    @Test
    void refusesAMatFileThatWouldUnpackPastItsLimit() throws IOException {
        // A compressed element (15) that holds the tag of a matrix (14), and none of its bytes.
        byte[] tag = ByteBuffer.allocate(8).putInt(14).putInt((512 << 20) + 1).array();
        byte[] packed = new DeflaterInputStream(new ByteArrayInputStream(tag)).readAllBytes();
        ByteBuffer mat = ByteBuffer.allocate(136 + packed.length).position(126);
        mat.putChar((char) ('M' << 8 | 'I')).putInt(15).putInt(packed.length).put(packed);
        Path file = Files.write(folder.resolve("t.mat"), mat.array());
        assertThatThrownBy(() -> read(file)).hasMessageContainingAll("t.mat", "512 MiB unpacked");
    }
}
