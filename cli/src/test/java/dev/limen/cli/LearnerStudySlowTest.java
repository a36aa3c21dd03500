package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.hipparchus.distribution.continuous.NormalDistribution;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A study with a template learner, in each command. */
class LearnerStudySlowTest {
    @TempDir
    private Path folder;

    private Path study;

    @BeforeEach
    void write() throws IOException {
        study = Files.writeString(folder.resolve("study.toml"), """
                paradigm = "identification"
                design = { blocks = 20000, sessions = 4, trials_per_session = 150, learners = 200 }
                observers = [
                  { name = "noisy", internal_noise_sd = 20 },
                  { name = "novice", type = "template_learner", dimensions = 600, free = ["dimensions"] },
                ]
                [stimuli]
                size = 64
                contrast = 0.04
                noise_sd = 20
                patterns = [
                  { name = "left", frequency = 0.125, sigma = 5, orientation = -45 },
                  { name = "right", frequency = 0.125, sigma = 5, orientation = 45 },
                ]
                [stimulus_sets.swapped]
                patterns = [
                  { name = "left", frequency = 0.125, sigma = 5, orientation = 45 },
                  { name = "right", frequency = 0.125, sigma = 5, orientation = -45 },
                ]
                """);
    }

    private Run run(String command, String out, Object... more) {
        return Run.ok(
                Stream.concat(Stream.of(command, study, "--no-report", "--out", folder.resolve(out)), Stream.of(more))
                        .toArray());
    }

    private double session(String table, String column, int session, String... more) throws IOException {
        return Run.number(
                folder.resolve(table),
                column,
                Stream.concat(Stream.of("session", "" + session), Stream.of(more))
                        .toArray(String[]::new));
    }

    @Test
    void simulatesAndSweepsBesideAnotherObserver() throws IOException {
        run("simulate", "a");
        assertThat(session("a/sessions.csv", "pc", 1)).isCloseTo(0.5, within(0.01));
        // With two identities, efficiency is the squared ratio of d'. Swapped templates turn what was learned around.
        NormalDistribution normal = new NormalDistribution();
        double pc = session("a/sessions.csv", "pc", 4);
        double ratio = normal.inverseCumulativeProbability(pc)
                / normal.inverseCumulativeProbability(session("a/sessions.csv", "ideal_pc", 4));
        assertThat(session("a/sessions.csv", "efficiency", 4)).isCloseTo(ratio * ratio, within(0.02));
        assertThat(session("a/sessions.csv", "pc", 5, "stimuli", "swapped")).isBetween(1 - pc - 0.05, 1 - pc);

        run("sweep", "b", "--vary", "observers.novice.decay=0,0.05", "--threads", 3);
        String key = "observers.novice.decay";
        assertThat(session("b/sweep.csv", "pc", 4, "observer", "novice", key, "0"))
                .isEqualTo(pc);
        assertThat(session("b/sweep.csv", "pc", 4, "observer", "novice", key, "0.05"))
                .isLessThan(pc - 0.05);
        assertThat(session("b/sweep.csv", "pc", 2, "observer", "noisy", key, "0", "stimuli", "main"))
                .isEqualTo(
                        Run.number(folder.resolve("a/performance.csv"), "pc", "observer", "noisy", "stimuli", "main"));
    }

    @Test
    void reachesTheIdealThresholdOnTracks() throws IOException {
        run("simulate", "a", "--set", "design.track.trials=150", "--set", "observers.novice.prior_trials=100000");
        assertThat(session("a/sessions.csv", "threshold", 2) / session("a/sessions.csv", "ideal_threshold", 2))
                .isCloseTo(1, within(0.06));
    }

    @Test
    void analysesAndFitsItsOwnParticipantsInAnyOrderOfRows() throws IOException {
        run("simulate", "a", "--participants", 1);
        List<String> lines = Files.readAllLines(folder.resolve("a/trials.csv"));
        List<String> own = new ArrayList<>(lines.stream()
                .filter(line -> line.startsWith("simulated-novice"))
                .toList());
        assertThat(own).hasSize(600);
        Collections.reverse(own);
        own.add(0, lines.get(0));
        Path trials = Files.write(folder.resolve("trials.csv"), own);

        run("analyze", "b", trials);
        assertThat(session("b/learner_efficiency.csv", "learner_efficiency", 3))
                .isCloseTo(session("a/sessions.csv", "efficiency", 3), within(0.03));

        run("fit", "c", trials);
        Path parameters = folder.resolve("c/parameters.csv");
        assertThat(600.0)
                .isBetween(
                        Run.number(parameters, "lower", "model", "novice"),
                        Run.number(parameters, "upper", "model", "novice"));
    }

    @Test
    void isLeftOutWithANoteWhereItHasNoMeaning() {
        assertThat(run("threshold", "a", "--pc", 0.75).out()).contains("noisy", "(novice) are left out");
        assertThat(run("simulate", "b", "--set", "stimuli.noise_sd=[0, 20]", "--participants", 1)
                        .out())
                .contains("left out at noise 0", "left out of trials.csv");
    }

    @ParameterizedTest
    @CsvSource({
        "stimuli.noise_sd=0, without noise",
        "observers.novice.dimensions=1, from 2 to",
        "observers.novice.dimensions=5000, from 2 to",
        "observers.novice.decay=2, decay",
        "design.learners=1000000, trials_per_session"
    })
    void refuses(String setting, String words) {
        Run.of(
                        "simulate",
                        study,
                        "--set",
                        setting,
                        "--set",
                        "design.trials_per_session=10000",
                        "--out",
                        folder.resolve("a"))
                .assertRefused(words);
    }
}
