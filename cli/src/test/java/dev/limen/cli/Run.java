package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** One command line and what came of it. */
public record Run(int status, String out, String err) {
    public static final Path EXAMPLES = Path.of("../examples").toAbsolutePath();

    public static Run of(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] words = Arrays.stream(arguments).map(Object::toString).toArray(String[]::new);
        return new Run(Main.run(new PrintWriter(out), new PrintWriter(err), words), out.toString(), err.toString());
    }

    /** Runs {@code java} on this class path, in a folder. */
    static Run forked(Path folder, List<String> arguments) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> line = new ArrayList<>(
                List.of(java, "-Djava.awt.headless=true", "-cp", System.getProperty("java.class.path")));
        // The launcher's options, as this JVM has them.
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> option.startsWith("-X"))
                .forEach(line::add);
        line.addAll(arguments);
        Path out = folder.resolve("stdout");
        Path err = folder.resolve("stderr");
        Process process = new ProcessBuilder(line)
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        return new Run(process.waitFor(), Files.readString(out), Files.readString(err));
    }

    public static Run ok(Object... arguments) {
        Run run = of(arguments);
        assertThat(run.err).isEmpty();
        assertThat(run.status).isZero();
        return run;
    }

    void assertRefused(String... words) {
        assertThat(err).contains(words).doesNotContain("Exception", "\tat ");
        assertThat(status).isEqualTo(2);
        assertThat(out).isEmpty();
    }

    /** The rows of a table that have the values given, as pairs of a column and its value. */
    public static List<Map<String, String>> rows(Path table, String... wanted) throws IOException {
        try (CsvReader<NamedCsvRecord> csv = CsvReader.builder().ofNamedCsvRecord(table)) {
            return csv.stream()
                    .map(NamedCsvRecord::getFieldsAsMap)
                    .filter(row -> {
                        for (int n = 0; n < wanted.length; n += 2) {
                            if (!wanted[n + 1].equals(row.get(wanted[n]))) {
                                return false;
                            }
                        }
                        return true;
                    })
                    .toList();
        }
    }

    /** A number from the one row that has the values given. */
    public static double number(Path table, String column, String... wanted) throws IOException {
        List<Map<String, String>> rows = rows(table, wanted);
        assertThat(rows).hasSize(1);
        return Double.parseDouble(rows.get(0).get(column));
    }
}
