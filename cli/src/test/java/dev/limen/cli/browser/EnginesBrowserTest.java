package dev.limen.cli.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.limen.lab.design.Answered;
import dev.limen.lab.design.VisualExperiment;
import dev.limen.study.trials.OrderedTrial;
import dev.limen.vision.GreyImage;
import dev.limen.vision.Monitor;
import dev.limen.vision.stimuli.Stimuli;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.Keys;

/** In each engine, what reaches the screen and the speaker is what the server made. */
@ResourceLock("the one browser")
class EnginesBrowserTest {
    private static final int SCALE = 2;
    private static final int TRIALS = 3;
    private static final int ATTEMPTS = 4;

    /** More samples than the buffers between a page and the recording hold: three seconds in each ear. */
    private static final int ON_THE_WAY = 3 * 2 * Desktop.RATE;

    @ParameterizedTest
    @EnumSource
    void aVisualAndAnAuditoryRun(Engine engine, @TempDir Path home, @TempDir Path seeing, @TempDir Path hearing)
            throws IOException {
        engine.require();
        try (Desktop desktop = new Desktop(home);
                Browser page = new Browser(engine, desktop.start())) {
            see(page, desktop, seeing);
            hear(page, desktop, hearing);
        }
    }

    private static void see(Browser page, Desktop desktop, Path folder) throws IOException {
        try (Served served = new Served(folder, Served.faces("""
                [design]
                feature_known = true
                [experiment]
                sessions = 1
                blocks_per_session = 2
                duration_s = 0.05
                pixel_scale = %d
                """.formatted(SCALE)))) {
            page.open(served.link()).at("instructions");
            for (int trial = 0; trial < 2; trial++) {
                goOn(page.run("probe.hold = true"), "stimulus");
                comparePixels(page, desktop, served);
                page.run("probe.hold = false").at("choice");
                page.press(Keys.ARROW_RIGHT, Keys.ARROW_RIGHT, Keys.ENTER).at("feedback");
            }
            goOn(page, "done");
            assertThat(served.trials()).map(own -> own.choice() % 4).containsExactly(1, 1);
            assertThat(page.value("probe.errors")).isEqualTo(List.of());
        }
    }

    /** The whole page is core's image on its background. The window gets there some time after the page does. */
    private static void comparePixels(Browser page, Desktop desktop, Served served) throws IOException {
        VisualExperiment experiment = (VisualExperiment) served.lab.experiment();
        OrderedTrial trial = VisualExperiment.image(
                served.lab.runs().get(0).state().step().orElseThrow().trial());
        GreyImage image = Stimuli.trial(
                experiment.study().task(trial.mask()).withContrast(trial.contrast()),
                trial.feature(),
                trial.identity(),
                trial.seed());
        Monitor monitor = experiment.protocol().monitor();
        byte[] codes = monitor.codes(image);
        int background = monitor.code(128);
        double[] place = page.numbers("""
                (({x, y}) => [x, y, innerWidth - 1, innerHeight - 1].map(css => Math.round(css * devicePixelRatio)))
                (document.getElementById('stimulus').getBoundingClientRect())""");
        int width = (int) place[2];
        int[] expected = new int[width * (int) place[3]];
        for (int n = 0; n < expected.length; n++) {
            int x = Math.floorDiv(n % width - (int) place[0], SCALE);
            int y = Math.floorDiv(n / width - (int) place[1], SCALE);
            boolean inside = x >= 0 && x < image.width() && y >= 0 && y < image.height();
            expected[n] = 0x010101 * (inside ? codes[y * image.width() + x] & 0xff : background);
        }
        if (!Patience.ever(() -> wrongPixels(desktop.screen(), expected, width) == 0)) {
            assertThat(wrongPixels(desktop.screen(), expected, width))
                    .as("wrong pixels on the screen")
                    .isZero();
        }
    }

