package dev.limen.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.limen.stats.internal.Bootstrap;
import dev.limen.stats.internal.Exact;
import dev.limen.stats.internal.GroupMean;
import dev.limen.stats.internal.MonotoneCurve;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Expected values are from SciPy 1.17.1, by the call named beside each. */
class InferenceTest {
    private static void assertInterval(Measure measure, double lower, double upper) {
        assertThat(measure.lower()).hasValueCloseTo(lower, within(1e-6));
        assertThat(measure.upper()).hasValueCloseTo(upper, within(1e-6));
    }

    @Test
    void clopperPearson() {
        // binomtest(k, n).proportion_ci()
        assertInterval(Exact.proportion(7, 20), 0.1539092, 0.5921885);
        assertInterval(Exact.proportion(20, 20), 0.8315665, 1);
    }

    @Test
    void exactTests() {
        // binomtest(k, n, 0.25, alternative="greater")
        assertThat(Exact.atLeast(35, 100, 0.25)).isCloseTo(0.016426741, withinPercentage(1e-4));
        assertThat(Exact.atLeast(300, 400, 0.25)).isCloseTo(1.9481375e-97, withinPercentage(1e-4));
        // binomtest(25, 36)
        assertThat(Exact.mcNemar(11, 25)).isCloseTo(0.02881672, withinPercentage(1e-4));
        assertThat(Exact.mcNemar(0, 0)).isEqualTo(1);
        // fisher_exact([[30, 20], [18, 42]])
        assertThat(Exact.fisher(30, 50, 18, 60)).isCloseTo(0.0020301116, withinPercentage(1e-4));
        assertThat(Exact.fisher(5, 5, 7, 7)).isCloseTo(1, within(1e-12));
        assertThat(Exact.fisher(0, 5, 0, 7)).isCloseTo(1, within(1e-12));
    }

    @Test
    void groupMean() {
        // ttest_1samp(values, 0).confidence_interval()
        assertInterval(GroupMean.of(new double[] {0.01, 0.013, 0.02}, 0, 1), 0.0015857287, 0.027080938);
        assertThat(GroupMean.of(new double[] {0, 0, 0}, 0, 1).upper()).isEmpty();
    }

    @Test
    void percentilesCountUndefinedResamplesAgainstBothEnds() {
        double[] values = IntStream.rangeClosed(1, 199).asDoubleStream().toArray();
        assertInterval(Bootstrap.interval(100, values), 5, 195);
        assertThat(Bootstrap.pValue(values)).isEqualTo(0.01);
        Arrays.fill(values, 100, 102, Double.NaN);
        assertInterval(Bootstrap.interval(100, values), 3, 197);
        assertThat(Bootstrap.pValue(values)).isEqualTo(0.03);
        Arrays.fill(values, 100, 105, Double.NaN);
        assertThat(Bootstrap.interval(100, values).lower()).isEmpty();
    }

    @Test
    void aMonotoneCurveIsExactForAParabolaAndNeverOvershoots() {
        MonotoneCurve parabola = new MonotoneCurve(4, k -> 1 + k * k / 4.0, k -> Math.pow(1 + k * k / 4.0, 2));
        assertThat(parabola.valueAt(2.5)).isCloseTo(6.25, within(1e-12));
        assertThat(parabola.reaching(9, 4)).hasValueCloseTo(3.0, within(1e-9));
        MonotoneCurve step = new MonotoneCurve(4, k -> k, k -> k < 2 ? 0 : 1);
        assertThat(IntStream.range(0, 50)
                        .mapToDouble(n -> step.valueAt(n / 10.0))
                        .toArray())
                .isSorted();
        assertThat(step.reaching(1.001, 0)).isEmpty();
    }
}
