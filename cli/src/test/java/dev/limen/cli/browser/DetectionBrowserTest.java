package dev.limen.cli.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.limen.lab.design.Answered;
import dev.limen.lab.design.VisualExperiment;
import dev.limen.study.trials.OrderedTrial;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

@ExtendWith(Chromium.class)
@ResourceLock("the one browser")
class DetectionBrowserTest {
    private static final String STUDY = """
            paradigm = "detection"
            [stimuli]
            size = 64
            contrast = 0.2
            noise_sd = [0, 60]
            patterns = [{ name = "blob", type = "blob", sigma = 10 }]
            [experiment]
            duration_s = 0.05
            pixel_scale = 1
            """;

    /** The mean of an image's middle less the background, in codes. The blob raises it by about 14. */
    private static final String MIDDLE = """
            window.middle = codes => codes.filter((_, n) => [n % 64, n >> 6].every(at => at >= 22 && at < 42))
                .reduce((sum, code) => sum + code - 187, 0) / 400;""";

    @TempDir
    Path folder;

    private static void withViewer(Browser page, String decide) {
        page.inject("viewer.js").run(MIDDLE + "viewer.decide = " + decide);
    }

    private static void assertSawTheImages(Browser page, Served served, int count) {
        List<Answered> trials = served.trials();
        assertThat(trials).hasSize(count).allMatch(Answered::correct);
        assertThat(trials)
                .map(own -> VisualExperiment.image(own.trial()).noiseSd())
                .contains(0.0, 60.0);
        for (int n = 0; n < count; n++) {
            byte[] sent = served.lab
                    .experiment()
                    .stimulus(served.participant, trials.get(n).trial(), 0);
            double[] seen = page.numbers("viewer.seen[" + n + "].flat()");
            byte[] codes = new byte[seen.length];
            for (int pixel = 0; pixel < codes.length; pixel++) {
                codes[pixel] = (byte) (int) seen[pixel];
            }
            assertThat(codes).isEqualTo(sent);
        }
    }

    @Test
    void ratingsWithAndWithoutFeedback(Browser page) throws IOException {
        try (Served served = new Served(folder, STUDY + """
                ratings = 6
                blocks_per_session = 4
                phases = [{ name = "training" }, { name = "test", feedback = false }]
                """)) {
            assertThat(page.open(served.link()).at("instructions").text()).contains("1 (sure no) to 6 (sure yes)");
            withViewer(page, "([codes]) => middle(codes) > 6 ? '5' : '1'");
            page.run("['session', 'choice', 'feedback'].forEach(name => viewer.stopAt.add(name))");
            assertThat(page.space().at("session").all(".gallery img", "naturalHeight"))
                    .containsExactly("64");
            assertThat(page.space().at("choice").text()).contains("Sure no", "Probably yes");
            page.run("""
                    const own = fetch;
                    window.replies = [];
                    window.fetch = async (...request) => {
                      const reply = await own(...request);
                      if (String(request[0]).endsWith('answer')) replies.push(await reply.clone().json());
                      return reply;
                    };
                    viewer.stopAt.delete('choice');
                    viewer.act()""");
            page.at("feedback").run("viewer.stopAt.delete('feedback'); viewer.act()");
            assertThat(page.at("session").text()).contains("not told");
            page.space().at("done");

            assertSawTheImages(page, served, 8);
            assertThat(served.trials()).allMatch(own -> own.rating() == 1 + 4 * own.choice());
            assertThat(page.value("replies.map(reply => Object.keys(reply.feedback).length).join('')"))
                    .isEqualTo("33331111");
            assertThat(page.value("viewer.verdicts.join()"))
                    .asString()
                    .startsWith("✓")
                    .endsWith("Answer saved");
        }
    }

    @Test
    void twoIntervalsComeOneAfterAnother(Browser page) throws IOException {
        try (Served served = new Served(folder, STUDY + "blocks_per_session = 4\n[design]\nintervals = 2")) {
            page.open(served.link()).at("instructions").space().at("session");
            withViewer(page, "([first, second]) => middle(first) > middle(second) ? '1' : '2'");
            page.run("probe.hold = true; viewer.stopAt.add('choice')").space().at("stimulus");
            page.run("probe.hold = false").at("choice").run("viewer.stopAt.delete('choice'); viewer.act()");
            assertSawTheImages(page.at("done"), served, 4);
            assertThat(page.value("viewer.labels.join('')")).isEqualTo("12121212");
        }
    }

    @Test
    void eachSetHasItsOwnPicturesAndExemplars(Browser page) throws IOException {
        try (Served served = new Served(folder, """
                paradigm = "identification"
                experiment = { stimuli = ["main", "transfer"], blocks_per_session = 2, duration_s = 0.05 }
                [stimuli]
                size = 64
                contrast = 0.3
                noise_sd = 10
                patterns = [
                  { name = "a", frequency = 0.1, sigma = 8, orientation = [-20, -10] },
                  { name = "b", frequency = 0.1, sigma = 8, orientation = [10, 20] },
                ]
                [stimulus_sets.transfer]
                patterns = [
                  { name = "a", frequency = 0.1, sigma = 8, orientation = [70, 80] },
                  { name = "b", frequency = 0.1, sigma = 8, orientation = [100, 110] },
                ]
                """)) {
            page.open(served.link()).at("instructions").space().at("exemplars");
            assertThat(page.all(".gallery img", "src")).hasSize(4).doesNotHaveDuplicates();
            List<String> first = page.space().at("session").space().at("choice").all(".cell img", "src");
            page.press("a").at("feedback").space().at("exemplars");
            assertThat(page.space().at("block").text()).contains("different from here on");
            assertThat(page.space().at("choice").all(".cell img", "src")).doesNotContainAnyElementsOf(first);
            page.press("b").at("feedback");
            assertThat(served.trials())
                    .map(own -> VisualExperiment.image(own.trial()))
                    .map(OrderedTrial::stimuli)
                    .containsExactlyInAnyOrder("main", "transfer");
        }
    }
}
