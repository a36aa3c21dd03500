package dev.limen.cli.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.limen.lab.Run;
import dev.limen.lab.design.Presentation;
import dev.limen.lab.design.VisualExperiment;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.openqa.selenium.Keys;

@ExtendWith(Chromium.class)
@ResourceLock("the one browser")
class ExperimenterBrowserTest {
    private static final String MARKUP = "<img src=x onerror=alert(1)>";

    @TempDir
    Path folder;

    @Test
    void namesStayTextAndUpdatesLeaveTypingAlone(Browser page) throws IOException {
        try (Served served = new Served(folder, Served.letters(""))) {
            page.open(served.link()).at("instructions").space().at("session");
            page.space().at("choice").press("c").at("feedback");

            page.open(served.server.experimenterLink()).shows("1 of 200");
            page.click("#name").press(MARKUP, Keys.ENTER).shows(MARKUP);
            page.click("tr:nth-child(2) .name").shows("Live figures: " + MARKUP);
            assertThat(page.all("img[src=x]", "src")).isEmpty();
            assertThat(page.all("td input", "value")).hasSize(2).startsWith(served.link());

            page.click("tr .name").shows("Live figures: Ada");
            page.click("#name").press("ada", Keys.ENTER).shows("already").press(" L");
            served.lab.add("Grace", "");
            page.shows("Grace").press("ovelace");
            assertThat(page.all("#name", "value")).containsExactly("ada Lovelace");
            assertThat((String) page.value("fetch(document.getElementById('export').href).then(csv => csv.text())"))
                    .hasLineCount(2)
                    .contains("Ada");
        }
    }

    @Test
    void theDisplayCheckGivesTheDistanceTheMatchesAndFullFields(Browser page) throws IOException {
        String study = Served.letters("").replace("duration_s = 0.05", """
                [display]
                pixel_deg = 0.02
                duration_s = 0.25
                min_luminance = 0
                max_luminance = 50
                """);
        try (Served served = new Served(folder, study)) {
            page.open(served.link() + "/check").shows("Hz.");
            page.run("const card = document.getElementById('card-width');"
                    + " card.value = 428; card.dispatchEvent(new Event('input'))");
            // A CSS pixel is then 0.2 mm, and an image pixel is 2 device pixels of 0.2 / 1.5 mm.
            assertThat(page.text()).contains("0.267 mm", "from 76 cm", "0 and 255: 188");

            page.click("#photometer button")
                    .shows("Code 0")
                    .press(Keys.ARROW_RIGHT)
                    .shows("Code 32");
            assertThat(page.screenshot().getRGB(500, 300) & 0xffffff).isEqualTo(0x202020);
            assertThat(page.press(Keys.ESCAPE)
                            .until("!document.getElementById('field').open")
                            .text())
                    .doesNotContain("Code 32");
        }
    }

    @Test
    void readingsBecomeAFigureAndAGammaFileThatServeAccepts(Browser page) throws IOException {
        try (Served served = new Served(folder, Served.letters(""))) {
            page.open(served.server.experimenterLink() + "/check").shows("Hz.");
            page.click("#photometer button").shows("Code 0");
            // The square of the code over 1024, on a black of 0.5, with a slip at 128.
            for (String reading : List.of("0,5", "1.5", "4.5", "9.5", "1.65", "25.5", "36.5", "49.5", "64")) {
                page.press(reading, Keys.ENTER);
            }
            page.shows("level 128 is below that at 96").click("#photometer button");
            page.press(Keys.ENTER, Keys.ENTER, Keys.ENTER, Keys.ENTER).shows("Code 128");
            page.press("x", Keys.ENTER, Keys.BACK_SPACE, "16.5", Keys.ESCAPE);
            page.until("document.querySelector('#curve img')?.naturalWidth > 0").shows("Download gamma.csv");
            assertThat(page.text()).doesNotContain("is below");
            String href = page.all("#gamma-file", "href").get(0);
            Files.writeString(
                    folder.resolve("gamma.csv"),
                    URI.create(href).getSchemeSpecificPart().replace("text/csv,", ""));
        }
        try (Served served =
                new Served(Files.createDirectory(folder.resolve("next")), Served.letters("gamma = '../gamma.csv'"))) {
            assertThat(((VisualExperiment) served.lab.experiment())
                            .protocol()
                            .monitor()
                            .level(128))
                    .isCloseTo(255 * 16 / 63.5, within(1e-6));
        }
    }

    @Test
    void aDoubleClickAddsOnceAndParticipantsCanBeRenamedAndWithdrawn(Browser page) throws IOException {
        try (Served served = new Served(folder, Served.letters(""))) {
            page.open(served.server.experimenterLink()).shows("Ada");
            page.click("#name").press("007");
            page.run("const add = document.querySelector('#add button'); add.click(); add.click()");
            page.shows("007").click("#add button");
            assertThat(page.text()).doesNotContain("Not done");
            page.click("#name").press("7", Keys.ENTER).shows("cannot tell 7");
            assertThat(page.press("1").text()).doesNotContain("Not done");

            page.click("tr .edit").run("document.getElementById('new-name').select()");
            page.press("07", Keys.ENTER).shows("cannot tell 07").press("a", Keys.ENTER);
            page.until("document.querySelector('tr .name').textContent === '07a'");
            page.click("tr .edit").click("#withdraw").shows("Withdrawn participants are left out");
            page.open(served.link()).shows("closed by the experimenter");
            page.open(served.server.experimenterLink()).shows("withdrawn").click("tr .edit");
            page.shows("Reinstate").click("#withdraw").shows("1 of 1");
            assertThat(served.lab.byToken(served.participant.token())).isPresent();
        }
    }

    @Test
    void warningsFiguresAndTrainingAreInSight(Browser page) throws IOException {
        try (Served served = new Served(folder, Served.letters("training_blocks = 10"))) {
            Run run = served.lab.runs().get(0);
            OptionalDouble none = OptionalDouble.empty();
            for (int n = 1; n <= 40; n++) {
                run.start("tab", n);
                run.answer("tab", n, 0, 0, new Presentation(500, 50, none, none, none, none, none, n % 4 == 0, false));
                served.lab.add("simulated " + n, "");
            }
            page.open(served.server.experimenterLink()).shows("Ada · Near chance");
            assertThat(page.text()).contains("10 of the last 40 (hidden)", "leaves out training");
            assertThat((String) page.value("fetch(document.getElementById('training').href).then(csv => csv.text())"))
                    .hasLineCount(11);
            assertThat((String) page.value("fetch(document.getElementById('backup').href).then(db => db.text())"))
                    .startsWith("SQLite format 3")
                    .contains("simulated 40");
            page.click("tr .name")
                    .until("document.querySelector('#figures img')?.getBoundingClientRect().bottom < innerHeight");
        }
    }
}
