package dev.limen.cli.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.limen.lab.design.Answered;
import dev.limen.lab.design.Presentation;
import dev.limen.lab.design.VisualExperiment;
import dev.limen.study.trials.OrderedTrial;
import dev.limen.vision.GreyImage;
import dev.limen.vision.Monitor;
import dev.limen.vision.stimuli.Stimuli;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.openqa.selenium.Keys;

@ExtendWith(Chromium.class)
@ResourceLock("the one browser")
class VisualBrowserTest {
    @TempDir
    Path folder;

    @Test
    void trainingAndLearningBlocksByMouse(Browser page) throws IOException {
        try (Served served = new Served(folder, Served.faces("""
                [design]
                trials_per_block = 2
                [experiment]
                training_blocks = 1
                blocks_per_session = 2
                duration_s = 0.05
                instructions = "Sit <b>still</b>."
                """))) {
            assertThat(page.open(served.link()).at("instructions").text()).contains("blocks of 2", "Sit <b>still</b>.");
            page.click("section > button")
                    .at("training")
                    .click(".footer button")
                    .at("choice");
            assertThat(page.all(".cell", "value")).hasSize(16);
            page.click(".cell[value='6']").at("feedback");
            // The second click of a double click leaves the feedback on the screen.
            page.run("document.body.dispatchEvent(new MouseEvent('click', {detail: 2, bubbles: true}))");
            String identity = image(served.trials().get(0)).identity();
            assertThat(page.text()).contains("it was " + identity, "Training: 1 of 2");
            assertThat(page.all(".right", "ariaLabel")).hasSize(4).allMatch(name -> name.endsWith(identity));

            assertThat(pick(page, 1).click("h1").at("session-end").text()).contains("Training: 2 of 2");
            assertThat(page.click("h1").at("session").text()).contains("Session 1 of 1: 0 of 4");
            pick(pick(page, 2), 3).click("h1").at("block");
            assertThat(page.text()).contains("may have changed").doesNotContain("nose", "eyes", "chin", "mouth");

            page.space().at("choice").press(Keys.ARROW_DOWN, Keys.ARROW_DOWN, Keys.ARROW_RIGHT, Keys.ENTER);
            pick(page.at("feedback"), 15).click("h1").at("done");
            assertThat(served.trials()).map(Answered::choice).containsExactly(6, 1, 2, 3, 5, 15);
        }
    }

    @Test
    void maskedSessionsNameTheFeatureAndShowCoresPixels(Browser page) throws IOException {
        try (Served served = new Served(folder, Served.faces("""
                [masks]
                eyes = [118, 166, 164, 40]
                [design]
                feature_known = true
                [experiment]
                sessions = 2
                blocks_per_session = 1
                masks = ["eyes"]
                duration_s = 0.05
                pixel_scale = 1
                """))) {
            page.open(served.link()).at("instructions").space().at("session");
            assertThat(page.text()).contains("apart: " + next(served).feature());
            assertThat(next(served).mask()).isEqualTo("eyes");
            String feature = next(served).feature();
            startAndComparePixels(page, served, 1);
            assertThat(page.all(".cell", "ariaLabel")).hasSize(4).allMatch(name -> name.startsWith(feature));

            // Neither Enter before a highlight nor Space on one is an answer.
            page.press(Keys.ENTER, Keys.ARROW_RIGHT, Keys.SPACE, Keys.ARROW_RIGHT, Keys.ENTER);
            page.at("feedback").space().at("session-end").space().at("session");
            assertThat(served.trials().get(0).choice() % 4).isEqualTo(1);
            assertThat(page.text())
                    .contains("Session 2 of 2", "apart: " + next(served).feature());
        }
    }

