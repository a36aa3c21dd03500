package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.limen.Workers;
import dev.limen.hearing.sound.Sound;
import dev.limen.lab.Lab;
import dev.limen.lab.design.AuditoryExperiment;
import dev.limen.lab.design.PlannedTrial;
import dev.limen.lab.design.Playback;
import dev.limen.lab.design.Presentation;
import dev.limen.lab.export.Recording;
import dev.limen.study.files.sound.SoundFiles;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Serving and exporting the auditory tasks, at known levels. All listeners are scripted. */
class ListeningTest {
    private static final String LEVEL = """
            paradigm = "auditory"
            design.days = 2
            conditions = [{ task = "level", trials_per_day = 2 }]
            """;

    @TempDir
    private Path folder;

    private Lab open(String study, String... overrides) throws IOException {
        Path file = Files.createDirectories(folder.resolve("study")).resolve("s.toml");
        return Scripted.open(Files.writeString(file, study), folder.resolve("lab.db"), overrides);
    }

    private void wav(String name, double peak, double hertz, double phase) throws IOException {
        float[] samples = new float[1600];
        for (int n = 0; n < samples.length; n++) {
            double ramp = Math.min(1, Math.min(n, samples.length - 1 - n) / 160.0);
            samples[n] = (float) (peak * ramp * Math.sin(2 * Math.PI * hertz * n / 16_000 + phase));
        }
        Files.write(folder.resolve(name), SoundFiles.wav(Sound.of(16_000, samples)));
    }

    private List<Map<String, String>> exported() throws IOException {
        List<String> lines = Files.readAllLines(folder.resolve("lab-results/export/trials.csv"));
        List<Map<String, String>> rows = new ArrayList<>();
        String[] names = lines.get(0).split(",", -1);
        for (String line : lines.subList(1, lines.size())) {
            Map<String, String> row = new HashMap<>();
            String[] cells = line.split(",", -1);
            IntStream.range(0, names.length).forEach(n -> row.put(names[n], cells[n]));
            rows.add(row);
        }
        return rows;
    }

    private static Playback playback(Lab lab) {
        return ((AuditoryExperiment) lab.experiment()).playback();
    }

    @Test
    void everyTaskIsServedResumedAndExportedWithTheRovesThatWerePlayed() throws IOException {
        wav("s.wav", 0.1, 500, 0);
        wav("a.wav", 0.2, 500, 0);
        wav("b.wav", 0.4, 500, 0);
        Map<Integer, FloatBuffer> played = new HashMap<>();
        try (Lab lab = open("""
                paradigm = "auditory"
                design = { days = 2, intervals = 3 }
                stimuli = { rove_db = 5, rove_each = "interval", onset_ms = 1000, am_ms = 500 }
                tasks.own = { standard = "../s.wav", comparisons = ["../a.wav","../b.wav"], levels = [1, 2] }
                [[conditions]]
                task = "level"
                trials_per_day = [30, 0]
                then = { task = "own", trials_per_day = 30 }
                test = { task = "duration", trials = 6 }
                [[conditions]]
                task = "am_rate"
                trials_per_day = 3
                """)) {
            Scripted.play(lab, "simulated", 50, (trial, shown) -> {
                byte[] bytes = lab.runs().get(0).stimulus(trial.number(), 16_000);
                played.put(
                        trial.number(),
                        ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer());
                return trial.number() % 5 == 0
                        ? 3
                        : AuditoryExperiment.intervals(trial).target();
            });
            Scripted.play(lab, "simulated-2", 6, (trial, shown) -> 3);
            assertThat(playback(lab).loudestDb())
                    .as("12 dB and 5 dB of roving need 18")
                    .isEqualTo(-24);
        }
        for (String file : List.of("s.wav", "a.wav", "b.wav")) {
            Files.delete(folder.resolve(file));
        }
        Path database = folder.resolve("lab.db");
        try (Lab lab = Lab.open(Recording.read(database, false, Workers.of(1)).study(), database, Clock.systemUTC())) {
            assertThat(lab.runs().get(0).state().answered()).isEqualTo(50);
            Scripted.play(lab, "simulated-3", 96, (trial, shown) -> 1);
        }
        Run export = Run.ok("export", database);
        List<Map<String, String>> rows = exported();
        assertThat(rows).map(row -> row.get("task")).contains("level", "own", "duration", "am_rate");
        assertThat(rows).map(row -> row.get("target")).containsOnly("1", "2", "3");
        played.forEach((number, samples) -> {
            Map<String, String> row = rows.get(number - 1);
            // The files are twice and four times the standard.
            double step = Double.parseDouble(row.get("delta")) * (number > 30 ? 20 * Math.log10(2) : 1);
            for (int k = 1; k <= 3; k++) {
                double peak = IntStream.range((k - 1) * 16_000, Math.min(k * 16_000, samples.limit()))
                        .mapToDouble(n -> Math.abs(samples.get(n)))
                        .max()
                        .orElseThrow();
                double stated = Double.parseDouble(row.get("rove_db_" + k))
                        + (row.get("target").equals("" + k) ? step : 0);
                assertThat(20 * Math.log10(peak)).isCloseTo(stated, within(0.01));
            }
        });
        assertThat(export.out()).contains("tasks.own.standard=outside/up/s.wav");
        assertThat(Scripted.analyze(export, folder.resolve("analysed")).out()).doesNotContain("rove_db_1");
    }

