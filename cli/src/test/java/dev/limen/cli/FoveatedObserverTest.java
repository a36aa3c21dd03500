package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.limen.lab.Lab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The foveated observer in the commands. Its two features lie at (8, 8) and (24, 16), and it sees alike all round. */
class FoveatedObserverTest {
    private static final String STUDY = """
            paradigm = "opl"
            design = { blocks = 8000, trials_per_block = 2 }
            display = { pixel_deg = 0.2 }
            [stimuli]
            size = [33, 25]
            contrast = 0.2
            noise_sd = 15
            patterns = [
              { feature = "left", name = "a", position = [-8, 4], frequency = 0.2, sigma = 2, orientation = 40 },
              { feature = "left", name = "b", position = [-8, 4], frequency = 0.2, sigma = 2, orientation = -40 },
              { feature = "right", name = "a", position = [8, -4], frequency = 0.2, sigma = 2, orientation = 40 },
              { feature = "right", name = "b", position = [8, -4], frequency = 0.2, sigma = 2, orientation = -40 },
            ]
            [experiment]
            sessions = 1
            blocks_per_session = 3000
            fixations = { west = [8, 8], east = [24, 16] }
            [[observers]]
            name = "eye"
            type = "foveated"
            falloff = 0.05
            steepness = 2
            internal_noise_sd = 12
            """;

    @TempDir
    private Path folder;

    @BeforeEach
    void writeStudy() throws IOException {
        Files.writeString(folder.resolve("study.toml"), STUDY);
    }

    private Path run(String command, Object... more) {
        Path out = folder.resolve(command);
        Run.ok(Stream.concat(Stream.of(command, folder.resolve("study.toml"), "--out", out), Stream.of(more))
                .toArray());
        return out;
    }

    private static void assertAt(Path table, String feature, int x, int y) throws IOException {
        assertThat(Run.number(table, "x", "feature", feature)).isCloseTo(x, within(2.0));
        assertThat(Run.number(table, "y", "feature", feature)).isCloseTo(y, within(2.0));
    }

    @Test
    void aSweepFindsEachFeature() throws IOException {
        Path out = run("sweep", "--vary=observers.y=0..24:8", "--vary=observers.eye.x=0..32:8");
        assertAt(out.resolve("best_fixations.csv"), "left", 8, 8);
        assertAt(out.resolve("best_fixations.csv"), "right", 24, 16);
        assertThat(Run.rows(out.resolve("best_fixations.csv"), "note", "flat")).isEmpty();
        assertThat(out.resolve("figures/fixation-map.svg")).exists();
    }

    @Test
    void aMapIsFlatWithoutAFallOff() throws IOException {
        Path out = run(
                "sweep",
                "--vary=observers.x=8,24",
                "--vary=observers.falloff=0,0.05",
                "--vary=observers.y=8,16",
                "--no-report");
        assertThat(Run.rows(out.resolve("best_fixations.csv"), "observers.falloff", "0"))
                .extracting(row -> row.get("note"))
                .containsExactly("flat", "flat", "flat");
    }

    @Test
    void aFreeGazeSaysWhereItLooks() throws IOException {
        Path table = run("simulate", "--set=observers.gaze=free", "--no-report").resolve("fixations.csv");
        assertAt(table, "left", 8, 8);
        assertAt(table, "right", 24, 16);
    }

    /** Two observers that differ only in where they would look give the same answers once their eyes are held. */
    @Test
    void theReplayHoldsTheEyesAsTheExperimentDid() throws IOException {
        String far = STUDY.substring(STUDY.indexOf("[[observers]]")).replace("eye", "far") + "x = 500\n";
        Path study = Files.writeString(folder.resolve("study.toml"), STUDY + far);
        Path database = folder.resolve("people.db");
        try (Lab lab = Scripted.open(study, database)) {
            Scripted.play(lab, "simulated", 30, (trial, shown) -> 0);
        }
        Path out = folder.resolve("export");
        Run.ok("export", database, "--observers", study, "--no-report", "--out", out);
        Path table = out.resolve("observer_replay.csv");
        assertThat(Run.rows(table, "observer", "far"))
                .extracting(row -> row.get("observer_identity"))
                .contains("a", "b")
                .isEqualTo(Run.rows(table, "observer", "eye").stream()
                        .map(row -> row.get("observer_identity"))
                        .toList());
    }

    @Test
    void fitsAStudyWithNothingToLearn() throws IOException {
        String known = "--set=design.feature_known=true";
        Path trials = run("simulate", known, "--participants=1", "--blocks-each=1000", "--no-report");
        Path out = run("fit", trials.resolve("trials.csv"), known);
        assertThat(Run.number(out.resolve("fovea.csv"), "value", "parameter", "internal_noise_sd"))
                .isCloseTo(12, within(3.0));
        assertThat(Run.number(out.resolve("fixation_scores.csv"), "n", "feature", "all", "fixation", "west"))
                .isEqualTo(2000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--follow-experiment", "--blocks-each=1500"})
    void participantsHoldTheirEyesAndFitFindsTheirFovea(String plan) throws IOException {
        Path trials = run("simulate", "--participants=1", plan, "--no-report").resolve("trials.csv");
        Path out = run(
                "fit", trials, "--set=observers.falloff=0.01", "--set=observers.internal_noise_sd=1", "--no-report");
        for (var truth :
                Map.of("falloff_factor", 5.0, "internal_noise_sd", 12.0).entrySet()) {
            List<Map<String, String>> rows = Run.rows(out.resolve("fovea.csv"), "parameter", truth.getKey());
            double lower = Double.parseDouble(rows.get(0).get("lower"));
            double upper = Double.parseDouble(rows.get(0).get("upper"));
            assertThat(truth.getValue()).isBetween(lower, upper);
            assertThat(upper / lower).isLessThan(3);
        }
    }
}
