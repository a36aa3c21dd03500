package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.limen.lab.Lab;
import dev.limen.lab.design.AuditoryExperiment;
import dev.limen.lab.design.Stimulus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code limen track}, and QUEST+ from a study file to its analysis. */
class TrackCommandTest {
    private static final String QUEST = "method = 'quest_plus'";

    @TempDir
    private Path folder;

    private Path study(String track) throws IOException {
        return Files.writeString(folder.resolve("s.toml"), """
                paradigm = "auditory"
                design = { days = 1, subjects = 2 }
                conditions = [{ task = "interval", trials_per_day = 120 }, { task = "frequency", trials_per_day = 60 }]
                [track]
                """ + track);
    }

    private Run track(Path study, String options) {
        return Run.of((Object[])
                ("track\n" + study + "\n--no-report\n--out=" + folder + "\n" + options.replace(' ', '\n')).split("\n"));
    }

    private List<String> column(String file, String name, String... wanted) throws IOException {
        return Run.rows(folder.resolve(file), wanted).stream()
                .map(row -> "" + row.get(name))
                .toList();
    }

    @Test
    void aTrackIsSteppedEvenIfNoDisplayCouldShowIt() throws IOException {
        Path study = Files.writeString(folder.resolve("s.toml"), """
                paradigm = "detection"
                stimuli = { size = 32, noise_sd = 30, patterns = { type = "blob", sigma = 4 } }
                experiment.track = { down = 1, start = 2, steps = 2 }
                """);
        Run.ok("track", study, "--answers=1,1,0", "--no-report", "--out", folder);
        assertThat(column("track.csv", "level")).startsWith("2", "1", "0.5");
        Run.of("serve", study, "--db", folder.resolve("x.db")).assertRefused("outside the display's range");
    }

    @Test
    void aStaircaseFollowsItsAnswersInEachTask() throws IOException {
        Path study = study("down = 2\ntrials = 5");
        Run.ok("track", study, "--answers=0,0,1,1,0", "--out", folder);
        assertThat(column("track.csv", "level", "track", "interval")).containsExactly("0", "10", "20", "20", "10");
        assertThat(column("track.csv", "next_level", "track", "frequency")).containsExactly("5", "10", "10", "5", "");
        assertThat(folder.resolve("figures/track.svg")).exists();
        track(study, "--answers=1,1,1,1,1,1").assertRefused("stops after 5");
        track(study, "--answers=1,2").assertRefused("--answers");
        track(study, "--answers=1 --runs=5").assertRefused("--runs");
        track(study, "--task=level").assertRefused("interval, frequency");
    }

    @Test
    void aVisualTrackTakesItsGuessRateFromTheTask() throws IOException {
        Run.ok("new", "identification", folder);
        Path study = folder.resolve("study.toml");
        track(study, "--answers=1").assertRefused("[experiment.track]");
        Run run = track(study, "--runs=200 --threshold=0.03 --set=experiment.track.method=quest_plus");
        assertThat(run.out()).contains("guess rate of 0.1 ");
        Path table = folder.resolve("accuracy.csv");
        assertThat(Run.number(table, "pc", "trials", "60")).isCloseTo(1 - 0.9 / Math.E, within(1e-8));
        assertThat(Run.number(table, "median", "trials", "60")).isCloseTo(0.03, withinPercentage(5));
        assertThat(Run.number(table, "sd_db", "trials", "60")).isLessThan(Run.number(table, "sd_db", "trials", "20"));
    }

    @Test
    void eachOfAVisualStudysRulesIsReported() throws IOException {
        Run.ok("new", "identification", folder);
        String rules = "--set=experiment.track=[{down=1,start=0.06},{method='quest_plus',levels=0.02,thresholds=0.01}]";
        track(folder.resolve("study.toml"), "--answers=1,0 " + rules);
        assertThat(column("track.csv", "track")).containsExactly("1", "1", "2", "2");
        assertThat(column("track.csv", "level")).containsExactly("0.06", "0.04", "0.02", "0.02");
    }