    @Test
    void fixationControlCountsFramesAndFlagsWhatWentWrong(Browser page) throws IOException {
        try (Served served = new Served(folder, Served.faces("""
                [design]
                feature_known = true
                [experiment]
                sessions = 1
                blocks_per_session = 3
                duration_s = 0.25
                fixations = { mouth = [200, 296] }
                """))) {
            page.open(served.link()).at("instructions").space().at("session");
            page.run("probe.hz = 120; probe.hold = true").space().at("stimulus");
            assertThat(page.numbers("""
                            (([cross, image]) => [cross.x + cross.width / 2 - image.x, cross.y + cross.height / 2 - image.y]
                                .map(offset => offset * 400 / image.width))
                            (['cross', 'stimulus'].map(id => document.getElementById(id).getBoundingClientRect()))""")).containsExactly(new double[] {200.5, 296.5}, within(0.1));
            assertThat(page.find("#stimulus").getCssValue("cursor")).isEqualTo("none");
            page.run("probe.hold = false").at("choice").click(".cell").at("feedback");
            pickFirst(page.run("probe.drop = 2").space());

            page.run("probe.hold = true").space().at("stimulus").run("probe.hide(true)");
            pickFirst(page.until("!document.getElementById('stimulus')").run("probe.hide(false)"));

            assertThat(served.trials())
                    .map(Answered::flags)
                    .containsExactly(List.of(), List.of("dropped_frames"), List.of("hidden"));
            for (Answered answered : served.trials().subList(0, 2)) {
                assertThat(answered.presentation().durationMs()).isCloseTo(250, within(1e-6));
                assertThat(answered.presentation().frameMs()).hasValueCloseTo(1000.0 / 120, within(1e-6));
            }
        }
    }

    @Test
    void identificationAtFixedContrastsKeepsItsSizeAndWholePixelsAtAnyZoom(Browser page) throws IOException {
        try (Served served = new Served(folder, Served.letters("""
                contrast = [0.1, 0.2, 0.3]
                blocks_per_session = 3
                break_every = 2
                gamma = 2.0
                """))) {
            page.open(served.link()).at("instructions").space().at("session");
            startAndComparePixels(page, served, 2).press("k").at("feedback");
            page.zoom(1.75).until("devicePixelRatio > 2.6");
            startAndComparePixels(page, served, 2).press("Z").at("feedback");

            page.space().at("break").zoom(0.9).until("devicePixelRatio < 1.4").shrink();
            page.space().at("too-small").restore().at("fits");
            startAndComparePixels(page, served, 2)
                    .press("c")
                    .at("feedback")
                    .space()
                    .at("done");

            VisualExperiment experiment = (VisualExperiment) served.lab.experiment();
            assertThat(served.trials())
                    .map(own -> experiment.identity(own.choice()))
                    .containsExactly("K", "Z", "C");
            assertThat(served.trials()).map(own -> image(own).contrast()).containsExactlyInAnyOrder(0.1, 0.2, 0.3);
            assertThat(served.trials())
                    .map(own -> own.presentation().pixelScale().orElseThrow())
                    .containsExactly(2.0, 2.0, 2.0);
        }
    }

    @Test
    void identificationOnATrackWithTheBrowsersOwnFrames(Browser page) throws IOException {
        try (Served served = new Served(folder, Served.letters("""
                blocks_per_session = 2
                track = { down = 1 }
                """))) {
            page.open(served.link())
                    .run("probe.hz = 0")
                    .at("instructions")
                    .space()
                    .at("session");
            for (int trial = 0; trial < 2; trial++) {
                page.space().at("choice").press(next(served).identity()).at("feedback");
                assertThat(page.text()).contains("Correct");
            }
            page.run("dispatchEvent(new KeyboardEvent('keydown', {key: ' ', repeat: true}))");
            assertThat(page.value("document.body.dataset.screen")).isEqualTo("feedback");

            assertThat(image(served.trials().get(1)).contrast()).isCloseTo(0.2, within(1e-9));
            Presentation shown = served.trials().get(0).presentation();
            assertThat(shown.durationMs()).isPositive();
            assertThat(shown.responseMs()).isPositive();
            assertThat(shown.hidden()).isFalse();
        }
    }

