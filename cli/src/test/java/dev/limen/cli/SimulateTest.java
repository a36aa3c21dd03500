package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.limen.study.files.Encoding;
import dev.limen.study.files.image.ImageFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code new}, {@code simulate} and {@code threshold}, as a user runs them. */
class SimulateTest {
    private static final Path FACES = Run.EXAMPLES.resolve("faces/study.toml");

    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource({"opl, faces", "identification, letters", "bars, bars"})
    void aNewStudyIsTheExampleAndRuns(String kind, String example) throws IOException {
        Run.ok("new", kind, folder);
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(content(Run.EXAMPLES.resolve(example).resolve(folder.relativize(file))))
                        .as(file.toString())
                        .isEqualTo(content(file));
            }
        }
        Run.of("new", kind, folder).assertRefused("study.toml exists already");

        Run.ok("simulate", folder.resolve("study.toml"), "--set", "design.blocks=2000");
        Path results = folder.resolve("study-results/simulate");
        assertThat(results.resolve("performance.csv"))
                .content()
                .startsWith("observer,contrast,mask,feature,trial,pc,se");
        assertThat(results.resolve("run.json")).content().contains("\"blocks\" : 2000", "study.toml");
        assertThat(results.resolve("figures").toFile().list())
                .contains("templates.svg", "sample-trial.pdf", "confusion.png");
    }

    /** An image's pixels, since its compressed bytes depend on the platform's zlib. */
    private static byte[] content(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        return file.toString().endsWith(".png")
                ? ImageFiles.png(ImageFiles.decode(bytes, Encoding.LINEAR, 0, 1))
                : bytes;
    }

    @Test
    void theFacesHaveThePapersOrderOfInformation() throws IOException {
        Run.ok("simulate", FACES, "--out", folder, "--no-report", "--set", "design.blocks=100000");
        assertThat(folder.toFile().list())
                .containsOnly("performance.csv", "weights.csv", "choices.csv", "confusion.csv", "run.json");
        double previous = 1;
        for (String feature : new String[] {"nose", "eyes", "chin", "mouth"}) {
            double pc = Run.number(folder.resolve("performance.csv"), "pc", "feature", feature, "trial", "1");
            assertThat(pc).isLessThan(previous - 0.03);
            previous = pc;
        }
    }

    @Test
    void simulatingAtAThresholdGivesItsScore() throws IOException {
        Run.ok("threshold", FACES, "--pc", 0.7, "--out", folder, "--set", "design.blocks=100000");
        double contrast = Run.number(folder.resolve("thresholds.csv"), "contrast", "feature", "all", "trial", "4");
        Run.ok("simulate", FACES, "--out", folder, "--no-report", "--seed", 5, "--set", "stimuli.contrast=" + contrast);
        assertThat(Run.number(folder.resolve("performance.csv"), "pc", "feature", "all", "trial", "4"))
                .isCloseTo(0.7, within(0.005));
    }

    @Test
    void internalNoiseEqualToTheExternalDoublesTheThresholdEnergy() throws IOException {
        Run.ok("threshold", Run.EXAMPLES.resolve("letters/study.toml"), "--pc", 0.64, "--out", folder);
        Path table = folder.resolve("thresholds.csv");
        assertThat(Run.number(table, "energy_over_noise", "observer", "noisy", "feature", "all"))
                .isCloseTo(2 * Run.number(table, "energy_over_noise", "observer", "ideal"), withinPercentage(0.01));
    }

    @Test
    void badInputExitsWith2AndWritesNothing() {
        Path out = folder.resolve("out");
        Run.of("simulate", folder.resolve("absent.toml"), "--out", out).assertRefused("absent.toml", "no such file");
        Run.of("simulate", FACES, "--out", out, "--set", "stimuli.noise_sd=-1")
                .assertRefused("stimuli.noise_sd", "from 0");
        Run.of("simulate", FACES, "--out", out, "--threads", 0).assertRefused("threads");
        Run.of("threshold", FACES, "--out", out, "--pc", 75).assertRefused("75% is 0.75");
        Run.of("threshold", FACES, "--out", out).assertRefused("--pc");
        Run.of("new", "smell", out).assertRefused("opl, identification");
        Run.of().assertRefused("simulate");
        assertThat(out).doesNotExist();
    }
}
