package dev.limen.study.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFolderTest {
    @TempDir
    private Path folder;

    private void write(String command, String content, String... names) {
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (String name : names) {
            files.put(name, content.getBytes(UTF_8));
        }
        OutputFolder.at(folder).write(new RunRecord(command, 1, Map.of(), Map.of(), Map.of()), Content.of(files));
    }

    @Test
    void aRunReplacesItsOwnResultsAndNothingElse() throws IOException {
        write("simulate", "old", "a.csv", "figures/a.png", "figures/edited.svg");
        write("threshold", "other", "b.csv");
        Files.writeString(folder.resolve("figures/mine.png"), "mine");
        Files.writeString(folder.resolve("figures/edited.svg"), "edited");
        write("simulate", "new", "a.csv");
        write("threshold", "again", "b.csv");

        assertThat(folder.resolve("a.csv")).hasContent("new");
        assertThat(folder.resolve("b.csv")).hasContent("again");
        assertThat(folder.resolve("figures").toFile().list()).containsOnly("mine.png", "edited.svg");
        assertThat(folder.toFile().list()).containsOnly("a.csv", "b.csv", "figures", "run.json");
    }

    @Test
    void writesNothingIfOneFileIsNotItsOwn() throws IOException {
        Files.writeString(folder.resolve("b.csv"), "mine");
        assertThatThrownBy(() -> write("simulate", "new", "a.csv", "b.csv")).hasMessageContaining("b.csv");
        assertThat(folder.toFile().list()).containsOnly("b.csv");
        assertThat(folder.resolve("b.csv")).hasContent("mine");
    }

    @Test
    void keepsAnotherProgramsRunRecord() throws IOException {
        Files.writeString(folder.resolve("run.json"), "[1, 2");
        assertThatThrownBy(() -> write("simulate", "new", "a.csv")).hasMessageContaining("run.json");
    }

    @Test
    void writesNothingIfAFileStandsWhereAFolderBelongs() throws IOException {
        Files.writeString(folder.resolve("figures"), "mine");
        assertThatThrownBy(() -> write("simulate", "new", "a.csv", "figures/a.png"))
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
