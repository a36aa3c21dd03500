package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.limen.hearing.sound.Sound;
import dev.limen.study.AuditoryStudy;
import dev.limen.study.StudySource;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.sound.SoundFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A user's series of WAV files, beside built-in tasks and in oddity, through the commands. */
class OwnSoundsTest {
    private static final List<String> LEVELS = List.of("5", "10", "20", "30", "50", "80");

    @TempDir
    private Path folder;

    private Path study = Path.of("");

    /** A tone of 100 ms. */
    private void write(String name, double rate, double hertz, double amplitude, double rampMs) throws IOException {
        float[] samples = new float[(int) (rate / 10)];
        for (int n = 0; n < samples.length; n++) {
            double ramp = Math.min(1, Math.min(n, samples.length - 1 - n) * 1000 / rate / rampMs);
            samples[n] = (float)
                    (amplitude * Math.pow(Math.sin(ramp * Math.PI / 2), 2) * Math.sin(2 * Math.PI * hertz * n / rate));
        }
        Files.write(folder.resolve(name), SoundFiles.wav(Sound.of(rate, samples)));
    }

    @BeforeEach
    void writeTheSeries() throws IOException {
        write("standard.wav", 44_100, 1000, 0.4, 10);
        for (String level : LEVELS) {
            int hertz = Integer.parseInt(level);
            write(
                    (hertz < 10 ? "up_0" : "up_") + level + ".wav",
                    hertz < 30 ? 22_050 : 96_000,
                    1000 + hertz,
                    hertz == 80 ? 0.2 : 0.4,
                    10);
        }
        study = Files.writeString(folder.resolve("s.toml"), """
                paradigm = "auditory"
                design = { days = 2, subjects = 2, intervals = 3 }
                models = [{ name = "daily", n_t = 360, n_f = 360 }]
                [tasks.pitch]
                standard = "standard.wav"
                comparisons = "up_{level}.wav"
                levels = [5, 10, 20, 30, 50, 80]
                unit = "Hz"
                [[conditions]]
                task = "pitch"
                trials_per_day = 120
                then = { task = "level", trials_per_day = 120 }
                test = { task = "am_rate", trials = 60, am_hz = 10 }
                """);
    }

    private Run run(String command, Object... options) {
        List<Object> words =
                new ArrayList<>(List.of(command, study, "--no-report", "--out=" + folder.resolve(command)));
        words.addAll(List.of(options));
        return Run.of(words.toArray());
    }

