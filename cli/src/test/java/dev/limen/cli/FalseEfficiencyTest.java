package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.limen.study.files.image.ImageFiles;
import dev.limen.vision.GreyImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tables that would give a false efficiency are refused, and each remedy that a message names works. */
class FalseEfficiencyTest {
    /** The signal is one pixel of 100 grey levels, so the ideal observer's d' is 5 times the contrast. */
    private static final String STUDY = """
            paradigm = "identification"
            stimuli = { templates = "{identity}.png", contrast = 0.4, noise_sd = 20 }
            design = { blocks = 20_000 }
            """;

    @TempDir
    private Path folder;

    @BeforeEach
    void writeStudy() throws IOException {
        Files.writeString(folder.resolve("s.toml"), STUDY);
        Files.write(folder.resolve("blank.png"), ImageFiles.png(GreyImage.of(2, 2, (x, y) -> 128)));
        Files.write(folder.resolve("signal.png"), ImageFiles.png(GreyImage.of(2, 2, (x, y) -> x + y == 0 ? 228 : 128)));
    }

    /** A yes or no task for an observer with d' = 1.4, with a last column that has a cell for signals and for blanks. */
    private void trials(double criterion, String column, String onSignal, String onBlank) throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        StringBuilder rows = new StringBuilder("subject,identity,response_identity," + column + "\n");
        for (int n = 0; n < 2000; n++) {
            boolean present = n % 2 == 0;
            boolean yes = (present ? 1.4 : 0) + random.nextGaussian() > criterion;
            rows.append(String.join(
                            ",",
                            "a",
                            present ? "signal" : "blank",
                            yes ? "signal" : "blank",
                            present ? onSignal : onBlank))
                    .append('\n');
        }
        Files.writeString(folder.resolve("t.csv"), rows);
    }

    private Run run(String command, String... options) {
        Stream<Object> words = Stream.of(command, folder.resolve("s.toml"), folder.resolve("t.csv"), "--no-report");
        return Run.of(Stream.concat(words, Stream.of(options)).toArray());
    }

    private double efficiency(String... options) throws IOException {
        assertThat(run("analyze", options).err()).isEmpty();
        return Run.number(folder.resolve("s-results/analyze/efficiency.csv"), "efficiency");
    }

    @Test
    void aYesOrNoTableNeedsItsBlanks() throws IOException {
        trials(-0.45, "contrast", "0.4", "0");
        run("analyze").assertRefused("keep the blank trials");
        trials(0.7, "contrast", "0.4", "0.4");
        run("analyze", "--where=identity=signal").assertRefused("keep the blank trials");
        assertThat(efficiency()).isCloseTo(0.49, within(0.08));
    }

    @Test
    void aDoubtAboutWhatWasShownCanBeSettled() throws IOException {
        trials(0.7, "level", "0.8", "0.8");
        run("analyze").assertRefused("--column contrast=level", "--column other_level=level");
        double shown = efficiency("--column=contrast=level");
        assertThat(efficiency("--column=other_level=level")).isCloseTo(4 * shown, within(1e-6));
        assertThat(efficiency("--set=stimuli.contrast=0.8")).isEqualTo(shown);
        trials(0.7, "rt", "1", "1");
        run("analyze", "--set=experiment.contrast=0.8").assertRefused("--set stimuli.contrast=0.8");
        assertThat(efficiency("--set=experiment.contrast=0.8", "--set=stimuli.contrast=0.8"))
                .isEqualTo(shown);
        run("analyze", "--set=masks.top=[0,0,2,1]").assertRefused("--set experiment.masks=none");
        assertThat(efficiency("--set=masks.top=[0,0,2,1]", "--set=experiment.masks=none"))
                .isCloseTo(4 * shown, within(1e-6));
    }

    @Test
    void noOneBeatsTheIdealObserver() throws IOException {
        trials(0.7, "contrast", "0.2", "0.2");
        run("analyze").assertRefused("clearly above 1", "the contrast was higher than stated");
        run("fit").assertRefused("clearly above 1");
        trials(0.7, "contrast", "0.28", "0.28");
        assertThat(efficiency()).isCloseTo(1, within(0.16));
        run("analyze", "--lapse=0.3").assertRefused("--lapse is too high");
    }

    @Test
    void idealObserversAtManyContrastsAreNotRefused() {
        String contrasts = "--set=stimuli.contrast=[0.1,0.2,0.3,0.45,0.7]";
        Path study = folder.resolve("s.toml");
        Run.ok("simulate", study, contrasts, "--participants=8", "--blocks-each=40", "--no-report");
        Run run = Run.ok("analyze", study, folder.resolve("s-results/simulate/trials.csv"), "--no-report");
        assertThat(run.out()).contains("Efficiency at the threshold");
    }

    @Test
    void noiseThatWouldHaveClippedIsKnown() throws IOException {
        trials(0.7, "noise_sd", "64", "64");
        assertThat(run("analyze", "--set=stimuli.contrast=1").out()).contains("would have clipped 12% of");
        trials(0.7, "noise_sd", "400", "400");
        run("analyze").assertRefused("would have clipped 75%", "not a variance");
    }

    @Test
    void eachSimulatedObserverIsAGroupOfItsOwn() throws IOException {
        Path study = Files.writeString(
                folder.resolve("s.toml"),
                STUDY + "observers = [{ name = 'ideal' }, { name = 'half-1', internal_noise_sd = 20 }]");
        Run.ok("simulate", study, "--participants=3", "--blocks-each=1000", "--no-report");
        Run.ok("analyze", study, folder.resolve("s-results/simulate/trials.csv"), "--no-report");
        Path groups = folder.resolve("s-results/analyze/group.csv");
        assertThat(Run.number(groups, "mean", "subject", "simulated-ideal-group", "measure", "efficiency"))
                .isCloseTo(1, within(0.15));
        assertThat(Run.number(groups, "mean", "subject", "simulated-half-1-group", "measure", "efficiency"))
                .isCloseTo(0.5, within(0.1));
    }
}
