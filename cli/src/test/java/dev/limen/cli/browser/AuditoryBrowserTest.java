package dev.limen.cli.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.limen.hearing.Discrimination;
import dev.limen.hearing.Task;
import dev.limen.hearing.sound.Sound;
import dev.limen.lab.design.Answered;
import dev.limen.lab.design.AuditoryExperiment;
import dev.limen.lab.design.Stimulus;
import dev.limen.lab.store.Event;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.openqa.selenium.Keys;

@ExtendWith(Chromium.class)
@ResourceLock("the one browser")
class AuditoryBrowserTest {
    @TempDir
    Path folder;

    @Test
    void twoDaysWithBothTasks(Browser page) throws IOException {
        try (Served served = new Served(folder, """
                paradigm = "auditory"
                [design]
                days = 2
                [[conditions]]
                task = "interval"
                trials_per_day = [2, 2]
                then = { task = "frequency", trials_per_day = [1, 0] }
                [experiment]
                hours_between_sessions = 12
                """)) {
            page.open(served.link()).at("instructions").space().at("level").until("probe.sounds.length > 0");
            assertThat(page.numbers("[probe.sounds[0].gain]")[0]).isCloseTo(Math.pow(10, -51 / 20.0), within(1e-6));
            page.press("+".repeat(20)).shows("−6 dB").click("#quieter").press(Keys.ARROW_DOWN);
            assertThat(page.space().at("session").text()).contains("Day 1 of 2", "longer gap");

            // A key that is pressed as the sound starts is no answer.
            page.run("""
                    new MutationObserver(() => document.body.dataset.screen === 'listening'
                        && dispatchEvent(new KeyboardEvent('keydown', {key: '1'})))
                      .observe(document.body, {attributes: true})""");
            page.space().at("choice");
            double[] samples = page.numbers("probe.sounds.at(-1).samples");
            double[] startAndGain = page.numbers("[probe.sounds.at(-1).at, probe.sounds.at(-1).gain]");
            assertThat(page.numbers("probe.lights")).containsExactly(1, 2);
            answer(page.press("2"), 2).click(".light[value='1']");

            assertThat(page.at("task").text()).contains("higher in pitch");
            page.run("probe.suspend = true")
                    .click("section > button")
                    .at("interrupted")
                    .press("1");
            page.space().at("choice").press("2");
            assertThat(page.at("rest").text()).contains("Day 2 of 2 opens in");

            page.newTab().open(served.server.experimenterLink()).shows("Let the next session start now");
            page.click(".release").until("document.querySelector('.release').hidden");
            page.open(served.server.experimenterLink() + "/check").shows("no display to check");
            assertThat(page.firstTab().space().at("level").space().text()).contains("−12 dB", "Day 2 of 2");
            page.press("r").space().at("session").space().at("choice").run("""
                    addEventListener('keydown', () => setTimeout(() => probe.hide(true)), {once: true})""");
            assertThat(page.press("1").at("paused").text()).contains("Your last answer was 1");
            page.run("probe.hide(false)").space();
            answer(page, 5).press("1").at("done");

            List<Answered> trials = served.trials();
            assertThat(trials).map(Answered::choice).containsExactly(2, 1, 2, 1, 1);
            assertThat(trials.get(2).flags()).containsExactly("repeated");
            assertThat(trials.get(0).presentation().levelDb()).hasValue(-12);
            assertThat(startAndGain[0]).isCloseTo(Math.rint(startAndGain[0]), within(1e-6));
            assertThat(startAndGain[1]).isCloseTo(Math.pow(10, -12 / 20.0), within(1e-6));

            // The pips are core's, and exactly the gap lies between the end of one pair and the start of the other.
            Stimulus.SoundTrial first =
                    AuditoryExperiment.intervals(trials.get(0).trial());
            double rate = trials.get(0).presentation().sampleRate().orElseThrow();
            double[] deltas = {first.target() == 1 ? first.delta() : 0, first.target() == 2 ? first.delta() : 0};
            int[] lengths = Arrays.stream(deltas)
                    .mapToInt(delta -> (int) Math.ceil((115 + delta) * rate / 1000))
                    .toArray();
            double[] expected = new double[lengths[0] + (int) rate / 2 + lengths[1]];
            for (int k = 0; k < 2; k++) {
                Sound sound = Discrimination.of(Task.INTERVAL).sound(deltas[k], rate);
                for (int n = 0; n < lengths[k]; n++) {
                    expected[k * (expected.length - lengths[1]) + n] = sound.sample(n);
                }
            }
            assertThat(samples).containsExactly(expected, within(0.0));
        }
    }

    @Test
    void aReloadKeepsTheLevelAndTheNapAndAnOutageIsAnnounced(Browser page) throws IOException {
        try (Served served = new Served(folder, """
                paradigm = "auditory"
                design.days = 1
                [[conditions]]
                task = "interval"
                trials_per_day = 3
                nap_after = 3
                then = { task = "frequency", trials_per_day = 1 }
                """)) {
            page.open(served.link()).at("instructions").space().at("level").space();
            assertThat(Gestures.doubleClick(page, "#louder").text()).contains("−45 dB");
            Gestures.disconnect(page.space().at("session").space().at("choice"), false);
            Gestures.reconnect(page.press("1").shows("Reconnecting"));
            assertThat(page.at("reconnected").text()).contains("Your last answer was 1");
            page.space().at("choice");

            assertThat(page.open(served.link())
                            .at("instructions")
                            .space()
                            .at("level")
                            .text())
                    .contains("−45 dB");
            answer(page.space().at("resume").space().at("choice").press("1"), 3)
                    .press("1")
                    .at("nap");
            page.click("h1").space();
            assertThat(page.value("document.body.dataset.screen")).isEqualTo("nap");
            page.open(served.link())
                    .at("instructions")
                    .space()
                    .at("nap")
                    .click("#awake")
                    .at("level");
            page.open(served.link())
                    .at("instructions")
                    .space()
                    .at("level")
                    .press("r")
                    .space()
                    .at("task");

            assertThat(served.trials())
                    .map(own -> own.presentation().levelDb().orElseThrow())
                    .containsOnly(-45.0);
            assertThat(served.lab.store().events(served.participant))
                    .map(Event::kind)
                    .containsOnlyOnce("nap_start", "nap_end");
        }
    }

    private static Browser answer(Browser page, int trial) {
        return page.until("document.body.dataset.trial === '" + trial + "'").at("choice");
    }
}