    @Test
    void durationsAreTheNearestWholeFramesAtAnyRefreshRate(Browser page) throws IOException {
        try (Served served = new Served(folder, Served.letters(""))) {
            page.open(served.link());
            int[][] ratesAndFrames = {{60, 15}, {75, 19}, {120, 30}, {144, 36}};
            for (int[] expected : ratesAndFrames) {
                // Times rounded to a millisecond, as some browsers give them, and with every seventh frame dropped.
                double[] found = page.numbers("""
                        import('/client/frames.js').then(({refreshPeriod, framesFor, tally}) => {
                          const times = [...Array(71).keys()].filter(n => n % 7 !== 3).map(n => Math.round(n * 1000 / HZ));
                          const period = refreshPeriod(times);
                          const {frames, dropped} = tally(times, period);
                          return [1000 / period, framesFor(250, period), framesFor(1, period), frames, dropped];
                        })""".replace("HZ", String.valueOf(expected[0])));
                assertThat(found[0]).isCloseTo(expected[0], within(0.015 * expected[0]));
                assertThat(found).endsWith(expected[1], 1, 70, 10);
            }
        }
    }

    private static Browser pick(Browser page, int template) {
        return page.click("h1")
                .at("choice")
                .click(".cell[value='" + template + "']")
                .at("feedback");
    }

    private static void pickFirst(Browser page) {
        page.at("choice").press(Keys.ARROW_LEFT, Keys.ENTER).at("feedback");
    }

    private static OrderedTrial image(Answered answered) {
        return VisualExperiment.image(answered.trial());
    }

    private static OrderedTrial next(Served served) {
        return VisualExperiment.image(
                served.lab.runs().get(0).state().step().orElseThrow().trial());
    }

    /** The canvas is core's image, and the screen is that image in the middle of nothing but the background. */
    private static Browser startAndComparePixels(Browser page, Served served, int scale) throws IOException {
        VisualExperiment experiment = (VisualExperiment) served.lab.experiment();
        OrderedTrial trial = next(served);
        GreyImage image = Stimuli.trial(
                experiment.study().task(trial.mask()).withContrast(trial.contrast()),
                trial.feature(),
                trial.identity(),
                trial.seed());
        Monitor monitor = experiment.protocol().monitor();
        byte[] codes = monitor.codes(image);
        int width = image.width() * scale;
        int height = image.height() * scale;

        page.run("probe.hold = true").space().at("stimulus");
        byte[] canvas = Base64.getDecoder().decode((String) page.value("""
                (canvas => btoa(Array.from(
                  canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.filter((_, n) => n % 4 === 0),
                  code => String.fromCharCode(code)).join('')))(document.getElementById('stimulus'))"""));
        assertThat(canvas.length).isEqualTo(width * height);
        double[] corner = page.numbers(
                "['x', 'y'].map(axis => document.getElementById('stimulus').getBoundingClientRect()[axis] * devicePixelRatio)");
        BufferedImage screen = page.screenshot();
        assertThat(corner)
                .containsExactly(
                        new double[] {(screen.getWidth() - width) / 2.0, (screen.getHeight() - height) / 2.0},
                        within(3.0));

        int wrongInCanvas = 0;
        int wrongOnScreen = 0;
        for (int row = 0; row < screen.getHeight(); row++) {
            for (int column = 0; column < screen.getWidth(); column++) {
                int x = column - (int) Math.round(corner[0]);
                int y = row - (int) Math.round(corner[1]);
                int code = monitor.code(128);
                if (x >= 0 && x < width && y >= 0 && y < height) {
                    code = codes[y / scale * image.width() + x / scale] & 0xff;
                    wrongInCanvas += (canvas[y * width + x] & 0xff) == code ? 0 : 1;
                }
                wrongOnScreen += (screen.getRGB(column, row) & 0xffffff) == code * 0x010101 ? 0 : 1;
            }
        }
        assertThat(wrongInCanvas).as("wrong pixels in the canvas").isZero();
        assertThat(wrongOnScreen)
                .as("wrong pixels on the screen at scale %d", scale)
                .isZero();
        return page.run("probe.hold = false").at("choice");
    }
}
