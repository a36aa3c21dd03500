package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.limen.Workers;
import dev.limen.study.StudySource;
import dev.limen.study.VisualProtocol;
import dev.limen.study.trials.OrderedTrial;
import dev.limen.study.trials.TrialOrder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Studies of drawn patterns, detection and filtered noise, as a user writes them. */
class PatternStudyTest {
    private static final String GABOR = """
            paradigm = "detection"
            [stimuli]
            size = 48
            contrast = 0.03
            noise_sd = 20
            [[stimuli.patterns]]
            frequency = 0.125
            sigma = 6
            [design]
            blocks = 40_000
            """;

    /** A Gabor's energy is half of pi sigma squared, times the square of its peak. */
    private static final double ROOT_ENERGY = 128 * Math.sqrt(Math.PI * 36 / 2);

    @TempDir
    private Path folder;

    private Path study(String text) throws IOException {
        return Files.writeString(folder.resolve("study.toml"), text);
    }

    private List<Double> column(String table, String name) throws IOException {
        List<String> lines = Files.readAllLines(folder.resolve("out").resolve(table));
        int at = List.of(lines.get(0).split(",")).indexOf(name);
        return lines.stream()
                .skip(1)
                .map(line -> Double.valueOf(line.split(",", -1)[at]))
                .toList();
    }

    private Run run(String command, String text, String... more) throws IOException {
        List<Object> line =
                new ArrayList<>(List.of(command, study(text), "--out", folder.resolve("out"), "--no-report"));
        line.addAll(List.of(more));
        return Run.of(line.toArray());
    }

    @Test
    void thresholdsRiseWithNoiseAsTheClosedFormSays() throws IOException {
        String text = GABOR + "[[observers]]\nname = 'noisy'\ninternal_noise_sd = 15";
        run("threshold", text, "--pc", "0.76025", "--set", "stimuli.noise_sd=[0, 20]", "--set", "design.intervals=2");
        assertThat(column("thresholds.csv", "noise_sd")).containsExactly(0.0, 20.0);
        assertThat(column("thresholds.csv", "contrast").get(0)).isCloseTo(15 / ROOT_ENERGY, withinPercentage(1.5));
        assertThat(column("thresholds.csv", "contrast").get(1)).isCloseTo(25 / ROOT_ENERGY, withinPercentage(1.5));
    }

    @Test
    void degreesGiveTheSameStudyAsPixels() throws IOException {
        run("simulate", GABOR + "[noise]\nnotch = [4, 8]\nfloor = 0.5");
        double inPixels = column("performance.csv", "pc").get(0);
        String degrees = GABOR.replace("size = 48", "size = 3\nunits = 'degrees'")
                .replace("0.125", "2")
                .replace("sigma = 6", "sigma = 0.375");
        run(
                "simulate",
                degrees + "[display]\npixel_deg = 0.0625\n[noise]\nunits = 'degrees'\nfloor = 0.5\n"
                        + "notch = [1.3333334, 2.6666666]");
        assertThat(column("performance.csv", "pc").get(0))
                .isCloseTo(inPixels, within(1e-6))
                .isGreaterThan(0.8);
    }

    @Test
    void aSweepOverTheSpectrumKeepsItsCellsApart() throws IOException {
        String text = GABOR + "[[observers]]\nname = 'ideal'\n[[observers]]\nname = 'plain'\ntype = 'nonprewhitening'";
        run("sweep", text, "--vary", "noise.exponent=0,4", "--set", "stimuli.contrast=0.006");
        List<Double> scores = column("sweep.csv", "pc");
        assertThat(scores.get(1)).isCloseTo(scores.get(0), within(0.01));
        // The closed forms, summed over frequencies in NumPy.
        assertThat(scores.get(2)).isCloseTo(0.6226, within(0.002));
        assertThat(scores.get(3)).isCloseTo(0.6021, within(0.0075));
    }

