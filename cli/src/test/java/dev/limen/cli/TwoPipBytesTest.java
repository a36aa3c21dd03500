package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.limen.study.files.Inputs;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** People have published the interval and frequency tasks' numbers. The hashes are from commit b6dd231, which had no other task. */
class TwoPipBytesTest {
    @TempDir
    private Path folder;

    private String hash(String command, List<String> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (String file : files) {
            Files.copy(folder.resolve(command).resolve(file), bytes);
        }
        return Inputs.sha256(bytes.toByteArray()).substring(0, 16);
    }

    @ParameterizedTest
    @CsvSource({
        "additive, higher, cc1dc4e60b1baa55, 4fad1e061f1824cc, 00325f1285c71c10",
        "geometric, lower, eb8d518ca3df32e1, 57299c986b77411c, cabbda0e33911d45"
    })
    void aSeedGivesTheSameBytes(String scale, String side, String simulated, String analysed, String sounds)
            throws IOException {
        Path study = Files.writeString(folder.resolve("s.toml"), """
                paradigm = "auditory"
                seed = 7
                design = { days = 3, subjects = 3 }
                track = { scale = "%s" }
                stimuli = { comparison_frequency = "%s" }
                models = [{ name = "decay" }, { name = "ideal", n_t = 0, n_f = 60 }]
                [[conditions]]
                task = "interval"
                trials_per_day = 125
                then = { task = "frequency", trials_per_day = 120 }
                nap_after = 100
                test = { trials = 120, frequency_hz = 4000, interval_ms = 50.3 }
                """.formatted(scale, side));
        Run.ok("simulate", study, "--participants=3", "--no-report", "--out", folder.resolve("simulate"));
        assertThat(hash("simulate", List.of("curves.csv", "subjects.csv", "tracks.csv", "trials.csv", "trials-2.csv")))
                .isEqualTo(simulated);
        Run.ok(
                "analyze",
                study,
                folder.resolve("simulate/trials.csv"),
                "--no-report",
                "--out",
                folder.resolve("analyze"));
        assertThat(hash("analyze", List.of("blocks.csv", "curves.csv", "learning.csv", "subjects.csv")))
                .isEqualTo(analysed);
        Run.ok("stimuli", study, "--no-report", "--out", folder.resolve("stimuli"));
        List<String> files = new ArrayList<>(List.of("stimuli.csv"));
        Run.rows(folder.resolve("stimuli/stimuli.csv")).forEach(row -> files.add("" + row.get("file")));
        assertThat(hash("stimuli", files)).isEqualTo(sounds);
    }
}