    /** The page begins, below the browser's toolbars, with the first row of its width that is all background. */
    private static long wrongPixels(BufferedImage screen, int[] page, int width) {
        int across = screen.getWidth();
        int[] shown = (int[]) screen.getRaster().getDataElements(0, 0, across, screen.getHeight(), null);
        int end = 0;
        for (int run = 0; run < width && end < shown.length; end++) {
            run = (shown[end] & 0xffffff) == page[0] ? run + 1 : 0;
        }
        int corner = end - width;
        return IntStream.range(0, page.length)
                .filter(n -> {
                    int at = corner + n / width * across + n % width;
                    return at >= shown.length || (shown[at] & 0xffffff) != page[n];
                })
                .count();
    }

    /** A starved machine can leave a hole in a sound. A fault of the page spoils the next run too. */
    private static void hear(Browser page, Desktop desktop, Path folder) throws IOException {
        List<Integer> whole = new ArrayList<>();
        while (!whole.contains(TRIALS) && whole.size() < ATTEMPTS) {
            whole.add(trialsHeardWhole(page, desktop, Files.createDirectory(folder.resolve("run-" + whole.size()))));
        }
        assertThat(whole)
                .as("trials whose samples all reached the speaker, in each run")
                .contains(TRIALS);
    }

    private static int trialsHeardWhole(Browser page, Desktop desktop, Path folder) throws IOException {
        try (Served served = new Served(folder, """
                paradigm = "auditory"
                [design]
                days = 1
                [track]
                scale = "geometric"
                [[conditions]]
                task = "interval"
                trials_per_day = [%d]
                """.formatted(TRIALS))) {
            int start = desktop.heard().limit();
            page.open(served.link()).at("instructions");
            goOn(page, "level").press(Keys.ARROW_UP);
            for (int trial = 1; trial <= TRIALS; trial++) {
                goOn(page, "choice");
                int answers = trial;
                // The page takes no key until it reckons that the sound has left the speaker.
                Patience.until("the answer is stored", () -> {
                    if ("choice".equals(page.value("document.body.dataset.screen"))
                            && served.trials().size() < answers) {
                        page.press("2");
                    }
                    return served.trials().size() >= answers;
                });
            }
            assertThat(goOn(page, "done").value("probe.errors")).isEqualTo(List.of());
            assertThat(served.trials()).map(Answered::choice).hasSize(TRIALS).containsOnly(2);

            int end = desktop.heard().limit() + ON_THE_WAY;
            Patience.until("the last sound is recorded", () -> {
                FloatBuffer heard = desktop.heard().position(start);
                return heard.limit() > end || countPlayed(served, heard) == TRIALS;
            });
            return countPlayed(served, desktop.heard().position(start));
        }
    }

    /** Looks for each trial after the one before it, since two may sound alike. */
    private static int countPlayed(Served served, FloatBuffer heard) {
        int count = 0;
        for (Answered own : served.trials()) {
            assertThat(own.presentation().sampleRate()).hasValue(Desktop.RATE);
            byte[] sent = served.lab.experiment().stimulus(served.participant, own.trial(), Desktop.RATE);
            FloatBuffer sound =
                    ByteBuffer.wrap(sent).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer();
            double gain = Math.pow(10, own.presentation().levelDb().orElseThrow() / 20);
            count += skipPast(sound, gain, heard) ? 1 : 0;
        }
        return count;
    }

    /** Finds every sample of a sound in both ears, silences too. The gain is a float, which limits the precision. */
    private static boolean skipPast(FloatBuffer sound, double gain, FloatBuffer heard) {
        int length = 2 * sound.limit();
        for (int start = heard.position(); start + length <= heard.limit(); start++) {
            int n = 0;
            while (n < length && Math.abs(heard.get(start + n) / gain - sound.get(n / 2)) < 1e-6) {
                n++;
            }
            if (n == length) {
                heard.position(start + length);
                return true;
            }
        }
        return false;
    }

    /** Presses Space on whatever screens come before this one. */
    private static Browser goOn(Browser page, String screen) throws IOException {
        Patience.until("the screen is " + screen, () -> {
            boolean there = screen.equals(page.value("document.body.dataset.screen"));
            if (!there) {
                page.space();
            }
            return there;
        });
        return page.at(screen);
    }
}
