package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.limen.study.files.Encoding;
import dev.limen.study.files.image.ImageFiles;
import dev.limen.vision.GreyImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code analyze}, {@code fit} and {@code stimuli}, as a user runs them. */
class AnalyzeTest {
    private static final Path FACES = Run.EXAMPLES.resolve("faces/study.toml");
    private static final Path MASKED = Run.EXAMPLES.resolve("faces/masked.toml");
    private static final String QUICK = "--set=design.blocks=100000";

    @TempDir
    private Path out;

    /** Participants with 1.5 times the noise on the screen. */
    private Path simulate(Path study, int participants, int blocks) {
        String noise = "--set=observers.ideal.internal_noise_sd=" + 20 * Math.sqrt(1.25);
        Run.ok(
                "simulate",
                study,
                QUICK,
                noise,
                "--participants",
                participants,
                "--blocks-each",
                blocks,
                "--no-report",
                "--out",
                out);
        return out.resolve("trials.csv");
    }

    /** No table holds a word for a missing number, and every empty value has a reason. */
    private void assertNoMadeUpNumbers() throws IOException {
        try (Stream<Path> files = Files.list(out)) {
            for (Path table :
                    files.filter(file -> file.toString().endsWith(".csv")).toList()) {
                assertThat(table).content().doesNotContain("NaN", "Infinity");
                assertThat(Run.rows(table, "note", ""))
                        .as(table.toString())
                        .allSatisfy(row ->
                                assertThat(row).doesNotContainEntry("lower", "").doesNotContainEntry("upper", ""));
            }
        }
    }

    @Test
    void recoversAKnownEfficiencyWithEveryTable() throws IOException {
        Run run = Run.ok("analyze", FACES, simulate(FACES, 3, 8000), QUICK, "--out", out);
        assertThat(run.out()).contains("simulated-ideal-3", "not people");
        String[] pooled = {"subject", "simulated-group", "measure", "efficiency", "feature", "all", "trial", "4"};
        assertThat(Run.number(out.resolve("group.csv"), "mean", pooled)).isCloseTo(4.0 / 9, withinPercentage(6));
        assertThat(Run.number(out.resolve("group.csv"), "people", pooled)).isEqualTo(3);
        assertThat(Run.rows(out.resolve("efficiency.csv"))).hasSize(3 * 5 * 4);
        assertThat(Run.rows(out.resolve("bias.csv"))).hasSize(3 * 4 * 4);
        assertThat(Run.number(
                        out.resolve("tests.csv"),
                        "p",
                        "subject",
                        "simulated-ideal-1",
                        "test",
                        "learning",
                        "feature",
                        "all"))
                .isLessThan(1e-6);

        // Eq. 5 of Peterson et al. 2009 by hand: E/N times the noise's Weber variance, a pixel's area and the duration.
        Map<String, String> row = Run.rows(out.resolve("efficiency.csv")).get(0);
        assertThat(Double.parseDouble(row.get("threshold_deg2_s")))
                .isCloseTo(
                        Double.parseDouble(row.get("threshold_energy")) * Math.pow(20.0 / 128 * 0.0192, 2) * 2,
                        withinPercentage(1e-4));
        assertNoMadeUpNumbers();
    }

    @Test
    void comparesEachMaskWithTheRelevantOne() throws IOException {
        Run.ok("analyze", MASKED, simulate(MASKED, 1, 2000), QUICK, "--out", out);
        List<Map<String, String>> tests = Run.rows(out.resolve("tests.csv"), "test", "mask", "feature", "nose");
        assertThat(tests).extracting(test -> test.get("mask")).containsExactly("none", "eyes", "chin", "mouth");
        assertThat(tests)
                .allSatisfy(
                        test -> assertThat(Double.parseDouble(test.get("p"))).isLessThan(1e-6));
        assertThat(Run.number(out.resolve("efficiency.csv"), "efficiency", "mask", "eyes", "feature", "nose"))
                .isCloseTo(4.0 / 9, within(0.12));
        assertNoMadeUpNumbers();
        Run.of("fit", MASKED, out.resolve("trials.csv"), "--out", out).assertRefused("predict the later trials");
    }

