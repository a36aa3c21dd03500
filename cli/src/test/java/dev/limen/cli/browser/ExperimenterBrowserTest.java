package dev.limen.cli.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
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
                            .until("document.getElementById('field').hidden")
                            .shows("Gamma")
                            .text())
                    .doesNotContain("Code 32");
        }
    }
}
