package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import javax.imageio.ImageIO;
import org.hipparchus.special.Erf;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Change over sessions, for simulated people whose efficiency is 0.1, 0.17 and then 0.3. */
class AnalyzeSessionsTest {
    private static final List<String> PHASES = List.of("pre", "mid", "post");

    @TempDir
    private Path folder;

    private Path study;
    private Path out;

    /** Each of two templates has one pixel that is 100 above the background. */
    @BeforeEach
    void writeStudy() throws IOException {
        for (int x = 0; x < 2; x++) {
            BufferedImage image = new BufferedImage(2, 1, BufferedImage.TYPE_BYTE_GRAY);
            image.getRaster().setSample(x, 0, 0, 228);
            image.getRaster().setSample(1 - x, 0, 0, 128);
            ImageIO.write(
                    image, "png", folder.resolve("t" + "AB".charAt(x) + ".png").toFile());
        }
        out = folder.resolve("out");
        study = Files.writeString(folder.resolve("study.toml"), """
                paradigm = "identification"
                stimuli = { templates = "t{identity}.png", background = 128, contrast = 0.3, noise_sd = 10 }
                design = { blocks = 50_000 }
                display = { pixel_deg = 0.5, duration_s = 0.2, min_luminance = 0, max_luminance = 100 }
                """);
    }

