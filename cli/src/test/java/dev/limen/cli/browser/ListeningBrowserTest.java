package dev.limen.cli.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.limen.hearing.sound.Sound;
import dev.limen.lab.design.Answered;
import dev.limen.lab.design.AuditoryExperiment;
import dev.limen.lab.export.TrialTables;
import dev.limen.study.files.sound.SoundFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.openqa.selenium.Keys;

@ExtendWith(Chromium.class)
@ResourceLock("the one browser")
class ListeningBrowserTest {
    @TempDir
    Path folder;

    /** A file's wave, which is 0.1 s long. Each step is higher, and louder by a quarter of the standard. */
    private static double wave(int step, double seconds) {
        double envelope = Math.pow(Math.sin(Math.PI * seconds / 0.1), 2);
        return (0.4 + 0.1 * step) * envelope * Math.cos(2 * Math.PI * (500 + 100 * step) * seconds);
    }

    @Test
    void aSeriesOfFilesAtACalibratedLevelInOneEar(Browser page) throws IOException {
        for (int step = 0; step <= 2; step++) {
            float[] samples = new float[2200];
            for (int n = 0; n < samples.length; n++) {
                samples[n] = (float) wave(step, n / 22_000.0);
            }
            Files.write(folder.resolve(step + ".wav"), SoundFiles.wav(Sound.of(22_000, samples)));
        }
        try (Served served = new Served(folder, """
                paradigm = "auditory"
                design = { days = 1, intervals = 3 }
                tasks.own = { standard = "0.wav", comparisons = "{level}.wav", levels = [1, 2] }
                conditions = [{ task = "own", trials_per_day = 2 }]
                experiment = { ear = "right", level_db_spl = 70, headphone_check = true }
                """)) {
            assertThat(page.open(served.link()).at("instructions").text()).contains("right ear only", "three sounds");
            measure(page.space(), "left", "42");
            assertThat(peak(page, "right")).isZero();
            assertThat(peak(page, "samples")).isCloseTo(Math.pow(10, -1.5), within(1e-4));
            measure(page, "right", "80").shows("left ear reaches full scale at 72.0");
            measure(measure(page, "left", "74"), "right", "80")
                    .at("calibrated")
                    .space()
                    .at("headphones")
                    .space();

            // The answers come from the samples: the ears differ only in the noise that holds the tone.
            for (int done = 0; done < 6; done++) {
                page.until("document.body.dataset.check === '" + done + "'").at("choice");
                double[] differences = page.numbers("""
                        [0, 1, 2].map(k => {
                          const { samples, right } = probe.sounds.at(-1), second = Math.floor(samples.length / 4);
                          const first = Math.floor(1.5 * k * second);
                          return samples.slice(first, first + second)
                            .reduce((most, left, n) => Math.max(most, Math.abs(left * 10 ** -0.3 - right[first + n])), 0);
                        })""");
                assertThat(Arrays.stream(differences).filter(most -> most > 1e-3))
                        .hasSize(1);
                page.run("probe.sounds.length = 0");
                page.until("performance.now() > " + (page.numbers("[performance.now()]")[0] + 50));
                page.press(differences[0] > 1e-3 ? "1" : differences[1] > 1e-3 ? "2" : "3");
            }
            assertThat(page.at("headphones-passed").space().at("session").text())
                    .contains("odd one out", "1, 2 or 3");
            page.run("probe.lights.length = 0").space().at("choice");
            double[] right = page.numbers("probe.sounds.at(-1).right.map(sample => sample * probe.sounds.at(-1).gain)");
            assertThat(peak(page, "samples")).isZero();
            assertThat(page.numbers("probe.lights")).containsExactly(1, 2, 3);
            page.run("navigator.mediaDevices.dispatchEvent(new Event('devicechange'))");
            page.press("3").at("calibration-left");

            // Another page may be on another device, so it is offered no earlier reading.
            page.open(served.link()).at("instructions").space().at("calibration-left");
            assertThat(page.value("document.getElementById('reading').value")).isEqualTo("");

            // Full scale is 110 dB SPL in this ear, so the standard's peak of 0.4 must come out at 0.01.
            Answered first = served.trials().get(0);
            double rate = first.presentation().sampleRate().orElseThrow();
            int target = AuditoryExperiment.intervals(first.trial()).target();
            assertThat(right.length / rate).isCloseTo(1.3, within(1e-3));
            double[] expected = new double[right.length];
            int length = (right.length - (int) rate) / 3;
            for (int k = 0; k < 3; k++) {
                for (int n = 0; n < length; n++) {
                    expected[k * (length + (int) rate / 2) + n] = wave(k + 1 == target ? 2 : 0, n / rate) * 0.01 / 0.4;
                }
            }
            assertThat(right).containsExactly(expected, within(1e-5));
            assertThat(new String(TrialTables.trials(served.lab.store()).csv().bytes(), StandardCharsets.UTF_8))
                    .contains("level_db,level_db_spl,ear,headphone_check", ",-40,70,right,passed,");
        }
    }

    @Test
    void aComfortableLevelLeavesRoomForTheLoudestComparison(Browser page) throws IOException {
        try (Served served = new Served(folder, """
                paradigm = "auditory"
                stimuli.rove_db = 3
                conditions = [{ task = "level", trials_per_day = 1 }]
                experiment.ear = "left"
                """)) {
            assertThat(page.open(served.link()).at("instructions").text()).contains("louder?", "from trial to trial");
            page.space().at("level").until("probe.sounds.length === 1");
            page.press("+".repeat(20)).shows("−21 dB (the loudest)").until("probe.sounds.at(-1).gain > 0.089");
            assertThat(peak(page, "samples")).isCloseTo(Math.pow(10, -0.3), within(0.002));
            page.space().at("session").space().at("choice");
            assertThat(peak(page, "right")).isZero();
        }
    }

    /** Of one channel of the last sound, as it goes to the output. */
    private static double peak(Browser page, String channel) {
        return page.numbers("probe.sounds.slice(-1).map(sound => sound.gain * sound." + channel
                + ".reduce((most, sample) => Math.max(most, Math.abs(sample)), 0))")[0];
    }

    private static Browser measure(Browser page, String ear, String reading) {
        page.at("calibration-" + ear).click("#tone").until("document.activeElement.id === 'reading'");
        return page.press(reading, Keys.ENTER);
    }
}
