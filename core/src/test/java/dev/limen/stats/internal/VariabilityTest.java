package dev.limen.stats.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.hipparchus.stat.StatUtils;
import org.junit.jupiter.api.Test;

class VariabilityTest {
    private final SplittableRandom random = new SplittableRandom(1);

    private static double sdOfLogs(DoubleStream factors) {
        return Math.sqrt(StatUtils.variance(factors.map(Math::log).toArray()));
    }

    @Test
    void efficiencyOverABlockVariesAsStated() {
        assertThat(sdOfLogs(DoubleStream.generate(() -> Math.pow(Variability.USUAL.blockFactor(random), 4))
                        .limit(10_000)))
                .isCloseTo(0.22, within(0.005));
    }

    @Test
    void daysVaryAsStatedAroundTheModelsCurve() {
        List<double[]> people = Stream.generate(() -> Variability.USUAL.dailyFactors(random, 7))
                .limit(20_000)
                .toList();
        assertThat(sdOfLogs(people.stream().mapToDouble(days -> days[0]))).isCloseTo(0.07, within(0.002));
        assertThat(sdOfLogs(people.stream().mapToDouble(days -> days[6] / days[0])))
                .isCloseTo(Math.hypot(0.08 * Math.log(7), 0.07 * Math.sqrt(2)), within(0.004));
        assertThat(people.stream().mapToDouble(days -> days[6]).average().orElseThrow())
                .isCloseTo(1, within(0.004));
    }

    @Test
    void withNoSpreadEveryoneIsTheModel() {
        assertThat(new Variability(0).dailyFactors(random, 3)).containsOnly(1);
        assertThat(new Variability(0).noiseFactor(random)).isEqualTo(1);
    }
}