    @Test
    void survivesTheThinnestData() throws IOException {
        StringBuilder rows =
                new StringBuilder("subject,block,trial,feature,identity,response_identity,fixation,contrast\n");
        rows.append("simulated-once,1,1,nose,Al,Al,up,0.3\nsimulated-late,1,3,nose,Al,Bill,up,0.3\n");
        List<String> names = List.of("Al", "Bill", "Carl", "Dave");
        for (int n = 0; n < 120; n++) {
            String trial = n / 4 + "," + (n % 4 + 1) + ",eyes," + names.get(n % 4) + ",";
            rows.append("simulated-perfect," + trial + names.get(n % 4) + ",up,0.3\n");
            rows.append("simulated-wrong," + trial + names.get((n + 1) % 4) + ",down,0.3\n");
        }
        Path data = Files.writeString(out.resolve("data.txt"), rows);
        assertThat(Run.ok("analyze", FACES, data, QUICK, "--by", "fixation", "--out", out)
                        .out())
                .contains("at ceiling", "at or below chance");
        assertThat(Run.rows(out.resolve("signatures.csv"), "signature", "undecided", "fixation", "up"))
                .hasSize(3);
        Run.ok("fit", FACES, data, QUICK, "--out", out);
        assertThat(Run.rows(out.resolve("comparison.csv")))
                .allSatisfy(row -> assertThat(row).containsEntry("verdict", "not compared"));
        assertNoMadeUpNumbers();
    }

    @Test
    void fitsSixObserversWhateverTheThreads() throws IOException {
        Path study = Run.EXAMPLES.resolve("faces/observers.toml");
        Path trials = simulate(FACES, 1, 4000);
        Run.ok("fit", study, trials, "--set=design.blocks=20000", "--out", out);
        assertThat(Run.rows(out.resolve("comparison.csv"))).hasSize(8);
        assertThat(Run.rows(out.resolve("comparison.csv"), "model", "never_updates", "verdict", "worse"))
                .hasSize(1);
        assertThat(Run.number(out.resolve("parameters.csv"), "value", "model", "ideal"))
                .isCloseTo(0.02, withinPercentage(8));
        assertNoMadeUpNumbers();
        Run.ok(
                "fit",
                study,
                trials,
                "--set=design.blocks=20000",
                "--threads=1",
                "--no-report",
                "--out",
                out.resolve("one"));
        assertThat(out.resolve("one/parameters.csv")).hasSameBinaryContentAs(out.resolve("parameters.csv"));
    }

    @Test
    void writesStimuliUnderSafeNames() throws IOException {
        Run.ok("stimuli", MASKED, "--set=masks./=[0, 0, 5, 5]", "--out", out);
        assertThat(out.resolve("templates").toFile().list()).hasSize(16).contains("nose_Al.png");
        assertThat(out.resolve("trials").toFile().list()).hasSize(4 * 6);
        // Mid-grey, 128, is code 188 on an sRGB display.
        Map<String, String> shown = Run.rows(out.resolve("stimuli.csv"), "contrast", "0.3", "mask", "none")
                .get(0);
        GreyImage image = ImageFiles.decode(
                Files.readAllBytes(out.resolve(String.valueOf(shown.get("file")))), Encoding.LINEAR, 128, 1);
        assertThat(IntStream.range(0, image.width())
                        .mapToDouble(x -> image.level(x, 0))
                        .average()
                        .orElseThrow())
                .isCloseTo(187, within(3.0));
        assertThat(Run.number(out.resolve("information.csv"), "share_hidden", "feature", "eyes", "mask", "eyes"))
                .isBetween(0.85, 0.99);
        assertThat(out.resolve("figures/information.pdf")).exists();
    }
}