    @Test
    void aGridOfOneFunctionHasItsOwnBiasAndNoSpread() throws IOException {
        Path study = study(QUEST + "\nlevels = '5..20:5'\nthresholds = 20\nslopes = 2\nlapses = 0\ntrials = 25");
        Run.ok("track", study, "--task=interval", "--threshold=2", "--runs=5", "--out", folder);
        assertThat(column("accuracy.csv", "trials")).containsExactly("10", "20", "25");
        assertThat(column("accuracy.csv", "stopped")).containsExactly("0", "0", "5");
        assertThat(column("accuracy.csv", "bias_db")).containsOnly("20");
        assertThat(Run.number(folder.resolve("accuracy.csv"), "sd_db", "trials", "25"))
                .isCloseTo(0, within(1e-9));
        assertThat(folder.resolve("figures/accuracy.svg")).exists();
    }

    @Test
    void runsWithNoThresholdAreCountedWhateverTheThreads() throws IOException {
        // Every level is far below the threshold, so this is a coin: three reversals in four trials need 1010 or 0101.
        Path study = study("down = 1\nup_ratio = 3\ntrials = 4\nmin_reversals = 3\ndiscard_reversals = 0");
        String options = "--task=interval --threshold=1e9 --runs=4000 --threads=";
        assertThat(track(study, options + 1).out()).contains("have no threshold");
        List<Map<String, String>> rows = Run.rows(folder.resolve("accuracy.csv"));
        assertThat(Run.number(folder.resolve("accuracy.csv"), "without_threshold"))
                .isCloseTo(4000 * 7 / 8.0, within(63.0));
        track(study, options + 3);
        assertThat(Run.rows(folder.resolve("accuracy.csv"))).isEqualTo(rows);
        track(study("down = 1"), "--runs=5").assertRefused("no threshold to find");
    }

    @Test
    void badGridsAreRefusedWithTheReason() throws IOException {
        Map<String, String> reasons = Map.of(
                "levels = []", "track.levels: the list is empty",
                "levels = '-40..0'", "track.levels: the value must be a number above 0",
                "thresholds = [0, 1]", "track.thresholds",
                "slopes = 'steep'", "FROM..TO:STEP",
                "levels = '1..400:log999'\nthresholds = '1..400:log999'", "2,000,000",
                "pc = 0.97", "the largest lapse rate",
                "down = 2", "track.down: this key is for a staircase",
                "interval = { min = 0 }", "track.interval.min",
                "interval = { min = 1, levels = [1, 2] }", "remove one of the two");
        for (Map.Entry<String, String> bad : reasons.entrySet()) {
            track(study(QUEST + "\n" + bad.getKey()), "--answers=1").assertRefused(bad.getValue());
        }
        track(study("slopes = [2]"), "--answers=1").assertRefused("add method = \"quest_plus\"");
    }

    @Test
    void aListenersTrackAnalysesToItsOwnThreshold() throws IOException {
        Path study = study(QUEST + "\ninterval = { min = 1, max = 100 }");
        Path database = folder.resolve("lab.db");
        SplittableRandom random = new SplittableRandom(1);
        try (Lab lab = Scripted.open(study, database)) {
            Scripted.play(lab, "simulated", 60, (trial, shown) -> {
                Stimulus.SoundTrial intervals = AuditoryExperiment.intervals(trial);
                return intervals.delta() / 10 + random.nextGaussian() > 0 ? intervals.target() : 3 - intervals.target();
            });
        }
        Run analysis = Scripted.analyze(Run.ok("export", database), folder.resolve("analysed"));
        assertThat(analysis.out()).doesNotContain("[track]");
        String trials = "lab-results/export/trials.csv";
        track(study, "--task=interval --answers=" + String.join(",", column(trials, "correct")));
        assertThat(column(trials, "delta").stream().map(Double::valueOf).toList())
                .hasSize(60)
                .isEqualTo(column("track.csv", "level").stream()
                        .map(Double::valueOf)
                        .toList());
        assertThat(column("analysed/blocks.csv", "threshold"))
                .isEqualTo(column("track.csv", "threshold", "trial", "60"));
    }

    @Test
    void aModelListenersTrialsAnalyseToItsThresholds() throws IOException {
        Path study = study(QUEST + "\nlevels = '2..100:log15'");
        Run.ok("simulate", study, "--participants=2", "--set=models=[{name='daily'}]", "--out", folder);
        Run.ok("analyze", study, folder.resolve("trials.csv"), "--no-report", "--out", folder.resolve("analysed"));
        assertThat(column("analysed/subjects.csv", "threshold"))
                .hasSize(4)
                .containsExactlyInAnyOrderElementsOf(column("subjects.csv", "threshold"));
        assertThat(folder.resolve("report.html")).content().contains("A sample QUEST+ track");
    }
}
