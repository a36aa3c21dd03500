package dev.limen.cli.browser;

import static dev.limen.cli.browser.Gestures.pinch;
import static dev.limen.cli.browser.Gestures.resize;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.limen.lab.design.Answered;
import dev.limen.lab.design.VisualExperiment;
import dev.limen.study.files.image.ImageFiles;
import dev.limen.vision.GreyImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.openqa.selenium.Keys;

/** The visual task on screens of all sizes, zoomed, and by keyboard. */
@ExtendWith(Chromium.class)
@ResourceLock("the one browser")
class SeeingBrowserTest {
    @TempDir
    Path folder;

    @Test
    void imagesFillTheScreenAndCanBeStudiedAtTheirRealSize(Browser page) throws IOException {
        try (Served served = new Served(folder, Served.faces("[experiment]\nduration_s = 0.05\n"))) {
            resize(page, 320, 568).open(served.link()).at("too-small");
            assertThat(page.text()).contains("800 × 800", "larger screen");
            resize(page, 1366, 768).at("instructions").space().at("session");
            assertThat(smallestImageInSight(page)).isGreaterThan(150);

            assertThat(page.click(".cell[value='6']").find(".viewer").getText()).isEqualTo("Carl (eyes)");
            assertThat(page.press(Keys.ARROW_DOWN).all(".viewer img", "src"))
                    .isEqualTo(page.all(".cell[value='10'] img", "src"));
            assertThat(page.numbers("[document.querySelector('.viewer img').width * devicePixelRatio]")[0])
                    .isCloseTo(800, within(1.5));

            assertThat(smallestImageInSight(page.click(".footer button").at("choice")))
                    .isGreaterThan(150);
            assertThat(page.find(".cell img").getCssValue("outline-style")).isEqualTo("solid");
            assertThat(smallestImageInSight(resize(page, 768, 1024))).isGreaterThan(150);
            assertThat(smallestImageInSight(resize(page, 1024, 768))).isGreaterThan(140);
            assertThat(smallestImageInSight(resize(page, 320, 568))).isGreaterThan(45);
        }
    }

    @Test
    void zoomHoldsATrialAndFlagsOneUnderWay(Browser page) throws IOException {
        try (Served served = new Served(folder, Served.letters(""))) {
            page.open(served.link()).at("instructions").space().at("session");
            pinch(page, 1.5).space().at("zoomed");
            pinch(page, 1).at("fits");

            // As in Safari: the page is drawn at another ratio than the one that it is told.
            page.run("window.ratio = devicePixelRatio; devicePixelRatio = ratio / 1.15")
                    .space()
                    .at("zoomed");
            page.run("devicePixelRatio = ratio; dispatchEvent(new Event('resize'))")
                    .at("fits");
            page.space().at("choice").press("c").at("feedback");

            pinch(page.run("probe.hold = true").space().at("stimulus"), 2);
            page.run("probe.hold = false").at("choice").press("c").at("feedback");
            pinch(page, 1);
            assertThat(served.trials()).map(Answered::flags).containsExactly(List.of(), List.of("interrupted"));
        }
    }

    @Test
    void namesOfSeveralCharactersAreTypedWhole(Browser page) throws IOException {
        for (int name = 1; name <= 12; name++) {
            int column = name;
            Files.write(
                    folder.resolve(name + ".png"),
                    ImageFiles.png(GreyImage.of(16, 16, (x, y) -> x == column ? 168 : 128)));
        }
        try (Served served = new Served(folder, """
                paradigm = "identification"
                stimuli = { templates = "{identity}.png", background = 128, contrast = 0.3, noise_sd = 20 }
                experiment.duration_s = 0.05
                """)) {
            assertThat(page.open(served.link()).at("instructions").text()).contains("such as 1, press Enter");
            page.space().at("session");
            for (String typed : List.of("12", "1" + Keys.ENTER, "7", "1310", "1" + Keys.BACK_SPACE + "2")) {
                page.space().at("choice").press(typed).at("feedback");
            }
            VisualExperiment experiment = (VisualExperiment) served.lab.experiment();
            assertThat(served.trials())
                    .map(own -> experiment.identity(own.choice()))
                    .containsExactly("12", "1", "7", "10", "2");
        }
    }

    @Test
    void longInstructionsAreReadToTheEndOnAPhone(Browser page) throws IOException {
        try (Served served =
                new Served(folder, Served.letters("""
                instructions = "%s"
                [masks]
                top = [0, 0, 64, 20]
                """.formatted("Sit still. ".repeat(100) + "x".repeat(80))))) {
            resize(page, 320, 568).open(served.link()).at("instructions");
            assertThat(page.text()).contains("black box", "More below");
            assertThat(page.value("(main => main.scrollWidth <= main.clientWidth)(document.querySelector('main'))"))
                    .isEqualTo(true);
            page.click("h1").space().until("document.querySelector('main').scrollTop > 0");
            assertThat(page.value("document.body.dataset.screen")).isEqualTo("instructions");
            page.press(Keys.END)
                    .until("document.getElementById('more').hidden")
                    .space()
                    .at("session");
            assertThat(page.numbers("[document.getElementById('progress-label').getBoundingClientRect().bottom]")[0])
                    .isLessThanOrEqualTo(568);
        }
    }

    /** In CSS pixels; 0 if any image is not wholly on the screen. */
    private static double smallestImageInSight(Browser page) {
        return page.numbers("""
                [Math.min(...[...document.querySelectorAll('.cell img')].map(image => {
                  const {left, top, right, bottom, width} = image.getBoundingClientRect();
                  const room = document.querySelector('main').getBoundingClientRect();
                  return left >= 0 && top >= 0 && right <= room.right && bottom <= room.bottom ? width : 0;
                }))]""")[0];
    }
}
