package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PowerTest {
    private static final Path BARS = Run.EXAMPLES.resolve("bars/study.toml");

    @TempDir
    private Path folder;

    private Run run(String command, Path study, String options) {
        List<Object> words = new ArrayList<>(List.of(command, study, "--out", folder.resolve(command)));
        words.addAll(List.of(options.split(" ", -1)));
        return Run.of(words.toArray());
    }

    private Path power(Path study, String options) {
        assertThat(run("power", study, options).err()).isEmpty();
        return folder.resolve("power/power.csv");
    }

    private Path schedules(int second) throws IOException {
        return Files.writeString(folder.resolve("auditory.toml"), """
                paradigm = "auditory"
                front_end.interval_bins = 20
                design.days = 2
                conditions = [
                    { name = "a", task = "interval", trials_per_day = 120 },
                    { name = "b", task = "interval", trials_per_day = [TRIALS, 120], test = { trials = 60 } },
                    { task = "frequency", trials_per_day = 60 },
                ]
                models = [{ name = "daily", n_t = 60, sigma_t = 0.15 }]
                """.replace("TRIALS", "" + second));
    }

    @Test
    void byDefaultPeopleDifferInTheEffectItselfSoMoreBlocksDoNotMakeUpForFewPeople() throws IOException {
        String plan = "--observer never_updates --set design.blocks=20000 --set stimuli.contrast=0 --people 3"
                + " --blocks 2000 --experiments 30";
        Path table = folder.resolve("power/power.csv");
        assertThat(run("power", BARS, plan + " --spread 0 --no-report").out()).contains("all alike");
        double alike = Run.number(table, "power");
        double effect = Run.number(table, "effect");

        assertThat(run("power", BARS, plan).out()).contains("0.1 in their noise, and 0.22 in");
        assertThat(alike).isGreaterThan(0.85);
        assertThat(Run.number(table, "power")).isLessThan(0.6);
        assertThat(Run.number(table, "effect")).isCloseTo(effect, within(0.06));
        assertThat(folder.resolve("power/figures/contrast.png")).exists();
    }

    @Test
    void onePersonWhoChangesAgainstTheObserversDirectionIsNoFinding() throws IOException {
        // The observer hardly changes, and nearly every person clearly does, half of them each way.
        Path table = power(
                BARS,
                "--set observers=[{name='near',internal_noise_sd={0deg=1,45deg=0,90deg=0,135deg=0}}]"
                        + " --set design.blocks=20000 --set stimuli.contrast=0 --spread 0.3 --people 1 --blocks 500"
                        + " --experiments 40 --no-report");
        assertThat(Run.number(table, "power")).isBetween(0.2, 0.5);
    }

    @Test
    void theRecommendedContrastIsWhereASweepShowsMostLearning() throws IOException {
        power(BARS, "--observer ideal --set design.blocks=60000 --people 2 --blocks 20 --experiments 1 --no-report");
        Path contrasts = folder.resolve("power/contrasts.csv");
        run(
                "sweep",
                BARS,
                "--vary stimuli.contrast=0.01..0.2:log20 --set observers=[{name='ideal'}] --set design.blocks=60000 --no-report");
        Path sweep = folder.resolve("sweep/sweep.csv");
        List<Map<String, String>> first = Run.rows(sweep, "feature", "all", "trial", "1");
        List<Map<String, String>> last = Run.rows(sweep, "feature", "all", "trial", "4");
        List<double[]> gains = new ArrayList<>();
        for (int n = 0; n < first.size(); n++) {
            gains.add(new double[] {
                Double.parseDouble(first.get(n).get("contrast")),
                Double.parseDouble(last.get(n).get("pc"))
                        - Double.parseDouble(first.get(n).get("pc"))
            });
        }
        double[] best =
                gains.stream().max(Comparator.comparingDouble(gain -> gain[1])).orElseThrow();
        assertThat(Run.number(contrasts, "contrast", "recommended", "1") / best[0])
                .isBetween(0.85, 1.18);
        assertThat(Run.number(contrasts, "gain", "recommended", "1")).isCloseTo(best[1], within(0.003));
    }

    @Test
    void auditoryPowerFindsTheDifferenceThatAnalyzeDoes() throws IOException {
        Path study = schedules(900);
        Path table = power(study, "--people 3,12 --experiments 20 --spread 0");
        run("simulate", study, "--set design.subjects=120 --no-report");
        Run.ok("analyze", study, folder.resolve("simulate/subjects.csv"), "--no-report", "--out", folder);
        Path compared = folder.resolve("schedules.csv");
        double halfWidth = (Run.number(compared, "upper") - Run.number(compared, "lower")) / 2;

        assertThat(Run.rows(compared).get(0))
                .containsEntry("verdict", "b learned more")
                .containsEntry("last_day", "2");
        assertThat(Run.number(table, "effect", "people", "12"))
                .isCloseTo(Run.number(compared, "difference"), within(2 * halfWidth));
        assertThat(Run.number(table, "power", "people", "12")).isGreaterThan(Run.number(table, "power", "people", "3"));
        assertThat(Run.rows(table, "people", "12").get(0))
                .containsEntry("blocks", "4")
                .containsEntry("versus_blocks", "17");
    }

    @Test
    void refusesWhatHasNoPower() throws IOException {
        run("power", Run.EXAMPLES.resolve("letters/study.toml"), "--people 3").assertRefused("opl");
        run("power", BARS, "--observer nobody").assertRefused("never_updates");
        run("power", BARS, "--blocks 1000000").assertRefused("--blocks", "500,000");
        run("power", BARS, "--people 0").assertRefused("--people");
        run("power", schedules(120), "--people 1").assertRefused("--people", "from 2");
        run("power", schedules(120), "--blocks 5").assertRefused("visual");
        run("power", schedules(120), "--set conditions.a.task=frequency --set conditions.3.trials_per_day=[0,60]")
                .assertRefused("two [[conditions]]");
    }
}
