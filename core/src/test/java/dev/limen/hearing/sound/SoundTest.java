package dev.limen.hearing.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.limen.InvalidInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SoundTest {
    @ParameterizedTest
    @CsvSource({
        "48000, 1000, 1",
        "44100, 7200, 1",
        "8000, 3600, 1",
        "11025.5, 440, 1",
        "192000, 5000, 1",
        "16001, 7000, 1",
        "48000, 8010, 0",
        "44100, 8300, 0",
        "44100, 15000, 0",
        "96000, 33000, 0"
    })
    void resamplingKeepsWhatFitsAndRemovesTheRest(double rate, double hertz, double gain) {
        int length = (int) (0.7 * rate);
        Sound sound = Tones.sine(rate, hertz, length).resampled(16_000);
        assertThat(sound.length()).isEqualTo((int) Math.ceil(length * 16_000.0 / rate));
        double worst = 0;
        for (int n = 120; n < sound.length() - 120; n++) {
            worst = Math.max(worst, Math.abs(sound.sample(n) - gain * Math.sin(2 * Math.PI * hertz * n / 16_000)));
        }
        assertThat(worst).isLessThan(gain == 0 ? 1e-4 : 2e-4);
    }

    @Test
    void pipsFollowTheirFormulaBetweenSamples() {
        Sound sound = new Pips(1000, 100.25, 15).synthesize(16_000, 200);
        assertThat(sound.seconds()).isEqualTo(0.2);
        // 2.25 ms is a crest within the ramp, and 7.25 ms one on the plateau.
        assertThat(sound.sample(36)).isCloseTo((float) Math.pow(Math.sin(Math.PI * 2.25 / 10), 2), within(1e-6f));
        assertThat(sound.sample(116)).isCloseTo(1, within(1e-6f));
        assertThat(sound.sample(240)).isZero();
        Sound coarse = new Pips(1000, 100.25, 15).synthesize(2000 * 5 / 4.0, 200);
        for (int n = 0; n < coarse.length(); n += 5) {
            assertThat(coarse.sample(n)).isCloseTo(sound.sample(n / 5 * 32), within(1e-6f));
        }
        for (int n = 0; n < 300; n++) {
            assertThat(sound.sample(1604 + n)).isCloseTo(sound.sample(n), within(1e-6f));
        }
    }

    @Test
    void aShortPipStillReachesItsAmplitude() {
        assertThat(new Pips(625, 50, 4).synthesize(16_000, 60).sample(32)).isCloseTo(1, within(1e-6f));
    }

    @Test
    void refusesWhatIsNoSound() {
        assertRefused(() -> Sound.of(16_000, new float[] {0, Float.NaN}), "sample 2");
        assertRefused(() -> Sound.of(0, new float[1]), "rate");
        assertRefused(() -> Sound.of(16_000, new float[0]), "no samples");
        assertRefused(() -> new Pips(8000, 100, 15), "frequency");
        assertRefused(() -> new Pips(1000, 10, 15), "onset to onset");
        assertRefused(() -> new Pips(1000, 100, 15).synthesize(16_000, 110), "115");
        assertRefused(() -> new Pips(5000, 100, 15).synthesize(8000, 300), "twice");
        assertRefused(() -> new FrontEnd(1, false), "bins");
    }

    private static void assertRefused(Runnable step, String words) {
        assertThatThrownBy(step::run).isInstanceOf(InvalidInputException.class).hasMessageContaining(words);
    }
}
