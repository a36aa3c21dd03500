package dev.limen.study.files.tabular;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import dev.limen.study.files.DataFiles;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TablePropertiesTest {
    @TempDir
    private Path folder;

    private static String drawn(Random random, String alphabet, int most) {
        return random.ints(1 + random.nextInt(most), 0, alphabet.length())
                .mapToObj(n -> alphabet.substring(n, n + 1))
                .collect(Collectors.joining());
    }

    private static Object cell(String column, int row, Random random) {
        if (column.equals("who")) {
            return "s" + drawn(random, "abéüñ语 ,;\t\n\"'<&=01.", 8) + "x";
        }
        if (column.equals("is_correct")) {
            return random.nextInt(6) == 0 ? "" : random.nextBoolean();
        }
        // The first number settles the decimal mark, which a table of nothing but 1,125 would leave open.
        double[] numbers = {
            random.nextInt(99) - 9, random.nextInt(40) / 8.0, random.nextGaussian(), 1e-9 * random.nextDouble()
        };
        return row == 0 ? (Object) 0.5 : random.nextInt(6) == 0 ? "" : (Object) numbers[random.nextInt(numbers.length)];
    }

    private static Object read(Row row, String column) {
        if (row.isMissing(column)) {
            return "";
        }
        return switch (column) {
            case "who" -> row.text(column);
            case "is_correct" -> row.flag(column);
            default -> row.number(column);
        };
    }

    @ParameterizedTest
    @ValueSource(strings = {"text", "xlsx", "json", "mat"})
    void anyTableReadsBackTheSame(String format) throws IOException {
        for (int seed = 0; seed < (format.equals("text") ? 400 : 60); seed++) {
            Random random = new Random(seed * 7919L);
            List<String> names = new ArrayList<>(List.of("who", "level_db", "is_correct", "rt"));
            Collections.shuffle(names, random);
            List<List<Object>> rows = IntStream.range(0, 1 + random.nextInt(70))
                    .mapToObj(row ->
                            names.stream().map(name -> cell(name, row, random)).toList())
                    .toList();
            SavedTables saved = new SavedTables(names, rows, random);
            Path file = switch (format) {
                case "text" -> saved.text(folder);
                case "xlsx" -> saved.workbook(folder);
                case "json" -> saved.json(folder);
                default -> saved.mat(folder);
            };
            List<List<Object>> back = new ArrayList<>();
            TableReader.read(
                    DataFiles.of(List.of(file)),
                    new Inputs(),
                    names,
                    row -> back.add(names.stream().map(name -> read(row, name)).toList()));
            assertThat(back).as("seed %d", seed).isEqualTo(rows);
        }
    }

    @Test
    void aLabelNeverStartsAFormulaAndReadsBackTheSame() throws IOException {
        Random random = new Random(1);
        // Space around a cell is not kept, so no label ends with any.
        List<String> labels = Stream.generate(
                        () -> drawn(random, "=+-@\t\r'\",;(1.a", 5).stripTrailing())
                .limit(5000)
                .toList();
        Table.Builder table = Table.named("t", "label", "n");
        labels.forEach(label -> table.row(label, 1));
        Path file = Files.write(folder.resolve("t.csv"), table.build().csv().bytes());
        try (var csv = CsvReader.builder().ofCsvRecord(file)) {
            csv.forEach(record -> assertThat(record.getField(0)).matches("(?s)|[^=+\\-@\t\r].*|[+-]\\d+(\\.\\d+)?"));
        }
        List<String> back = new ArrayList<>();
        TableReader.read(
                DataFiles.of(List.of(file)), new Inputs(), List.of("label"), row -> back.add(row.text("label")));
        assertThat(back).isEqualTo(labels);
    }

    @Test
    void aNumberIsWhatThePatternOfDecimalsAllows() {
        Random random = new Random(2);
        Pattern decimal = Pattern.compile("[+-]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][+-]?\\d+)?");
        for (int n = 0; n < 50_000; n++) {
            String text = drawn(random, "0123456789012+-.,eEf ", n % 2 == 0 ? 6 : 22);
            double expected = decimal.matcher(text).matches() ? Double.parseDouble(text.replace(',', '.')) : Double.NaN;
            assertThat((Object) (Numbers.parse(text) + 0.0)).as(text).isEqualTo(expected + 0.0);
        }
    }
}