    @Test
    void filesCanBeExemplarsOrOneSignal() throws IOException {
        run("stimuli", GABOR.replace("sigma = 6", "sigma = 6\nphase = [0, 90]"));
        Path images = Files.createDirectory(folder.resolve("images"));
        for (String name : List.of("absent_1", "present_1", "present_2")) {
            Files.copy(
                    folder.resolve("out/templates/" + name.replace("absent_1", "absent") + ".png"),
                    images.resolve(name + ".png"));
        }
        run("simulate", GABOR.replace("sigma = 6", "sigma = 6\nphase = [0, 90]"));
        double drawn = column("performance.csv", "pc").get(0);
        String files = "\n[stimuli]\ncontrast = 0.03\nnoise_sd = 20\ntemplates = ";
        run("simulate", "paradigm = 'identification'" + files + "'images/{identity}_{exemplar}.png'");
        assertThat(column("performance.csv", "pc").get(0)).isCloseTo(drawn, within(0.005));
        run("simulate", "paradigm = 'detection'" + files + "'images/present_1.png'");
        assertThat(column("performance.csv", "pc").get(0)).isCloseTo(0.7648, within(0.002));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            stimuli.patterns.frequency=0.5       | cycles longer than 2
            stimuli.patterns.position=[30, 0]    | outside the image
            stimuli.patterns.phase=[]            | the list is empty
            stimuli.patterns=[]                  | number of signals
            stimuli.patterns.sigma=0.01          | covers no pixel
            stimuli.patterns.type=blob           | unknown key
            stimuli.size=100000                  | 16,777,216
            stimuli.units=degrees                | pixel_deg
            noise.band=[2, 8]                    | trivial
            noise.notch=[2, 30]                  | no frequency above 24
            noise.pixel_size=6                   | too coarse
            design.p_present=1                   | below 1
            design.intervals=9                   | 8
            stimulus_sets.other.size=32          | differ in size
            """)
    void refusesWithTheReason(String setting, String reason) throws IOException {
        run("simulate", GABOR, "--set", setting).assertRefused(reason);
    }

    @Test
    void tracksInterleaveAndTheSecondPassRepeatsTheFirst() throws IOException {
        StudySource source = StudySource.read(study(GABOR.replace("noise_sd = 20", "noise_sd = [0, 70]") + """
                [stimulus_sets.other]
                patterns = { frequency = 0.1, sigma = 6, orientation = [0, 90] }
                [experiment]
                track = [{ down = 2, start = 0.2 }, { down = 3, start = 0.2 }]
                phases = [
                  { name = "test", blocks_per_session = 160, stimuli = ["main", "other"], passes = 2, feedback = false },
                  { name = "training", sessions = 2, blocks_per_session = 10, contrast = 0.1 },
                ]
                """));
        VisualProtocol protocol = source.protocol(source.visual(Workers.of(1)));
        assertThat(protocol.study().templates().pixelSize()).isEqualTo(2);
        List<OrderedTrial> trials = new ArrayList<>();
        for (TrialOrder order = new TrialOrder(protocol, 1); order.next().isPresent(); order.advance(true)) {
            trials.add(order.next().orElseThrow());
        }
        assertThat(trials).hasSize(180);
        for (OrderedTrial second :
                trials.stream().filter(trial -> trial.repeats() > 0).toList()) {
            assertThat(second.codes(protocol))
                    .isEqualTo(trials.get(second.repeats() - 1).codes(protocol));
        }
        Map<Integer, List<OrderedTrial>> byTrack = trials.stream().collect(Collectors.groupingBy(OrderedTrial::track));
        assertThat(byTrack.remove(0)).hasSize(100);
        assertThat(byTrack.values()).hasSize(8).allSatisfy(own -> {
            assertThat(own)
                    .hasSize(10)
                    .extracting(OrderedTrial::noiseSd)
                    .containsOnly(own.get(0).noiseSd());
            assertThat(own.get(9).contrast())
                    .isCloseTo(0.2 / Math.pow(1.5, own.get(0).rule() == 1 ? 4 : 3), within(1e-9));
        });
    }
}
