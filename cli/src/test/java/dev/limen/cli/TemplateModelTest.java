package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.limen.study.VisualStudy;
import dev.limen.vision.GreyImage;
import dev.limen.vision.LearningTask;
import dev.limen.vision.stimuli.Stimuli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hipparchus.distribution.continuous.NormalDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The template model's observer, participants who follow the experiment, and the fit and power of both. */
class TemplateModelTest {
    private static final NormalDistribution NORMAL = new NormalDistribution();
    private static final String LEARNER = """
            [[observers]]
            name = "learner"
            type = "template_model"
            beta = 2
            n_additive = 0.003
            n_multiplicative = 0.2
            lapse = 0.02
            a_external = [1, 0.5]
            """;
    private static final String TRACKS = """
            [experiment]
            sessions = 2
            blocks_per_session = 1200
            track = [{ down = 3, trials = 100, start = 0.2 }, { down = 2, trials = 100, start = 0.2 }]
            """;

    @TempDir
    private Path folder;

    /** One Gabor to detect in some intervals, or with 0 intervals two to tell apart. */
    private Path study(int intervals, String noise, String rest) throws IOException {
        String gabor = "{ name = \"%s\", frequency = 0.125, sigma = 5, orientation = %d }";
        return Files.writeString(folder.resolve("study.toml"), """
                paradigm = "%s"
                design = { blocks = 100%s }
                [stimuli]
                size = 32
                contrast = 0.06
                noise_sd = %s
                patterns = [%s]
                %s""".formatted(
                        intervals == 0 ? "identification" : "detection",
                        intervals == 0 ? "" : ", intervals = " + intervals,
                        noise,
                        gabor.formatted("left", -15) + (intervals == 0 ? ", " + gabor.formatted("right", 15) : ""),
                        rest));
    }

    private Path run(String command, Path study, Object... more) {
        Path out = folder.resolve(command);
        Run.ok(Stream.concat(Stream.of(command, study, "--out", out, "--no-report"), Stream.of(more))
                .toArray());
        return out;
    }

    private Path trials(Path study) {
        return run("simulate", study, "--participants=1", "--follow-experiment").resolve("trials.csv");
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "1, 0", "2, 1", "4, 0"})
    void theObserverScoresAsTheEquationSays(int intervals, int exponent) throws IOException {
        Path study = study(intervals, "[0, 16]", LEARNER + "[noise]\nexponent = " + exponent);
        Path scores = run("simulate", study, "--set=design.blocks=20000").resolve("performance.csv");
        for (int sd : List.of(0, 16)) {
            double signal = Math.pow(2 * 0.06, 4);
            double external = Math.pow(sd / 128.0, 4);
            double d = Math.sqrt(signal / (external + 0.04 * (signal + external) + 0.003 * 0.003));
            int m = Math.max(2, intervals);
            double pc = 0;
            for (double x = -8; x < 12; x += 0.01) {
                pc += 0.01 * NORMAL.density(x - d) * Math.pow(NORMAL.cumulativeProbability(x), m - 1);
            }
            pc = 0.02 / m + 0.98 * (intervals == 1 ? NORMAL.cumulativeProbability(d / 2) : pc);
            assertThat(Run.number(scores, "pc", "noise_sd", "" + sd))
                    .isCloseTo(pc, within(3.5 * Math.sqrt(pc * (1 - pc) / 20000)));
        }
    }

    @Test
    void aMatcherAnswersBothPassesFromTheImageThatTheSeedGives() throws IOException {
        String flawless = LEARNER.replace("beta = 2", "beta = 1000")
                .replace("0.2\n", "0\n")
                .replace("0.02", "0");
        Path study = study(0, "30", flawless + "[experiment]\ncontrast = 0.03\npasses = 2\n");
        List<Map<String, String>> rows = Run.rows(trials(study));
        LearningTask task = VisualStudy.read(study).task().withContrast(0.03);
        float[] left = task.hypotheses().signal(0);
        float[] right = task.hypotheses().signal(1);
        for (Map<String, String> row : rows) {
            GreyImage image =
                    Stimuli.trial(task, "all", row.getOrDefault("identity", ""), Long.parseLong(row.get("noise_seed")));
            double lean = 0;
            for (int n = 0; n < left.length; n++) {
                lean += (image.level(n % 32, n / 32) - 128) * (right[n] - left[n]);
            }
            assertThat(row).containsEntry("response_identity", lean > 0 ? "right" : "left");
        }
        assertThat(rows).anyMatch(row -> "0".equals(row.get("correct")));
        assertThat(rows.stream()
                        .collect(Collectors.groupingBy(row -> row.get("pair") + " " + row.get("noise_seed")))
                        .values())
                .hasSize(100)
                .allSatisfy(pair ->
                        assertThat(pair).extracting(row -> row.get("pass")).containsExactly("1", "2"));
    }

    @ParameterizedTest
    @CsvSource({"0", "1", "3"})
    void theFitFindsASharperTemplate(int intervals) throws IOException {
        Path study = study(intervals, "[0, 8, 30]", LEARNER + TRACKS);
        Path model = run("fit", study, trials(study)).resolve("ptm.csv");
        assertThat(Run.number(model, "value", "session", "2", "parameter", "a_external"))
                .isBetween(0.4, 0.62);
        assertThat(Run.number(model, "value", "session", "2", "parameter", "a_additive"))
                .isBetween(0.6, 1.6);
        assertThat(Run.number(model, "value", "parameter", "beta")).isBetween(1.6, 2.5);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "[22, 30]; a_additive; weaker noise",
                "[0, 2]; a_external; stronger noise",
                "8; a_external; one level"
            })
    void whatTheLevelsCannotTellHasNoValue(String noise, String factor, String reason) throws IOException {
        Path study = study(2, noise, LEARNER + TRACKS);
        Path model = run("fit", study, trials(study)).resolve("ptm.csv");
        Map<String, String> row =
                Run.rows(model, "session", "2", "parameter", factor).get(0);
        assertThat(row).containsEntry("value", "").containsEntry("lower", "");
        assertThat(row.get("note")).contains(reason);
    }

    @Test
    void powerIsForAnObserverThatChangesOverSessions() throws IOException {
        Path study = study(0, "[0, 8, 30]", LEARNER.replace("0.5]", "0.25]") + TRACKS);
        Path power = run("power", study, "--experiments=6", "--people=2", "--blocks=12,600")
                .resolve("power.csv");
        assertThat(Run.number(power, "power", "finding", "mechanism", "blocks", "12"))
                .isLessThan(0.4);
        assertThat(Run.number(power, "power", "finding", "mechanism", "blocks", "600"))
                .isGreaterThan(0.6);
        Run.of("power", study, "--set=experiment.sessions=1").assertRefused("two sessions");
        Run.of("power", study(1, "8", "")).assertRefused("template_model");
    }
}
