package dev.limen.vision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.limen.Workers;
import dev.limen.stats.Estimate;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.hipparchus.distribution.continuous.NormalDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The closed forms of signal detection theory, on both engines. */
class DetectionTest {
    private static final NormalDistribution NORMAL = new NormalDistribution();
    private static final int BLOCKS = 100_000;

    /** Signals of energy 1, each on a pixel of its own. */
    private static List<GreyImage> orthogonal(int count) {
        return IntStream.range(0, count)
                .mapToObj(n -> GreyImage.of(count, 1, (x, y) -> x == n ? 101 : 100))
                .toList();
    }

    private static LearningTask at(TemplateSet templates, double dPrime) {
        return LearningTask.of(templates).withNoiseSd(2).withContrast(2 * dPrime);
    }

    private static void assertScores(LearningTask task, double expected, double rounding) {
        Estimate lanes = Simulation.of(task, Observer.ideal()).run(BLOCKS).score(TemplateSet.ALL, 1);
        Estimate counted = new ScalarEngine(task, Observer.ideal())
                .scores(task.contrast(), BLOCKS / 4, 2, Workers.of(1))
                .get(0);
        assertThat(lanes.value()).isCloseTo(expected, within(3 * lanes.se() + rounding));
        assertThat(counted.value()).isCloseTo(expected, within(3 * counted.se() + rounding));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 0.2, 0.9})
    void yesOrNoPutsItsCriterionWhereThePriorsSay(double present) {
        double d = 1.3;
        double criterion = d / 2 + Math.log((1 - present) / present) / d;
        double hits = NORMAL.cumulativeProbability(d - criterion);
        LearningTask task = at(TemplateSet.yesOrNo(orthogonal(1), 100, present), d);
        assertScores(task, present * hits + (1 - present) * NORMAL.cumulativeProbability(criterion), 0);
        long[] whenPresent = Simulation.of(task, Observer.ideal()).run(BLOCKS).confusions()[1];
        assertThat(whenPresent[0] + whenPresent[1]).isCloseTo(Math.round(present * BLOCKS), within(700L));
        assertThat((double) whenPresent[1] / (whenPresent[0] + whenPresent[1])).isCloseTo(hits, within(0.01));
        assertThat(task.chance()).isEqualTo(Math.max(present, 1 - present));
        assertThat(task.energyOverNoise()).isCloseTo(d * d, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 8})
    void forcedChoiceIsTheIntegralOverTheSignalsInterval(int intervals) {
        double d = 1.4;
        double integral = 0;
        for (double x = -8; x < 10; x += 0.01) {
            integral += 0.01 * NORMAL.density(x - d) * Math.pow(NORMAL.cumulativeProbability(x), intervals - 1);
        }
        assertScores(at(TemplateSet.forcedChoice(orthogonal(1), 100, intervals), d), integral, 0);
    }

    @Test
    void oneOfEightOrthogonalSignals() {
        assertScores(at(TemplateSet.yesOrNo(orthogonal(8), 100, 0.5), 1.671), 0.667, 0.0005);
    }

    @Test
    void theThresholdOfYesOrNoIsTwiceTheNormalDeviate() {
        LearningTask task = at(TemplateSet.yesOrNo(orthogonal(1), 100, 0.5).withEqualEnergy(), 1);
        Threshold found = Simulation.of(task, Observer.ideal())
                .curve(BLOCKS)
                .threshold(TemplateSet.ALL, 1, 0.8)
                .orElseThrow();
        assertThat(found.contrast().value())
                .isCloseTo(
                        4 * NORMAL.inverseCumulativeProbability(0.8),
                        within(3 * found.contrast().se()));
    }

    @Test
    void withoutExternalNoiseOnlyInternalNoiseLimits() {
        LearningTask task = at(TemplateSet.yesOrNo(orthogonal(1), 100, 0.5), 1).withNoiseSd(0);
        for (Observer perfect : List.of(Observer.ideal(), Observer.nonPrewhitening())) {
            Simulation simulation = Simulation.of(task, perfect);
            assertThat(simulation.run(1000).proportionCorrect(TemplateSet.ALL, 1))
                    .isCloseTo(1, within(1e-6));
            assertThat(simulation.withTask(task.withContrast(0)).run(4000).proportionCorrect(TemplateSet.ALL, 1))
                    .isCloseTo(0.5, within(0.03));
            assertThat(simulation
                            .curve(1000)
                            .threshold(TemplateSet.ALL, 1, 0.8)
                            .orElseThrow()
                            .contrast()
                            .value())
                    .isZero();
        }
        Estimate noisy = Simulation.of(task, Observer.ideal().withInternalNoiseSd(Map.of(TemplateSet.ALL, 2.0)))
                .run(BLOCKS)
                .score(TemplateSet.ALL, 1);
        assertThat(noisy.value()).isCloseTo(NORMAL.cumulativeProbability(0.5), within(3 * noisy.se()));
    }

    @Test
    void threadsChangeNothing() {
        Simulation simulation =
                Simulation.of(at(TemplateSet.forcedChoice(orthogonal(20), 100, 2), 2), Observer.ideal());
        assertThat(simulation.withWorkers(Workers.of(1)).run(20_000).score(TemplateSet.ALL, 1))
                .isEqualTo(simulation.withWorkers(Workers.of(3)).run(20_000).score(TemplateSet.ALL, 1));
    }

    @Test
    void refusesWhatIsNoTask() {
        assertThatThrownBy(() -> TemplateSet.yesOrNo(orthogonal(1), 100, 1)).hasMessageContaining("below 1");
        assertThatThrownBy(() -> TemplateSet.yesOrNo(List.of(), 100, 0.5)).hasMessageContaining("signals");
        assertThatThrownBy(() -> TemplateSet.forcedChoice(orthogonal(600), 100, 2))
                .hasMessageContaining("1,024");
    }
}
