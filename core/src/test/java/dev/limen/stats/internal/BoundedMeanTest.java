package dev.limen.stats.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.limen.stats.Bound;
import dev.limen.stats.Bounded;
import dev.limen.stats.Measure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Made-up values. Expected ones are from SciPy 1.17.1, with each bound at its worst for the limit in question. */
class BoundedMeanTest {
    private static final double[] FALLS = {-12, -7, -9, -15, -4, -10, -8};

    private static List<Bounded> values(double[] measured, Bound bound, double... bounds) {
        List<Bounded> all = new ArrayList<>(
                Arrays.stream(measured).mapToObj(Bounded::measured).toList());
        Arrays.stream(bounds).forEach(value -> all.add(new Bounded(value, bound)));
        return all;
    }

    /** Tukey and McLaughlin's interval in Yuen's form, from {@code trim_mean} and {@code mstats.winsorize}. */
    @Test
    void aFewBoundsAreTrimmed() {
        Measure found = BoundedMean.of(values(FALLS, Bound.AT_LEAST, -11)).measure();
        assertThat(found.value()).hasValueCloseTo(-9.5, within(1e-12));
        assertThat(found.lower()).hasValueCloseTo(-12.07058184, within(1e-7));
        assertThat(found.upper()).hasValueCloseTo(-4.42075353, within(1e-7));
    }

    /** {@code ttest_1samp}, with the bounds raised to -15. */
    @Test
    void manyLeaveOneLimitAndNoValue() {
        Measure found = BoundedMean.of(values(FALLS, Bound.AT_MOST, -90, -120)).measure();
        assertThat(found.value()).isEmpty();
        assertThat(found.lower()).isEmpty();
        assertThat(found.upper()).hasValueCloseTo(-7.50230992, within(1e-7));
    }

    @Test
    void furtherTrimmingNeverTurnsARiseIntoAFall() {
        assertThat(BoundedMean.of(values(FALLS, Bound.AT_LEAST, -6, -11))
                        .measure()
                        .isBelow(0))
                .isTrue();
        assertThat(BoundedMean.of(values(FALLS, Bound.AT_LEAST, 80, 90))
                        .measure()
                        .upper())
                .isEmpty();
    }

    @Test
    void manyOfBothKindsLeaveNothing() {
        assertThat(BoundedMean.of(values(FALLS, Bound.EITHER_WAY, -9, -9, -9)).measure())
                .isEqualTo(Measure.missing("bounds leave both limits open"));
    }

    /** {@code ttest_ind(second, first, equal_var=False, trim=0.125).confidence_interval()} */
    @Test
    void aDifferenceHasYuensInterval() {
        List<Bounded> first = values(new double[] {-1, 3, -4, 0, -2, 2, -6, 1, -3}, Bound.NONE);
        Measure found = BoundedMean.difference(first, values(FALLS, Bound.AT_LEAST, -11))
                .measure();
        assertThat(found.lower()).hasValueCloseTo(-11.68672220, within(1e-7));
        assertThat(found.upper()).hasValueCloseTo(-3.16472306, within(1e-7));
    }
}