    @Test
    void aLevelThatCannotBePlayedIsRefusedByName() throws IOException {
        assertThatThrownBy(() -> open(LEVEL, "experiment.level_db_spl=70", "stimuli.rove_db=4"))
                .hasMessageContainingAll("s.toml", "level task can reach 86.00 dB SPL", "max_db_spl, is 85.0");
        assertThatThrownBy(() -> open(LEVEL, "experiment.level_db_spl=70", "experiment.max_db_spl=110"))
                .hasMessageContainingAll("max_db_spl", "100");
        assertThatThrownBy(() -> open(LEVEL, "experiment.max_db_spl=80")).hasMessageContaining("add level_db_spl");
        try (Lab lab = open(LEVEL, "experiment.level_db_spl=73")) {
            var run = lab.add("simulated", "");
            // A tone 30 dB below full scale that reads 55 leaves just the 85 that the loudest comparison needs.
            assertThat(run.calibrate("tab", 1, playback(lab), ear -> ear.equals("left") ? 55 : 71.5, 48_000))
                    .isEqualTo(Map.of("left", -12.0, "right", -28.5));
            assertThatThrownBy(
                            () -> run.calibrate("tab", 1, playback(lab), ear -> ear.equals("left") ? 60 : 54, 48_000))
                    .hasMessageContainingAll("level task", "right ear reaches full scale at 84.0");
            assertThat(lab.store().events(run.participant())).hasSize(2);
            assertThat(run.levelDb()).as("what another page would be offered").isEmpty();
        }
    }

    @Test
    void theCeilingCountsAPeakBetweenAFilesSamples() throws IOException {
        wav("s.wav", 0.5, 500, 0);
        // At a quarter of the rate and this phase, every sample is 3 dB below the wave's peak.
        wav("a.wav", 0.7, 4000, Math.PI / 4);
        try (Lab lab = open("""
                paradigm = "auditory"
                tasks.own = { standard = "../s.wav", comparisons = ["../a.wav", "../a.wav"], levels = [1, 2] }
                conditions = [{ task = "own", trials_per_day = 2 }]
                experiment.level_db_spl = 84
                """)) {
            assertThat(playback(lab).gainDb("left", 70, 16_000)).isEqualTo(-16);
            assertThatThrownBy(() -> playback(lab).gainDb("left", 70, 48_000))
                    .hasMessageContaining("own task can reach 86.");
        }
    }

    @Test
    void theHeadphoneCheckTakesOnePerfectRoundInTwoAndComesEachDay() throws IOException {
        try (Lab lab = open(LEVEL, "experiment.headphone_check=true", "experiment.hours_between_sessions=0")) {
            var run = lab.add("simulated", "");
            for (int day = 1; day <= 2; day++) {
                int first = 2 * day - 1;
                assertThatThrownBy(() -> run.start("tab", first)).hasMessageContaining("headphone check comes before");
                for (int done = 0; done < 12; done++) {
                    int target = run.dueHeadphones().orElseThrow().target();
                    // On day 2, ten in a row are right, but neither round is whole.
                    int choice = done == 0 || (day == 2 && done == 11) ? target % 3 + 1 : target;
                    run.answerHeadphones("tab", first, done, choice);
                    assertThat(run.answerHeadphones("tab", first, done, choice).answers())
                            .hasSize(done + 1);
                }
                assertThat(lab.warnings(run)).hasSize(day - 1);
                for (int number = first; number <= first + 1; number++) {
                    PlannedTrial trial = run.current(number);
                    run.start("tab", trial.number());
                    OptionalDouble none = OptionalDouble.empty();
                    run.answer("tab", number, 1, 0, new Presentation(1, 1, none, none, none, none, none, false, false));
                }
            }
        }
        Run.ok("export", folder.resolve("lab.db"), "--no-report");
        assertThat(exported())
                .map(row -> row.get("headphone_check"))
                .containsExactly("passed", "passed", "failed", "failed");
    }
}