    private List<String> column(String file, String name, String... wanted) throws IOException {
        return Run.rows(folder.resolve(file), wanted).stream()
                .map(row -> "" + row.get(name))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"staircase", "quest_plus"})
    void tracksStayOnTheSeriesAndReadBack(String method) throws IOException {
        String set = "--set=track.method=" + method;
        assertThat(run("simulate", set, "--participants=2").err()).isEmpty();
        assertThat(column("simulate/trials.csv", "delta", "task", "pitch"))
                .hasSize(480)
                .isSubsetOf(LEVELS);
        assertThat(run("analyze", folder.resolve("simulate/trials.csv"), set).err())
                .isEmpty();
        for (String task : List.of("pitch", "level", "am_rate")) {
            assertThat(column("analyze/subjects.csv", "threshold", "task", task))
                    .isNotEmpty()
                    .isEqualTo(column("simulate/subjects.csv", "threshold", "task", task));
        }
        assertThat(run("sweep", set, "--vary=seed=1,2").err()).isEmpty();
        assertThat(column("sweep/sweep.csv", "threshold", "seed", "1"))
                .isEqualTo(column("simulate/curves.csv", "threshold"));
    }

    /** As Spark's workers and a stored experiment do. */
    @Test
    void theStudyCanBeReadAgainFromTheBytesThatItKept() throws IOException {
        StudySource source = StudySource.read(study).keepingFiles();
        AuditoryStudy first = source.auditory();
        Files.delete(folder.resolve("up_05.wav"));
        assertThat(StudySource.read(study, List.of(), new Inputs(source.files()))
                        .auditory())
                .isEqualTo(first);
    }

    @Test
    void aStaircaseStepsByFiles() throws IOException {
        run("track", "--task=pitch", "--answers=1,1,1,1,1,1,0,0,0", "--set=track.pitch.steps=[2,1]");
        assertThat(column("track/track.csv", "next_level"))
                .containsExactly("80", "80", "30", "30", "30", "10", "20", "30", "50");
        run("track", "--set=track.pitch.start=15").assertRefused("track.pitch.start", "no sound at level 15");
        run("track", "--set=track.pitch.steps=1.5").assertRefused("whole number");
        run("track", "--set=track.method=quest_plus", "--set=track.pitch.levels=[5,7]")
                .assertRefused("no sound at level 7");
        assertThat(run("track", "--set=track.method=quest_plus", "--task=pitch", "--runs=10")
                        .out())
                .contains("guess rate of 0.3333");
    }

    @Test
    void filesKeepTheirLevelsAndPitchAtAnyRate() throws IOException {
        assertThat(run("stimuli").out()).doesNotContain("These files");
        for (Map.Entry<Integer, Double> file : Map.of(10, 0.4, 50, 0.4, 80, 0.2).entrySet()) {
            Sound sound = SoundFiles.asRecorded(
                    folder.resolve("stimuli/pitch/comparison_" + file.getKey() + "Hz.wav"), new Inputs(), 1);
            assertThat(sound.rate()).isEqualTo(48_000);
            double amplitude = 2
                    * IntStream.range(720, 4080)
                            .mapToDouble(
                                    n -> sound.sample(n) * Math.sin(2 * Math.PI * (1000 + file.getKey()) * n / 48_000))
                            .average()
                            .orElseThrow();
            assertThat(amplitude).isCloseTo(file.getValue() / 4, within(0.0005));
        }
    }

    @Test
    void faultsAreNamed() throws IOException {
        write("up_10.wav", 44_100, 1010, 0.4, 1e-9);
        write("up_20.wav", 44_100, 1020, 1.3, 10);
        write("up_30.wav", 44_100, 1030, 1, 10);
        write("up_80.wav", 44_100, 1000, 0.4, 10);
        assertThat(run("simulate").out().replaceAll("\\s+", " "))
                .contains(
                        "5 ms or more: up_10.wav.",
                        "lower level: up_20.wav.",
                        "check the series: up_80.wav.",
                        "cannot carry the pitch task");
        run("stimuli", "--set=track.level.max=40").assertRefused("level task", "40.0 dB");
        run("stimuli", "--set=stimuli.rove_semitones=2").assertRefused("pitch task", "rove_semitones");
        run("stimuli", "--set=stimuli.onset_ms=900").assertRefused("am_rate task", "overlap");
        write("up_50.wav", 44_100, 1050, 0, 10);
        run("stimuli").assertRefused("up_50.wav", "silent");
        Files.delete(folder.resolve("up_20.wav"));
        run("stimuli").assertRefused("tasks.pitch.comparisons", "up_20.wav");
    }

    /** 52% is chance between two intervals, and far above it among three. */
    @Test
    void chanceIsAThirdInOddity() throws IOException {
        Path data = Files.writeString(folder.resolve("d.csv"), """
                subject,task,day,threshold,pc
                a,level,1,6,0.52
                b,level,1,6,0.36
                """);
        run("analyze", data);
        assertThat(column("analyze/subjects.csv", "bound")).containsExactly("", "at least");
        run("analyze", data, "--set=design.intervals=2");
        assertThat(column("analyze/subjects.csv", "bound")).containsExactly("at least", "at least");
    }

    @Test
    void theTwoPipStarterMultipliesItsLevel() throws IOException {
        Run.ok("new", "two-pip", folder.resolve("new"));
        study = folder.resolve("new/study.toml");
        run("track", "--answers=0,1,1,1,0,1,1,1");
        assertThat(column("track/track.csv", "next_level", "track", "frequency").subList(0, 7))
                .containsExactly("200", "200", "200", "100", "200", "200", "200");
        assertThat(Run.number(folder.resolve("track/track.csv"), "next_level", "track", "interval", "trial", "8"))
                .isCloseTo(20 / 1.414, within(1e-3));
        assertThat(AuditoryStudy.read(study)
                        .discriminations()
                        .get(0)
                        .trial(400, 1, 0, 48_000)
                        .onsets())
                .containsExactly(0.0, 0.9);
    }
}
