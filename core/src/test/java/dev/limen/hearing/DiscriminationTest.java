package dev.limen.hearing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.limen.hearing.Discrimination.TrialSounds;
import dev.limen.hearing.internal.ToneFamily;
import dev.limen.hearing.sound.Sound;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a trial plays, measured from its samples. */
class DiscriminationTest {
    private static Sound comparison(Task task, double delta, double rate) {
        return Discrimination.of(task).trial(delta, 2, 0, rate).intervals().get(1);
    }

    /** Re a sine of peak 1, over whole cycles of the steady part. */
    private static double decibels(Sound sound) {
        return 10
                * Math.log10(2
                        * IntStream.range((int) (0.05 * sound.rate()), (int) (0.15 * sound.rate()))
                                .mapToDouble(n -> sound.sample(n) * sound.sample(n))
                                .average()
                                .orElseThrow());
    }

    /** From the first and last upward crossings of 0. */
    private static double hertz(Sound sound) {
        int[] ups = IntStream.range(10, sound.length() - 10)
                .filter(n -> sound.sample(n - 1) < 0 && sound.sample(n) >= 0)
                .toArray();
        return (ups.length - 1) * sound.rate() / (ups[ups.length - 1] - ups[0]);
    }

    /** The crest of each cycle of a 1 kHz tone at 48 kHz, which comes at 0.25 ms, 1.25 ms... */
    private static double[] crests(Sound sound) {
        return IntStream.range(0, sound.length() / 48)
                .mapToDouble(n -> sound.sample(48 * n + 12))
                .toArray();
    }

    @ParameterizedTest
    @ValueSource(doubles = {16_000, 44_100, 48_000})
    void tonesHaveTheirLevelLengthAndFrequency(double rate) {
        for (double delta : new double[] {0, 0.25, 12}) {
            Sound louder = comparison(Task.LEVEL, delta, rate);
            assertThat(decibels(louder)).isCloseTo(delta, within(0.001));
            assertThat(louder.seconds()).isCloseTo(0.2, within(1 / rate));
            assertThat(hertz(louder)).isCloseTo(1000, within(0.5));
        }
        Sound longer = comparison(Task.DURATION, 6.25, rate);
        assertThat(longer.trimmed().seconds()).isCloseTo(0.20625, within(1.01 / rate));
        assertThat(decibels(longer)).isCloseTo(0, within(0.001));
    }

    @Test
    void rampsAreRaisedCosinesOfTenMilliseconds() {
        double[] crests = crests(comparison(Task.DURATION, 50, 48_000));
        for (int ms = 0; ms < 250; ms++) {
            double inside = Math.min(10, Math.min(ms + 0.25, 249.75 - ms));
            assertThat(crests[ms]).isCloseTo(Math.pow(Math.sin(Math.PI / 2 * inside / 10), 2), within(1e-6));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.25, 12})
    void modulationHasItsRateAndFullDepth(double delta) {
        double[] crests = crests(comparison(Task.AM_RATE, delta, 48_000));
        double[] rises = IntStream.range(20, crests.length - 20)
                .filter(n -> crests[n] < 0.5 && crests[n + 1] >= 0.5)
                .mapToDouble(n -> n + (0.5 - crests[n]) / (crests[n + 1] - crests[n]))
                .toArray();
        assertThat(1000 * (rises.length - 1) / (rises[rises.length - 1] - rises[0]))
                .isCloseTo(8 + delta, within(0.001));
        assertThat(IntStream.range(20, 980).mapToDouble(n -> crests[n]).min().orElseThrow())
                .isCloseTo(0, within(0.001));
        assertThat(IntStream.range(20, 980).mapToDouble(n -> crests[n]).max().orElseThrow())
                .isCloseTo(1, within(0.001));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void oddityPlaysItsRovesAtItsOnsets(boolean each) {
        Discrimination task = new Discrimination(
                ToneFamily.usual(Task.LEVEL),
                Discrimination.of(Task.LEVEL).track(),
                new TrialForm(3, 900, List.of(-5.0, 0.0, 5.0), List.of(-12.0, 12.0), each));
        Set<TrialForm.Rove> seen = new HashSet<>();
        int mixed = 0;
        for (int seed = 0; seed < 30; seed++) {
            int target = 1 + seed % 3;
            TrialSounds trial = task.trial(12, target, seed, 16_000);
            assertThat(trial.onsets()).containsExactly(0.0, 0.9, 1.8);
            assertThat(trial.roves()).isEqualTo(task.roves(seed));
            assertThat(trial.whole().peak()).isLessThanOrEqualTo(task.peak() * (1 + 1e-6));
            for (int n = 0; n < 3; n++) {
                float[] samples = new float[3200];
                for (int k = 0; k < samples.length; k++) {
                    samples[k] = trial.whole().sample(14_400 * n + k);
                }
                Sound heard = Sound.of(16_000, samples);
                TrialForm.Rove rove = trial.roves().get(n);
                assertThat(decibels(heard)).isCloseTo(rove.decibels() + (n + 1 == target ? 12 : 0), within(0.001));
                assertThat(hertz(heard)).isCloseTo(rove.semitones() < 0 ? 500 : 2000, within(1.0));
            }
            seen.addAll(trial.roves());
            mixed += Set.copyOf(trial.roves()).size() > 1 ? 1 : 0;
        }
        assertThat(seen).hasSize(6);
        assertThat(mixed > 0).isEqualTo(each);
    }
}
