package dev.limen.study.files.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.limen.study.files.Content;
import dev.limen.study.files.RunRecord;
import dev.limen.study.files.Table;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFolderTest {
    @TempDir
    private Path folder;

    static RunRecord run(String command) {
        return new RunRecord(command, 1, Map.of(), Map.of(), Map.of());
    }

    static void write(Path folder, String command, String content, String... names) {
        write(folder, run(command), content, names);
    }

    private static void write(Path folder, RunRecord run, String content, String... names) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (String name : names) {
            files.put(name, content.getBytes(UTF_8));
        }
        try (OutputFolder output = new OutputFolder(folder, () -> {})) {
            output.write(run, Content.of(files), List.of());
        }
    }

    /** All that is in a folder, hidden or not. */
    static Map<String, String> contents(Path folder) throws IOException {
        Map<String, String> contents = new TreeMap<>();
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.skip(1).toList()) {
                contents.put(folder.relativize(path).toString(), Files.isDirectory(path) ? "" : Files.readString(path));
            }
        }
        return contents;
    }

    private static RunRecord reading(String command, Path input) {
        return new RunRecord(command, 1, Map.of(), Map.of(), Map.of(input.toString(), ""));
    }

    @Test
    void anotherCommandsTableIsKeptThoughItsReportIsReplaced() throws IOException {
        write(folder, "export", "people", "trials.csv", "report.html", "figures/scores.png");
        write(folder, "simulate", "model", "performance.csv", "report.html", "figures/scores.png");
        Map<String, String> before = contents(folder);
        assertThat(before).containsEntry("report.html", "model").containsEntry("trials.csv", "people");

        assertThatThrownBy(() -> write(folder, "simulate", "simulated", "performance.csv", "trials.csv"))
                .hasMessageContainingAll("trials.csv", "limen export wrote");
        assertThat(contents(folder)).isEqualTo(before);
    }

    @Test
    void anInputIsNeitherReplacedNorRemovedUnderAnyOfItsNames() throws IOException {
        Path out = folder.resolve("out");
        write(out, "analyze", "old", "a.csv");
        Path link = Files.createSymbolicLink(folder.resolve("link"), out);
        for (Path input : List.of(
                out.resolve("../out/a.csv"),
                link.resolve("a.csv"),
                Files.createSymbolicLink(folder.resolve("data.csv"), out.resolve("a.csv")))) {
            assertThatThrownBy(() -> write(link, reading("analyze", input), "new", "a.csv"))
                    .hasMessageContaining("reads the file");
            write(out, reading("analyze", input), "new", "b.csv");
            assertThat(out.resolve("a.csv")).hasContent("old");
        }
        write(out, "analyze", "newer", "a.csv");
        assertThat(out.toFile().list()).containsOnly("a.csv", "run.json");
    }

    @Test
    void anEditedTableOrALinkInItsPlaceIsTheUsers() throws IOException {
        write(folder, "simulate", "old", "a.csv", "b.csv");
        Files.writeString(folder.resolve("a.csv"), "edited");
        Files.createSymbolicLink(folder.resolve("b.csv"), Files.move(folder.resolve("b.csv"), folder.resolve("moved")));
        for (String name : List.of("a.csv", "b.csv")) {
            assertThatThrownBy(() -> write(folder, "simulate", "new", name)).hasMessageContaining("changed since");
        }
        write(folder, "simulate", "new", "c.csv");
        assertThat(contents(folder)).containsEntry("a.csv", "edited").containsEntry("b.csv", "old");
    }

    @Test
    void aRunReplacesItsOwnResultsAndNothingElse() throws IOException {
        write(folder, "simulate", "old", "a.csv", "figures/a.png", "figures/edited.svg");
        write(folder, "threshold", "other", "b.csv");
        Files.writeString(folder.resolve("figures/mine.png"), "mine");
        Files.writeString(folder.resolve("figures/edited.svg"), "edited");
        write(folder, "simulate", "new", "a.csv");
        write(folder, "threshold", "again", "b.csv");

        assertThat(folder.resolve("a.csv")).hasContent("new");
        assertThat(folder.resolve("b.csv")).hasContent("again");
        assertThat(folder.resolve("figures").toFile().list()).containsOnly("mine.png", "edited.svg");
        assertThat(folder.toFile().list()).containsOnly("a.csv", "b.csv", "figures", "run.json");
    }

    @Test
    void writesNothingIfOneFileIsNotItsOwn() throws IOException {
        Files.writeString(folder.resolve("b.csv"), "mine");
        assertThatThrownBy(() -> write(folder, "simulate", "new", "a.csv", "b.csv"))
                .hasMessageContaining("b.csv");
        assertThat(folder.toFile().list()).containsOnly("b.csv");
        assertThat(folder.resolve("b.csv")).hasContent("mine");
    }

    @Test
    void keepsAnotherProgramsRunRecord() throws IOException {
        Files.writeString(folder.resolve("run.json"), "[1, 2");
        assertThatThrownBy(() -> write(folder, "simulate", "new", "a.csv")).hasMessageContaining("run.json");
    }

    @Test
    void writesNothingIfAFileStandsWhereAFolderBelongs() throws IOException {
        Files.writeString(folder.resolve("figures"), "mine");
        assertThatThrownBy(() -> write(folder, "simulate", "new", "a.csv", "figures/a.png"))
                .hasMessageContaining("not a folder");
        assertThat(folder.toFile().list()).containsOnly("figures");
    }

    @Test
    void tablesKeepLabelsAsTextAndLeaveMissingValuesEmpty() {
        Table.Builder table = Table.named("t", "label", "value");
        table.row("=1+1", 1.0 / 3);
        table.row("-45", Double.NaN);
        table.row("é, b", 2500.0);
        assertThat(new String(table.build().csv().bytes(), UTF_8))
                .isEqualTo("label,value\n'=1+1,0.333333333\n-45,\n\"é, b\",2500\n");
    }
}
