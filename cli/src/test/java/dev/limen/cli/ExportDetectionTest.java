package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.limen.lab.Lab;
import dev.limen.lab.design.VisualExperiment;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.hipparchus.stat.StatUtils;
import org.hipparchus.stat.correlation.PearsonsCorrelation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportDetectionTest {
    private static final int SIDE = 12;
    private static final int PIXELS = SIDE * SIDE;
    private static final String STUDY = """
            paradigm = "detection"
            [stimuli]
            size = 12
            contrast = 0.06
            noise_sd = [0, 10, 20]
            patterns = [{ name = "blob", type = "blob", sigma = 2 }]
            [experiment]
            sessions = 2
            blocks_per_session = 300
            passes = 2
            """;

    @TempDir
    private Path folder;

    private Lab open(String... overrides) throws IOException {
        return Scripted.open(Files.writeString(folder.resolve("s.toml"), STUDY), folder.resolve("lab.db"), overrides);
    }

    /** In one transaction, which spares a wait for the disk on each trial. */
    private static void play(Lab lab, int trials, Scripted.Script script) {
        lab.store().together(() -> Scripted.play(lab, "simulated", trials, script));
    }

    private Path out(String name) {
        return folder.resolve("lab-results/export").resolve(name);
    }

    private static double match(double[] template, double[] shown, int interval) {
        return IntStream.range(0, PIXELS)
                .mapToDouble(p -> template[p] * (shown[interval * PIXELS + p] - 128))
                .sum();
    }

    private Map<String, String> row(String observer, String session) throws IOException {
        return Run.rows(out("classification.csv"), "observer", observer, "session", session)
                .get(0);
    }

    private double[] z(String session) throws IOException {
        String text =
                Files.readString(out(String.valueOf(row("participant", session).get("numbers"))));
        return Arrays.stream(text.strip().split("[,\n]", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
    }

    @Test
    void eachSessionGivesBackItsOwnTemplateAndTheNoiseIsAsShown() throws IOException {
        double[] other = new SplittableRandom(2).doubles(PIXELS, -1, 1).toArray();
        double[] signal = new double[PIXELS];
        List<double[]> seen = new ArrayList<>();
        try (Lab lab = open(
                "design.intervals=2",
                "experiment.passes=1",
                "stimuli.noise_sd=[0,18,20]",
                "experiment.blocks_per_session=600")) {
            float[] levels = ((VisualExperiment) lab.experiment())
                    .study()
                    .task()
                    .hypotheses()
                    .signal(0);
            Arrays.setAll(signal, p -> levels[p]);
            play(lab, 1200, (trial, shown) -> {
                seen.add(shown);
                double[] own = trial.session() == 1 ? other : signal;
                return match(own, shown, 0) > match(own, shown, 1) ? 0 : 1;
            });
        }
        Run.ok("export", folder.resolve("lab.db"), "--noise", "--no-report");
        assertThat(new PearsonsCorrelation().correlation(z("1"), other)).isGreaterThan(0.65);
        assertThat(Double.parseDouble(row("participant", "2").get("correlation")))
                .isCloseTo(new PearsonsCorrelation().correlation(z("2"), signal), within(1e-3))
                .isGreaterThan(0.4);
        assertThat(Double.parseDouble(row("participant", "2").get("p"))).isLessThan(1e-6);
        assertThat(Run.rows(out("replay.csv"), "session", "2", "agrees", "0")).isEmpty();
        assertThat(Run.rows(out("agreement.csv")))
                .map(row -> row.get("noise_sd"))
                .containsExactly("0", "18", "20");

        byte[] file = Files.readAllBytes(out("noise.npy"));
        assertThat(new String(file, 0, 128, StandardCharsets.ISO_8859_1))
                .contains("(1200, 2, 12, 12)")
                .endsWith("\n");
        FloatBuffer noise = ByteBuffer.wrap(file)
                .position(128)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asFloatBuffer();
        List<Map<String, String>> trials = Run.rows(out("trials.csv"));
        for (int n = 0; n < trials.size(); n++) {
            int interval = Integer.parseInt(trials.get(n).get("interval")) - 1;
            assertThat(trials.get(n))
                    .doesNotContainKey("present")
                    .containsEntry("response", trials.get(n).get("response_identity"));
            double worst = 0;
            for (int p = 0; p < 2 * PIXELS; p++) {
                double wanted = 128 + (p / PIXELS == interval ? 0.06 * signal[p % PIXELS] : 0);
                worst = Math.max(worst, Math.abs(wanted + noise.get() - seen.get(n)[p]));
            }
            assertThat(worst).isLessThan(1e-3);
        }
    }

    @Test
    void aGuesserWhoRepeatsEachGuessInTheSecondPassGivesNothing() throws IOException {
        try (Lab lab = open("experiment.sessions=1")) {
            play(
                    lab,
                    300,
                    (trial, shown) ->
                            new SplittableRandom(VisualExperiment.image(trial).seed() + 1).nextInt(2));
        }
        Run.ok("export", folder.resolve("lab.db"), "--no-report");
        assertThat(Math.sqrt(StatUtils.variance(z("all")))).isCloseTo(1, within(0.18));
        assertThat(Double.parseDouble(row("participant", "all").get("p"))).isGreaterThan(0.01);
        assertThat(Run.rows(out("trials.csv"), "pair", "7"))
                .satisfiesExactly(
                        first -> assertThat(first).containsEntry("block", "7").containsEntry("pass", "1"),
                        second ->
                                assertThat(second).containsEntry("block", "157").containsEntry("pass", "2"));
        assertThat(Run.rows(out("trials.csv"), "present", "1")).allMatch(row -> "present".equals(row.get("identity")));
    }
}
