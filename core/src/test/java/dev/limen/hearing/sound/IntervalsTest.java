package dev.limen.hearing.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IntervalsTest {
    private static final FrontEnd FRONT_END = FrontEnd.standard();

    private static double window(int bin, double intervalMs) {
        double octaves = Math.log(10 * Math.pow(100, bin / 99.0) / intervalMs) / Math.log(2);
        return Math.exp(-0.5 * Math.pow(octaves / 0.25, 2));
    }

    /** One scale serves every interval, or the features' height would be a cue of its own. */
    @ParameterizedTest
    @ValueSource(doubles = {250, 333, 1000, 4000})
    void twoPipsGiveOneGaussian(double hertz) {
        double scale = FRONT_END.intervalProfile(Tones.pips(hertz, 100))[50] / window(50, 100);
        for (double interval : new double[] {35, 100.37, 101, 102.5, 250, 900}) {
            double[] expected = IntStream.range(0, 100)
                    .mapToDouble(bin -> scale * window(bin, interval))
                    .toArray();
            assertThat(FRONT_END.intervalProfile(Tones.pips(hertz, interval)))
                    .containsExactly(expected, within(3e-3 * scale));
        }
    }

    @Test
    void everyPairOfOnsetsCountsByItsStrengths() {
        float[] samples = new float[8000];
        samples[0] = 1;
        samples[800] = 0.5f;
        samples[4800] = -0.25f;
        double[] profile = FRONT_END.intervalProfile(Sound.of(16_000, samples));
        // A click's power peaks at the height of a Gaussian window of area 1 and an SD of 32 samples.
        double click = 1 / (32 * Math.sqrt(2 * Math.PI));
        for (int bin = 0; bin < profile.length; bin++) {
            double pairs = 0.5 * window(bin, 50) + 0.125 * window(bin, 250) + 0.25 * window(bin, 300);
            assertThat(profile[bin]).isCloseTo(click * pairs, within(1e-6 * click));
        }
    }

    @Test
    void aSteadyToneHasNoInterval() {
        assertThat(FRONT_END.intervalProfile(Tones.sine(16_000, 440, 8000)))
                .containsExactly(new double[100], within(1e-5));
    }
}
