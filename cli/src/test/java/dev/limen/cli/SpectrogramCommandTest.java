package dev.limen.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.limen.hearing.sound.Pips;
import dev.limen.hearing.sound.Sound;
import dev.limen.study.files.sound.SoundFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpectrogramCommandTest {
    @TempDir
    Path folder;

    private Path write(Sound sound) throws IOException {
        return Files.write(folder.resolve("sound.wav"), SoundFiles.wav(sound));
    }

    private static double peak(Path table, String position, String height) throws IOException {
        return Double.parseDouble(Run.rows(table).stream()
                .max(Comparator.comparingDouble(row -> Double.parseDouble(row.get(height))))
                .orElseThrow()
                .get(position));
    }

    @Test
    void findsThePipsFrequencyAndInterval() throws IOException {
        Run.ok("spectrogram", write(new Pips(2000, 80, 15).synthesize(44_100, 300)), "--bins", 200);
        Path out = folder.resolve("sound-results/spectrogram");
        assertThat(Run.rows(out.resolve("profile.csv"))).hasSize(128);
        assertThat(Run.rows(out.resolve("intervals.csv"))).hasSize(200);
        assertThat(peak(out.resolve("profile.csv"), "frequency", "mean")).isCloseTo(2000, withinPercentage(4));
        assertThat(peak(out.resolve("intervals.csv"), "lag_ms", "value")).isCloseTo(80, withinPercentage(1.2));
        assertThat(out.resolve("figures/spectrogram.svg")).content().contains("Time (s)", "Frequency (Hz)", "2000");
        assertThat(out.resolve("run.json")).content().contains("sound.wav");
    }

    @Test
    void silenceGivesZerosAndANote() throws IOException {
        Path out = folder.resolve("out");
        Run run = Run.ok("spectrogram", write(Sound.of(8000, new float[1])), "--hair-cell", "--out", out);
        assertThat(run.out()).contains("silent").doesNotContain("NaN");
        assertThat(Run.rows(out.resolve("profile.csv"), "mean", "0")).hasSize(128);
        assertThat(Run.rows(out.resolve("intervals.csv"), "value", "0")).hasSize(100);
    }

    @Test
    void badInputLeavesNoResults() throws IOException {
        Path file = Files.writeString(folder.resolve("notes.wav"), "These are not samples.");
        Run.of("spectrogram", file).assertRefused("notes.wav", "not a WAV");
        Run.of("spectrogram", folder.resolve("absent.wav")).assertRefused("absent.wav", "no such file");
        Run.of("spectrogram", file, "--bins", 1).assertRefused("--bins", "from 2");
        assertThat(folder.resolve("notes-results")).doesNotExist();
    }
}
