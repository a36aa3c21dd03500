package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code analyze} on an auditory study, with simulated listeners. */
class AnalyzeListenersTest {
    private static final String STUDY = """
            paradigm = "auditory"
            design = { days = 3, subjects = 4 }
            models = [{ name = "daily" }]
            [[conditions]]
            task = "interval"
            trials_per_day = [400, 0, 400]
            test = { trials = 130, interval_ms = 200 }
            [[conditions]]
            name = "both"
            task = "frequency"
            trials_per_day = 120
            then = { task = "interval", trials_per_day = 60 }
            [[conditions]]
            name = "control"
            task = "interval"
            trials_per_day = 0
            test = { trials = 130, interval_ms = 200 }
            """;

    @TempDir
    private Path out;

    private Path simulate(String track) throws IOException {
        Path study = Files.writeString(out.resolve("study.toml"), track + "\n" + STUDY);
        Run.ok("simulate", study, "--participants=4", "--no-report", "--out", out.resolve("simulated"));
        return study;
    }

    private Path analyze(Path study, Path data, String folder) {
        Run run = Run.ok("analyze", study, data, "--no-report", "--out", out.resolve(folder));
        assertThat(run.out()).contains("not people").doesNotContain("[track]", "match no condition");
        return out.resolve(folder);
    }

    private void assertSimulatesThresholds(String track) throws IOException {
        Path analysed = analyze(simulate(track), out.resolve("simulated/trials.csv"), "analysed");
        assertThat(Files.readAllLines(analysed.resolve("subjects.csv")))
                .containsExactlyInAnyOrderElementsOf(Files.readAllLines(out.resolve("simulated/subjects.csv")));
    }

    @Test
    void simulatedTrialsGiveExactlySimulatesThresholds() throws IOException {
        assertSimulatesThresholds("");
    }

    @Test
    void soDoThoseOfAGeometricTrackThatStopsByReversals() throws IOException {
        assertSimulatesThresholds("track = { scale = 'geometric', reversals = 9, one_down_start = true }");
    }

    @Test
    void shuffledRowsWithoutTheirConditionsGiveTheSameTables() throws IOException {
        Path study = simulate("");
        Path trials = out.resolve("simulated/trials.csv");
        List<String> lines = new ArrayList<>(Files.readAllLines(trials));
        lines.set(0, lines.get(0).replace("condition", "unused"));
        Collections.shuffle(lines.subList(1, lines.size()), new Random(1));
        Path first = analyze(study, trials, "first");
        Path second = analyze(study, Files.write(out.resolve("shuffled.csv"), lines), "second");
        for (String table : List.of("subjects.csv", "blocks.csv", "curves.csv", "learning.csv")) {
            assertThat(second.resolve(table)).hasSameBinaryContentAs(first.resolve(table));
        }
    }

    @Test
    void everyFormGivesTheSameChangeAndMeansGiveNoVerdict() throws IOException {
        Path study = simulate("");
        Run.ok("analyze", study, out.resolve("simulated/trials.csv"), "--out", out);
        assertThat(out.resolve("figures").toFile().list()).contains("interval-curves.svg", "frequency-listeners.png");
        assertThat(Files.readString(out.resolve("report.html")))
                .contains(
                        "Differences between conditions",
                        "\"verdict\">"
                                + Run.rows(out.resolve("schedules.csv")).get(0).get("verdict"));
        String[] group = {"condition", "interval-400-0-400", "level", "group", "last_day", "3"};
        double change = Run.number(out.resolve("learning.csv"), "change", group);
        assertThat(Run.rows(out.resolve("learning.csv"), "condition", "both", "level", "person"))
                .hasSize(8);
        int run = 0;
        for (String data : List.of("subjects.csv", "simulated/subjects.csv", "curves.csv", "simulated/curves.csv")) {
            Path learning = analyze(study, out.resolve(data), "again" + run++).resolve("learning.csv");
            assertThat(Run.number(learning, "change", group)).isCloseTo(change, within(1e-6));
            assertThat(Run.rows(learning, group).get(0))
                    .containsEntry("verdict", data.contains("curves") ? "cannot say" : "learned");
        }
    }

    @Test
    void listenersWhoGuessAtFirstLearnedAndTheirBoundsReadBack() throws IOException {
        Path study = Files.writeString(out.resolve("novices.toml"), """
                paradigm = "auditory"
                design = { days = 2, subjects = 4 }
                front_end = { interval_bins = 24 }
                conditions = [{ task = "interval", trials_per_day = 600 }]
                models = [{ name = "daily", n_t = 0, sigma_t = 0.15 }]
                """);
        Run.ok("simulate", study, "--participants=4", "--no-report", "--out", out.resolve("simulated"));
        Path first = analyze(study, out.resolve("simulated/trials.csv"), "first");
        assertThat(Run.rows(first.resolve("subjects.csv"), "day", "1", "bound", "at least"))
                .hasSize(4);
        assertThat(Run.rows(first.resolve("curves.csv"), "day", "1", "bound", "at least", "bounds", "4"))
                .hasSize(1);
        double upper = Run.number(first.resolve("learning.csv"), "upper", "level", "group");
        int run = 0;
        for (String data : List.of("simulated/trials.csv", "first/subjects.csv", "simulated/subjects.csv")) {
            Path learning = analyze(study, out.resolve(data), "again" + run++).resolve("learning.csv");
            assertThat(Run.number(learning, "upper", "level", "group", "change", "", "lower", "", "verdict", "learned"))
                    .isCloseTo(upper, within(1e-6));
        }
    }

    @Test
    void modelsAreKeptApartAndGuessingIsMarked() {
        String design = "--set=design={ days = 1, subjects = 1 }";
        Run.ok(
                "simulate",
                TrainTest.STUDY,
                design,
                "--set=models.daily.n_t=0",
                "--participants=1",
                "--no-report",
                "--out",
                out);
        Path to = out.resolve("analysed");
        Run.of("analyze", TrainTest.STUDY, out.resolve("subjects.csv"), "--out", to)
                .assertRefused("both daily and decay", "rows of one model");
        Run.of("analyze", TrainTest.STUDY, out.resolve("trials.csv"), out.resolve("trials-2.csv"), "--out", to)
                .assertRefused("both daily and decay");
        Run.of("analyze", TrainTest.STUDY, out.resolve("trials.csv"), "--by=sex", "--out", to)
                .assertRefused("--by is for visual studies");
        assertThat(Run.ok("analyze", TrainTest.STUDY, out.resolve("trials.csv"), "--out", to)
                        .out())
                .contains("Sessions that give only a bound", "cannot say");
    }
}
