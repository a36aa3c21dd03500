package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code new}, {@code simulate} and {@code stimuli} on an auditory study, as a user runs them. */
class TrainTest {
    static final Path STUDY = Run.EXAMPLES.resolve("auditory/study.toml");

    @TempDir
    private Path out;

    @Test
    void aNewStudyIsTheExampleAndItsCurvesAreItsSubjectsMeans() throws IOException {
        Run.ok("new", "auditory", out);
        assertThat(out.resolve("study.toml")).hasSameTextualContentAs(STUDY);
        Run run = Run.ok(
                "simulate", out.resolve("study.toml"), "--set=design.subjects=3", "--set=design.days=2", "--out", out);
        assertThat(run.out()).contains("too few reversals");
        assertThat(Run.rows(out.resolve("curves.csv"))).hasSize(2 * 4 * 2);
        String[] cell = {"model", "decay", "task", "frequency", "trials_per_day", "900", "day", "2"};
        List<Map<String, String>> subjects = Run.rows(out.resolve("subjects.csv"), cell);
        assertThat(subjects)
                .hasSize(3)
                .allSatisfy(row -> assertThat(row.get("subject")).startsWith("simulated"));
        double mean = subjects.stream()
                        .mapToDouble(row -> Double.parseDouble(row.get("threshold")))
                        .sum()
                / 3;
        assertThat(Run.number(out.resolve("curves.csv"), "threshold", cell)).isCloseTo(mean, within(1e-6));
        assertThat(Run.number(out.resolve("curves.csv"), "blocks", cell)).isEqualTo(45);
        assertThat(out.resolve("figures").toFile().list())
                .contains("interval-curves.svg", "frequency-curves.pdf", "track.png");
    }

    @Test
    void aSessionWithNoThresholdIsEmptyAndCounted() throws IOException {
        Path study = Files.writeString(out.resolve("s.toml"), """
                paradigm = "auditory"
                design = { days = 1, subjects = 2 }
                [[conditions]]
                task = "interval"
                trials_per_day = 5
                test = { task = "frequency" }
                """);
        Run.ok("simulate", study, "--out", out);
        assertThat(Run.rows(out.resolve("curves.csv"), "model", "daily", "phase", "training")
                        .get(0))
                .containsEntry("threshold", "")
                .containsEntry("blocks_without_threshold", "2")
                .containsEntry("note", "no block has enough reversals or trials");
        assertThat(Run.number(out.resolve("curves.csv"), "threshold", "model", "daily", "phase", "test", "unit", "Hz"))
                .isBetween(5.0, 40.0);
    }

    @Test
    void aListenerWhoGuessesIsMarked() throws IOException {
        Run run = Run.ok(
                "simulate",
                STUDY,
                "--set=design={ days = 1, subjects = 3 }",
                "--set=models.daily.n_t=0",
                "--no-report",
                "--out",
                out);
        assertThat(run.out()).contains("Sessions that give only a bound", "at least on day 1");
        Path curves = out.resolve("curves.csv");
        assertThat(Run.number(curves, "pc", "model", "daily", "condition", "interval-900"))
                .isCloseTo(0.5, within(0.04));
        assertThat(Run.number(curves, "pc", "model", "decay", "condition", "interval-900", "note", ""))
                .isCloseTo(0.77, within(0.05));
    }

    @Test
    void writesTheTrialsSounds() throws Exception {
        Run.ok("stimuli", STUDY, "--out", out);
        Path file = out.resolve(Run.rows(out.resolve("stimuli.csv"), "kind", "trial", "task", "interval", "delta", "20")
                .get(0)
                .get("file"));
        try (AudioInputStream sound = AudioSystem.getAudioInputStream(file.toFile())) {
            // Two intervals of 100 + 150 + 15 + 60 ms, and a gap of 500 ms.
            assertThat(sound.getFrameLength()).isEqualTo(48 * 1150);
        }
    }

    @Test
    void visualCommandsSaySo() {
        Run.of("threshold", STUDY, "--pc=0.7", "--out", out).assertRefused("needs a visual study");
    }
}
