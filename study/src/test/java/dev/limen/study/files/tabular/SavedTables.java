package dev.limen.study.files.tabular;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import tools.jackson.jr.ob.JSON;
import us.hebi.matlab.mat.format.Mat5;
import us.hebi.matlab.mat.types.Array;
import us.hebi.matlab.mat.types.Cell;
import us.hebi.matlab.mat.types.MatFile;
import us.hebi.matlab.mat.types.Matrix;
import us.hebi.matlab.mat.types.Struct;

/** Saves a table in ways that are drawn at random. A cell is text, a Double, a Boolean, or "" for no value. */
record SavedTables(List<String> names, List<List<Object>> rows, Random random) {
    @SafeVarargs
    private <T> T any(T... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private String respelt(String name) {
        return any(name, name.toUpperCase(Locale.ROOT), name.replace('_', ' '), " " + name.replace('_', '.'));
    }

    Path text(Path folder) throws IOException {
        String separator = any(",", ";", "\t");
        boolean commas = random.nextBoolean();
        boolean quoteAll = random.nextBoolean();
        String end = any("", separator, separator + separator) + any("\n", "\r\n", "\r");
        StringBuilder text = new StringBuilder(any("", "", "sep=" + separator + "\r\n")
                + any("", "Pilot, día 1" + end + end, "# Keys: \"f\", \"j\"." + end + "#" + end));
        text.append(names.stream().map(this::respelt).collect(Collectors.joining(separator)))
                .append(end);
        for (List<Object> row : rows) {
            List<String> cells = new ArrayList<>();
            for (Object cell : row) {
                String plain = cell.equals("") ? any("", "NA", "None", "null") : cell.toString();
                if (cell instanceof Boolean flag) {
                    plain = flag ? any("1", "TRUE", "true", "1.0") : any("0", "False", "0.0");
                } else if (cell instanceof Double && commas) {
                    plain = plain.replace('.', ',');
                }
                boolean quote = quoteAll || plain.contains(separator) || plain.contains("\"") || plain.contains("\n");
                cells.add(quote ? '"' + plain.replace("\"", "\"\"") + '"' : plain);
            }
            text.append(String.join(separator, cells)).append(end).append(any("", "", "", end));
        }
        String all = Normalizer.normalize(text, any(Normalizer.Form.NFC, Normalizer.Form.NFD));
        String marked = "\uFEFF" + all;
        return Files.write(
                folder.resolve(any("t.csv", "t.tsv", "t.txt", "t.dat")),
                any(all.getBytes(UTF_8), marked.getBytes(UTF_8), all.getBytes(UTF_16), marked.getBytes(UTF_16LE)));
    }

    Path workbook(Path folder) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (Workbook book = new Workbook(bytes, "test", "1.0")) {
            book.newWorksheet("Notes").value(0, 0, "Run in January");
            Worksheet sheet = book.newWorksheet("Trials");
            int top = random.nextInt(3);
            int left = random.nextInt(2);
            for (int c = 0; c < names.size(); c++) {
                sheet.value(top, left + c, respelt(names.get(c)));
                for (int r = 0; r < rows.size(); r++) {
                    Object cell = rows.get(r).get(c);
                    if (cell instanceof Double number) {
                        sheet.value(top + 1 + r, left + c, number);
                    } else if (cell instanceof Boolean flag) {
                        sheet.value(top + 1 + r, left + c, flag);
                    } else if (!cell.equals("")) {
                        sheet.value(top + 1 + r, left + c, cell.toString());
                    }
                }
            }
        }
        return Files.write(folder.resolve("t.xlsx"), bytes.toByteArray());
    }

    Path json(Path folder) throws IOException {
        List<Map<String, Object>> trials = new ArrayList<>();
        for (List<Object> row : rows) {
            Map<String, Object> trial = new LinkedHashMap<>();
            for (int c = 0; c < names.size(); c++) {
                if (!row.get(c).equals("") || trials.size() == rows.size() - 1) {
                    trial.put(names.get(c), row.get(c));
                }
            }
            trial.put("extra" + random.nextInt(3), List.of(1, Map.of("a", 2)));
            trials.add(trial);
        }
        StringBuilder text = new StringBuilder();
        int cut = any(0, random.nextInt(trials.size()));
        for (List<Map<String, Object>> part : List.of(trials.subList(0, cut), trials.subList(cut, trials.size()))) {
            if (!part.isEmpty()) {
                text.append(JSON.std.asString(
                                random.nextBoolean() ? part : Map.of("about", List.of(1), "trials", part)))
                        .append('\n');
            }
        }
        return Files.writeString(folder.resolve("t.json"), text);
    }

    Path mat(Path folder) throws IOException {
        Struct columns = Mat5.newStruct();
        Struct records = Mat5.newStruct(1, rows.size());
        Cell matrix = Mat5.newCell(rows.size() + 1, names.size());
        MatFile loose = Mat5.newMatFile();
        for (int c = 0; c < names.size(); c++) {
            Cell cells = Mat5.newCell(rows.size(), 1);
            Matrix numbers = Mat5.newMatrix(1, rows.size());
            boolean numeric = true;
            matrix.set(0, c, Mat5.newString(respelt(names.get(c))));
            for (int r = 0; r < rows.size(); r++) {
                Object cell = rows.get(r).get(c);
                records.set(names.get(c), r, value(cell));
                matrix.set(r + 1, c, value(cell));
                cells.set(r, value(cell));
                numbers.setDouble(r, cell instanceof Double number ? number : Double.NaN);
                numeric &= cell instanceof Double || cell.equals("");
            }
            columns.set(names.get(c), numeric ? numbers : cells);
            loose.addArray(names.get(c), numeric ? numbers : cells);
        }
        MatFile file = random.nextInt(4) == 0
                ? loose
                : Mat5.newMatFile().addArray("data", this.<Array>any(columns, records, matrix));
        return Mat5.writeToFile(file, folder.resolve("t.mat").toFile()).toPath();
    }

    private static Array value(Object cell) {
        if (cell instanceof Double number) {
            return Mat5.newScalar(number);
        }
        return cell instanceof Boolean flag
                ? Mat5.newLogicalScalar(flag)
                : cell.equals("") ? Mat5.newMatrix(0, 0) : Mat5.newString(cell.toString());
    }
}
