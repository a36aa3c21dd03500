package dev.limen.hearing.sound;

import static dev.limen.hearing.sound.FrontEnd.CHANNELS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.limen.Workers;
import dev.limen.kernels.Frame;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.hipparchus.complex.Complex;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpectrogramTest {
    private static final FrontEnd FRONT_END = FrontEnd.standard();

    /** Octaves from the peak and decibels, as measured on the original filters. */
    private static final double[][] SHAPE = {
        {-2, -21.8},
        {-1, -16.3},
        {-0.5, -9.8},
        {-0.25, -5.3},
        {-0.125, -2.4},
        {0, 0},
        {0.0625, -10.7},
        {0.125, -18.9},
        {0.25, -21.4},
        {0.5, -26.5}
    };

    private static final double[][] IMPULSE_RESPONSES = impulseResponses();

    private static double[][] impulseResponses() {
        double[][] responses = new double[Cochlea.FILTERS][8192];
        Frame frame = new Frame(Cochlea.FILTERS, 64);
        float[][] state = Cochlea.BANK.atRest();
        for (int start = 0; start < 8192; start += 64) {
            float[] input = new float[64];
            input[0] = start == 0 ? 1 : 0;
            frame.fill(input);
            Cochlea.BANK.filter(frame, state);
            for (int k = 0; k < responses.length; k++) {
                for (int t = 0; t < 64; t++) {
                    responses[k][start + t] = frame.get(k, t);
                }
            }
        }
        return responses;
    }

    private static Complex response(int filter, double hertz) {
        Complex turn = new Complex(0, 2 * Math.PI * hertz / 16_000).exp();
        Complex sum = Complex.ZERO;
        for (double value : IMPULSE_RESPONSES[filter]) {
            sum = sum.multiply(turn).add(value);
        }
        return sum;
    }

    @Test
    void filtersHaveTheMeasuredShape() {
        for (int k = 0; k < Cochlea.FILTERS; k++) {
            for (double[] point : SHAPE) {
                double hertz = 440 * Math.pow(2, (k - 30.5) / 24 + point[0]);
                if (hertz < 8000) {
                    assertThat(20 * Math.log10(response(k, hertz).norm()))
                            .as("filter %d at %s octaves", k, point[0])
                            .isCloseTo(point[1], within(k <= 60 ? 0.25 : k <= 107 ? 0.6 : 5));
                }
            }
        }
    }

    /** Jensen's formula: the first sample is the geometric mean of the gain only if no zero is outside the circle. */
    @ParameterizedTest
    @ValueSource(ints = {30, 59, 100, 128})
    void filtersAreOfMinimumPhase(int filter) {
        double meanLog = IntStream.range(0, 1000)
                .mapToDouble(n -> Math.log(response(filter, 8 * (n + 0.5)).norm()))
                .average()
                .orElseThrow();
        assertThat(Math.log(IMPULSE_RESPONSES[filter][0])).isCloseTo(meanLog, within(1e-3));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void agreesWithConvolutionAndThePlainStages(boolean hairCell) {
        Sound sound = Tones.noise(600);
        Spectrogram spectrogram = new FrontEnd(100, hairCell).spectrogram(sound);
        assertThat(spectrogram.frames()).isEqualTo(5);
        double[] upper = transduced(sound, CHANNELS, hairCell);
        for (int c = CHANNELS - 1; c >= 0; c--) {
            double[] own = transduced(sound, c, hairCell);
            double level = 0;
            double sum = 0;
            for (int t = 0; t < own.length; t++) {
                level = level * Math.exp(-1.0 / 128) + Math.max(0, own[t] - upper[t]);
                sum += level;
                if (t % 128 == 127) {
                    assertThat((double) spectrogram.level(t / 128, c)).isCloseTo(level, within(1e-3 * level + 1e-4));
                }
            }
            assertThat(spectrogram.profile()[c]).isCloseTo(sum / own.length, within(1e-3 * sum / own.length));
            upper = own;
        }
    }

    private static double[] transduced(Sound sound, int filter, boolean hairCell) {
        double[] output = new double[640];
        double membrane = 0;
        for (int t = 0; t < output.length; t++) {
            double y = 0;
            for (int n = 0; n <= t && n < sound.length(); n++) {
                y += sound.sample(n) * IMPULSE_RESPONSES[filter][t - n];
            }
            membrane = membrane * Math.exp(-1.0 / 8) + 1 / (1 + Math.exp(-y / 0.1));
            output[t] = hairCell ? membrane : y;
        }
        return output;
    }

    /** Rectifying sampled waves leaves some roughness, whatever the filters. */
    @Test
    void theProfileIsSmoothInFrequency() {
        for (int hertz = 1000; hertz < 1150; hertz += 7) {
            double[] below = FRONT_END.frequencyProfile(Tones.pips(hertz - 1, 100));
            double[] middle = FRONT_END.frequencyProfile(Tones.pips(hertz, 100));
            double[] above = FRONT_END.frequencyProfile(Tones.pips(hertz + 1, 100));
            double slope = 0;
            double bend = 0;
            for (int c = 0; c < CHANNELS; c++) {
                slope = Math.hypot(slope, (above[c] - below[c]) / 2);
                bend = Math.hypot(bend, above[c] - 2 * middle[c] + below[c]);
            }
            assertThat(bend).as("%d Hz", hertz).isLessThan(0.3 * slope);
        }
    }

    @Test
    void theProfileTellsNothingOfTheInterval() {
        double[] standard = FRONT_END.frequencyProfile(Tones.pips(1000, 100));
        double peak = Arrays.stream(standard).max().orElseThrow();
        for (int interval = 101; interval <= 108; interval++) {
            assertThat(FRONT_END.frequencyProfile(Tones.pips(1000, interval)))
                    .containsExactly(standard, within(1e-3 * peak));
        }
    }

    @Test
    void aLowToneLeavesTheHighestChannelsQuiet() {
        double[] profile = FRONT_END.frequencyProfile(Tones.pips(1000, 100));
        double peak = Arrays.stream(profile).max().orElseThrow();
        assertThat(Arrays.stream(profile, 112, CHANNELS).max().orElseThrow()).isLessThan(0.005 * peak);
    }

    @Test
    void silenceGivesZeros() {
        Sound silence = Sound.of(44_100, new float[1000]);
        assertThat(new FrontEnd(2, true).frequencyProfile(silence)).containsOnly(0);
        assertThat(FRONT_END.intervalProfile(silence)).containsOnly(0);
    }

    @Test
    void threadsShareNothing() {
        Sound sound = Tones.noise(4000);
        double[] alone = FRONT_END.spectrogram(sound).profile();
        assertThat(Workers.of(4).map(40, n -> FRONT_END.frequencyProfile(sound)))
                .allSatisfy(profile -> assertThat(profile).containsExactly(alone));
    }
}
