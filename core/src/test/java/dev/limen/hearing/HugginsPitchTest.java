package dev.limen.hearing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.limen.hearing.internal.HugginsPitch;
import dev.limen.hearing.sound.Sound;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HugginsPitchTest {
    /** The literal Fourier sum over one noise of a trial: its real and imaginary parts. */
    private static double[] component(Sound sound, int interval, int hz) {
        int rate = (int) sound.rate();
        int first = (interval - 1) * rate * 3 / 2;
        double turnReal = Math.cos(2 * Math.PI * hz / rate);
        double turnImaginary = -Math.sin(2 * Math.PI * hz / rate);
        double real = 1;
        double imaginary = 0;
        double[] sum = new double[2];
        for (int n = first; n < Math.min(first + rate, sound.length()); n++) {
            sum[0] += sound.sample(n) * real;
            sum[1] += sound.sample(n) * imaginary;
            double next = real * turnReal - imaginary * turnImaginary;
            imaginary = real * turnImaginary + imaginary * turnReal;
            real = next;
        }
        return sum;
    }

    /** The left ear's power in a band, the right's, and the correlation between the ears. */
    private static double[] band(List<Sound> ears, int interval, int from, int to) {
        double[] sums = new double[3];
        for (int hz = from; hz <= to; hz++) {
            double[] left = component(ears.get(0), interval, hz);
            double[] right = component(ears.get(1), interval, hz);
            sums[0] += left[0] * left[0] + left[1] * left[1];
            sums[1] += right[0] * right[0] + right[1] * right[1];
            sums[2] += left[0] * right[0] + left[1] * right[1];
        }
        return new double[] {sums[0], sums[1], sums[2] / Math.sqrt(sums[0] * sums[1])};
    }

    @ParameterizedTest
    @CsvSource({"1, 44100", "2, 48000", "3, 16000"})
    void onlyTheTwoEarsTogetherTellTheNoisesApart(int target, int rate) {
        List<Sound> ears = HugginsPitch.trial(target, new SplittableRandom(target), rate);
        assertThat(Math.max(ears.get(0).peak(), ears.get(1).peak())).isCloseTo(1, within(1e-6));
        assertThat(ears.get(0).seconds()).isCloseTo(4, within(1e-3));
        double reference = band(ears, 1, 1000, 1072)[0];
        for (int interval = 1; interval <= 3; interval++) {
            // The band itself, both its edges, its neighbours, and far off. The ramps make each band's power vary a
            // little.
            for (int from : new int[] {200, 491, 528, 564, 600, 637, 4000}) {
                double[] band = band(ears, interval, from, from + 72);
                for (int ear = 0; ear < 2; ear++) {
                    assertThat(10 * Math.log10(band[ear] / reference)).isCloseTo(0, within(0.6));
                }
                if (from != 528 && from != 600) {
                    assertThat(band[2]).isCloseTo(interval == target && from == 564 ? -1 : 1, within(0.03));
                }
            }
        }
    }
}