    /** A step of 1 keeps the contrast fixed. The last person only guesses on the first day. */
    private Path trials(int people, double step) throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        StringBuilder rows = new StringBuilder("subject,session,phase,date,contrast,identity,response_identity,ok\n");
        for (int person = 1; person <= people; person++) {
            for (int day : new int[] {2, 0, 1}) {
                int level = 0;
                int run = 0;
                for (int trial = 0; trial < 600; trial++) {
                    double contrast = 0.3 * Math.pow(step, level);
                    double efficiency = person == 6 && day == 0 ? 0 : 0.1 * Math.pow(3, day / 2.0);
                    boolean right = 2 * random.nextDouble() < 1 + Erf.erf(5 * contrast * Math.sqrt(efficiency));
                    rows.append("simulated-a-" + person + "," + (day + 1) + "," + PHASES.get(day) + ",2024-03-1"
                            + (day + person) + "," + contrast + "," + "AB".charAt(trial % 2) + ","
                            + "AB".charAt((trial + (right ? 0 : 1)) % 2) + "," + (right ? 1 : 0) + "\n");
                    run = right ? run + 1 : 0;
                    level = Math.min(8, level + (!right ? 1 : run % 3 == 0 ? -1 : 0));
                }
            }
        }
        return Files.writeString(folder.resolve("trials.csv"), rows);
    }

    private double group(String table, String column, String by, String value) throws IOException {
        return Run.number(out.resolve(table), column, "subject", "simulated-group", by, value);
    }

    @Test
    void findsTheGainThatAStaircaseHides() throws IOException {
        Run run = Run.ok("analyze", study, trials(5, 1.15), "--no-report", "--out", out);
        assertThat(run.out()).contains("Over sessions, simulated-group: learned");
        assertThat(group("sessions.csv", "efficiency", "session", "1")).isCloseTo(0.1, withinPercentage(20));
        assertThat(group("session_change.csv", "ratio", "measure", "efficiency"))
                .isCloseTo(3, withinPercentage(25));
        double weber = group("sessions.csv", "threshold", "session", "3") * 100 / 128;
        assertThat(group("sessions.csv", "rms_contrast", "session", "3"))
                .isCloseTo(weber / Math.sqrt(2), withinPercentage(1e-4));
        assertThat(group("sessions.csv", "energy_deg2_s", "session", "3"))
                .isCloseTo(weber * weber * 0.25 * 0.2, withinPercentage(1e-4));
        assertThat(Run.rows(out.resolve("efficiency.csv"))).hasSize(5);
        assertThat(group("group.csv", "mean", "measure", "efficiency")).isCloseTo(0.173, withinPercentage(15));
        assertThat(Run.rows(out.resolve("threshold_efficiency.csv")).stream()
                        .mapToDouble(row -> Double.parseDouble(row.get("efficiency")))
                        .average())
                .hasValueCloseTo(0.173, withinPercentage(15));
    }

    @Test
    void keepsASessionAtChanceAsABound() throws IOException {
        Run.ok("analyze", study, trials(6, 1), "--no-report", "--out", out);
        String[] guessed = {"subject", "simulated-a-6", "session", "1", "efficiency", "", "lower", ""};
        assertThat(Run.number(out.resolve("sessions.csv"), "upper", guessed)).isLessThan(0.02);
        assertThat(group("session_change.csv", "people", "verdict", "learned")).isEqualTo(6);
        assertThat(group("sessions.csv", "efficiency", "session", "3")).isCloseTo(0.3, withinPercentage(15));
    }

    /** Counts at their expected values, with d' = 10 times the contrast and the root of the efficiency. */
    @ParameterizedTest
    @ValueSource(doubles = {1, 3})
    void lapsesDoNotPassForLearningWhenTheContrastIsLowered(double gain) throws IOException {
        StringBuilder rows = new StringBuilder("subject,session,contrast,identity,response_identity\n");
        for (int person = 0; person < 8; person++) {
            for (int day = 0; day < 3; day++) {
                double contrast = 0.7 * Math.pow(0.6, day);
                double efficiency = (0.1 + 0.005 * person) * Math.pow(gain, day / 2.0);
                double pc = 0.5 + 0.96 * 0.5 * Erf.erf(5 * contrast * Math.sqrt(efficiency));
                for (int trial = 0; trial < 600; trial++) {
                    rows.append("p" + person + "," + day + "," + contrast + "," + "AB".charAt(trial % 2) + ","
                            + "AB".charAt((trial + (trial < 600 * pc ? 0 : 1)) % 2) + "\n");
                }
            }
        }
        Run.ok("analyze", study, Files.writeString(folder.resolve("lapsing.csv"), rows), "--no-report", "--out", out);
        for (Map<String, String> row : Run.rows(out.resolve("session_change.csv"))) {
            assertThat(Double.parseDouble(row.get("lower"))).isLessThan(gain);
        }
        Map<String, String> group =
                Run.rows(out.resolve("session_change.csv"), "people", "8").get(0);
        assertThat(Double.parseDouble(group.get("upper"))).isGreaterThan(gain);
        assertThat(group.get("verdict").equals("learned")).isEqualTo(gain > 1);
        assertThat(Double.parseDouble(group.get("p")) < 0.05).isEqualTo(gain > 1);
    }

    @Test
    void ordersLabelledSessions() throws IOException {
        Path data = Files.writeString(
                folder.resolve("labelled.csv"),
                Files.readString(trials(2, 1)).replace("session,phase", "number,session"));
        assertThat(Run.ok("analyze", study, data, "--no-report", "--out", out).out())
                .contains("no results by session", "--order");
        Run.ok("analyze", study, data, "--order=pre,mid,post", "--no-report", "--out", out);
        assertThat(group("session_change.csv", "ratio", "last_session", "post")).isGreaterThan(2);
        Run.of("analyze", study, data, "--order=pre,post", "--out", out).assertRefused("\"mid\"");
    }

    @Test
    void fitsOneCurveOverNumbersDatesOrLabels() throws IOException {
        String common =
                "psychometric|" + trials(1, 1.15) + "|--level=contrast|--response=ok|--afc=2|--log|--no-report|--out=";
        for (String over : List.of("session", "date", "phase|--order=pre,mid,post")) {
            Path own = out.resolve(over.substring(0, 4));
            Run.ok((Object[]) (common + own + "|--over=" + over).split("\\|", -1));
            assertThat(own.resolve("learning.csv")).hasSameBinaryContentAs(out.resolve("sess/learning.csv"));
        }
        Run.of((Object[]) (common + out + "|--over=phase").split("\\|", -1)).assertRefused("--order");
    }
}
