package dev.limen.study.files.tabular;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.limen.InvalidInputException;
import dev.limen.study.files.DataFiles;
import dev.limen.study.files.Encoding;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.Mutations;
import dev.limen.study.files.image.MatImages;
import dev.limen.study.files.internal.MatFiles;
import dev.limen.vision.GreyImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.zip.DeflaterInputStream;
import org.junit.jupiter.api.Test;

/** Files of version 5 are put together here byte by byte. Those of version 7.3 come from version73.py. */
class MatTablesTest {
    private static final Path FILE = Path.of("t.mat");
    private static final int CELL = 1;
    private static final int STRUCT = 2;
    private static final int CHAR = 4;
    private static final int DOUBLE = 6;

    private static byte[] part(int type, byte[]... contents) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        Arrays.stream(contents).forEach(all::writeBytes);
        return ByteBuffer.allocate(8 + (all.size() + 7) / 8 * 8)
                .put(ints(type, all.size()))
                .put(all.toByteArray())
                .array();
    }

    private static byte[] ints(int... values) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(LITTLE_ENDIAN);
        bytes.asIntBuffer().put(values);
        return bytes.array();
    }

    private static byte[] array(String name, int type, int rows, int columns, byte[]... contents) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        Arrays.stream(contents).forEach(all::writeBytes);
        return part(
                14,
                part(6, ints(type, 0)),
                part(5, ints(rows, columns)),
                part(1, name.getBytes(UTF_8)),
                all.toByteArray());
    }

    private static byte[] matrix(String name, int rows, int... byColumn) {
        return array(name, DOUBLE, rows, byColumn.length / rows, part(5, ints(byColumn)));
    }

    private static byte[] file(byte[]... variables) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(String.format("%-124s\0\1IM", "MATLAB 5.0").getBytes(UTF_8));
        Arrays.stream(variables).forEach(file::writeBytes);
        return file.toByteArray();
    }

    private static byte[] saved(String name) throws IOException {
        try (InputStream in = MatTablesTest.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        }
    }

    private static List<RawSheet> sheets(byte[] file) {
        return MatGrids.of(MatFiles.variables(FILE, new Inputs(Map.of(FILE, file))));
    }

    private static List<String> tables(byte[] file) {
        List<String> tables = new ArrayList<>();
        for (RawSheet sheet : sheets(file)) {
            StringBuilder text = new StringBuilder(
                    sheet.name() + ": " + String.join(",", sheet.head().get(0).cells()));
            try {
                sheet.lines().forEach(line -> text.append('/').append(String.join(",", line.cells())));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            tables.add(text.toString());
        }
        return tables;
    }

    private static void assertRefused(byte[] file, String cause) {
        assertThatThrownBy(() -> sheets(file))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aPlainMatrixHasNumberedColumns() {
        assertThat(tables(file(matrix("data", 2, 1, 2, 3, 4, 5, 6)))).containsExactly("data: 1,2,3/1,3,5/2,4,6");
    }

    @Test
    void matricesOfOneShapeHaveARowForEachCondition() {
        assertThat(tables(file(matrix("x", 2, 1, 2, 3, 4, 5, 6), matrix("k", 2, 7, 8, 9, 0, 1, 2), matrix("n", 1, 20))))
                .contains("workspace: x,k,row,n/1,7,1,20/3,9,1,20/5,1,1,20/2,8,2,20/4,0,2,20/6,2,2,20");
    }

    @Test
    void theRowsOfMatricesAreNotPooledUnasked() {
        Inputs inputs = new Inputs(Map.of(FILE, file(matrix("x", 2, 1, 2, 3, 4), matrix("k", 2, 5, 6, 7, 8))));
        DataFiles data = DataFiles.of(List.of(FILE));
        assertThatThrownBy(() -> TableReader.read(data, inputs, List.of("x", "k"), row -> {}))
                .hasMessageContaining("may be different conditions");
        assertThat(TableReader.read(data, inputs, List.of("x", "k", "row"), row -> {})
                        .notes())
                .isEmpty();
    }

    @Test
    void textIsReadHoweverItsLengthWasCounted() {
        for (int length : new int[] {3, 4, 7}) {
            assertThat(tables(file(array("s", CHAR, 1, length, part(16, "aë😀".getBytes(UTF_8))), matrix("x", 1, 5))))
                    .containsExactly("workspace: s,x/aë😀,5");
        }
        assertThat(tables(file(array("s", CHAR, 2, 2, part(16, "😀bac".getBytes(UTF_8))))))
                .containsExactly("workspace: s/😀a/bc ");
    }

    @Test
    void readsTablesOfVersion73() throws IOException {
        byte[] file = saved("version73.mat");
        assertThat(tables(file))
                .containsExactly(
                        "columns: correct,key,level,subject/1,left,0.1,Zoë 😀/0,,-2,Zoë 😀/1,,3,Zoë 😀",
                        "plain: 1,2,3/1,2,3/4,5,60000",
                        "trials: rt,said/0.5,yes/-7,no");
        assertThat(sheets(file).get(0).remarks()).anyMatch(remark -> remark.startsWith("results holds a MATLAB table"));
    }

    @Test
    void readsTemplatesOfVersion73() throws IOException {
        List<GreyImage> images = MatImages.read(
                        FILE, Optional.empty(), new Inputs(Map.of(FILE, saved("version73.mat"))))
                .images(OptionalDouble.empty(), Encoding.LINEAR);
        assertThat(images).hasSize(4);
        for (int n = 0; n < 24; n++) {
            int x = n % 3;
            int y = n / 3 % 2;
            int identity = n / 6;
            assertThat(images.get(identity).level(x, y)).isEqualTo(20 * identity + 5 * y + x);
        }
    }

    @Test
    void refusesWhatClaimsToBeVast() throws IOException {
        assertRefused(file(array("x", CELL, 40_000, 40_000)), "claims more elements");
        assertRefused(file(array("x", CHAR, 65_536, 65_536, part(16))), "claims more elements");
        assertRefused(file(array("x", DOUBLE, 1, 1, ints(9, Integer.MAX_VALUE - 7))), "damaged");
        assertRefused(file(array("x", STRUCT, 300, 300, part(5, ints(1)), part(1, new byte[100_000]))), "damaged");
        assertRefused(saved("vast73.mat"), "512 MiB unpacked");
        assertRefused(saved("endless73.mat"), "damaged");
        assertThat(tables(file(array("x", CHAR, Integer.MAX_VALUE, 0, part(16)))))
                .containsExactly("workspace: x/");
    }

    @Test
    void variablesCountTogetherTowardsTheUnpackedLimit() throws IOException {
        byte[] packed = new DeflaterInputStream(new ByteArrayInputStream(ints(14, 300 << 20))).readAllBytes();
        byte[] variable = Arrays.copyOf(part(15, packed), 8 + packed.length);
        assertRefused(file(variable), "cut off");
        assertRefused(file(variable, variable), "512 MiB unpacked");
    }

    @Test
    void refusesMoreThanAHundredLevels() {
        byte[] nested = matrix("", 1, 1);
        for (int depth = 1; depth < 100; depth++) {
            nested = array("x", CELL, 1, 1, nested);
        }
        assertThat(sheets(file(nested))).hasSize(1);
        assertRefused(file(array("x", CELL, 1, 1, nested)), "100 levels");
    }

    @Test
    void damageGivesAResultOrARefusal() {
        byte[] text = array("", CHAR, 1, 2, part(16, "a😀".getBytes(UTF_8)));
        byte[] struct = array("s", STRUCT, 1, 2, part(5, ints(2)), part(1, "f\0".getBytes(UTF_8)), text, text);
        Mutations.check(
                file(matrix("x", 2, 1, 2, 3, 4), array("c", CELL, 1, 1, text), struct), 500, MatTablesTest::tables);
    }
}
