package dev.limen.vision.analysis;

import static dev.limen.vision.TemplateSet.ALL;
import static dev.limen.vision.analysis.Participants.CURVE;
import static dev.limen.vision.analysis.Participants.NOISY;
import static dev.limen.vision.analysis.Participants.TASK;
import static dev.limen.vision.analysis.Participants.scripted;
import static dev.limen.vision.analysis.Participants.simulated;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.limen.stats.Measure;
import dev.limen.stats.internal.Normal;
import dev.limen.vision.Block;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Observer;
import dev.limen.vision.Simulation;
import dev.limen.vision.TestTemplates;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class EfficiencyTest {
    private static Efficiency efficiency(List<Block> blocks) {
        return Efficiency.of(Sample.of(TASK, blocks, 1), CURVE);
    }

    @Test
    void oneAndAHalfTimesTheNoiseIsFourNinthsOnEveryTrial() {
        Efficiency efficiency = Efficiency.of(simulated(NOISY, 1, 150_000), CURVE);
        for (int trial = 1; trial <= 4; trial++) {
            assertThat(efficiency.on(ALL, trial).value()).hasValueCloseTo(4.0 / 9, withinPercentage(2.5));
            assertThat(efficiency.on("f1", trial).value()).hasValueCloseTo(4.0 / 9, withinPercentage(4));
        }
        assertThat(efficiency.relativeChange(ALL).value()).hasValueCloseTo(0.0, within(0.03));
    }

    @Test
    void followsTheClosedFormForTwoTemplatesInAnyNoise() {
        LearningTask task = TestTemplates.orthogonal(1, 2);
        Sample sample = Sample.of(task.withContrast(6).withNoiseSd(2), scripted("f0", 100, 80), 1);
        double needed = Math.sqrt(2) * Normal.quantile(0.8);
        assertThat(Efficiency.of(sample, Simulation.of(task, Observer.ideal()).curve(2_000_000))
                        .on(ALL, 1)
                        .value())
                .hasValueCloseTo(needed * needed / 9, withinPercentage(1));
    }

    @Test
    void resamplesKeepABlocksTrialsTogether() {
        // Every block is right throughout or wrong throughout, so no resample can show a gain.
        Sample sample = Sample.of(TASK, scripted("f0", 200, 120, 120, 120, 120), 1);
        Measure ratio = Signature.of(sample, CURVE).ratio();
        assertThat(ratio.lower()).hasValue(0);
        assertThat(ratio.upper()).hasValue(0);
    }

    @Test
    void theOrderOfBlocksChangesNothing() {
        List<Block> blocks = Participants.IDEAL.participant(1, 200);
        List<Block> shuffled = new ArrayList<>(blocks);
        Collections.shuffle(shuffled, new Random(1));
        assertThat(efficiency(shuffled).change(ALL))
                .isEqualTo(efficiency(blocks).change(ALL));
    }

    @Test
    void chanceAndCeilingGiveABoundAndNoValue() {
        Efficiency efficiency = efficiency(scripted("f0", 40, 10, 0, 39, 40));
        for (int trial : new int[] {1, 2}) {
            assertThat(efficiency.on("f0", trial).value()).isEmpty();
            assertThat(efficiency.on("f0", trial).lower()).hasValue(0);
            assertThat(efficiency.on("f0", trial).note()).isEqualTo("at or below chance");
        }
        assertThat(efficiency.on("f0", 1).upper().orElseThrow()).isBetween(0.02, 0.3);
        assertThat(efficiency.on("f0", 3).value()).isPresent();
        Measure ceiling = efficiency.on("f0", 4);
        assertThat(ceiling.value()).isEmpty();
        assertThat(ceiling.isAbove(1)).isTrue();
        assertThat(ceiling.upper()).isEmpty();
        assertThat(ceiling.note()).isEqualTo("at ceiling");
        assertThat(efficiency.change("f0")).isEqualTo(Measure.missing("trial 1: at or below chance"));
        assertThat(efficiency.changeTest("f0").p()).isEmpty();
    }

    @Test
    void emptyAndSmallCellsSayWhy() {
        assertThat(efficiency(scripted("f0", 5, 3, 3)).on("f1", 1)).isEqualTo(Measure.missing("no trials"));
        assertThat(efficiency(scripted("f0", 5, 3, 3)).change(ALL)).isEqualTo(Measure.missing("trial 4: no trials"));
        Measure change = efficiency(scripted("f0", 5, 3, 3, 3, 4)).change(ALL);
        assertThat(change.value()).isPresent();
        assertThat(change.lower()).isEmpty();
        assertThat(change.note()).contains("too few blocks");
    }

    @Test
    void learningIsTestedOnThePairsOfABlock() {
        Significance learning = Significance.learning(Sample.of(TASK, scripted("f0", 50, 20, 0, 0, 26), 1), ALL);
        assertThat(learning.difference()).hasValue(0.12);
        assertThat(learning.p()).hasValueCloseTo(2.0 / 64, within(1e-12));
    }

    @Test
    void biasIsOverSelectionBeyondTheIdealObservers() {
        Observer biased = Observer.ideal().withPriors(Participants.byFeature(0.7, 0.2, 0.1));
        Sample sample = simulated(biased, 1, 30_000);
        // The task is symmetric, so the ideal observer chooses each feature a third of the time.
        double expected = 3
                        * Participants.IDEAL
                                .withObserver(biased)
                                .run(300_000)
                                .choiceRate(ALL, 1, "f0")
                                .value()
                - 1;
        assertThat(FeatureBias.of(sample, CURVE, "f0", 1).bias().value()).hasValueCloseTo(expected, within(0.03));
        assertThat(FeatureBias.of(sample, CURVE, "f2", 1).bias().isBelow(-0.3)).isTrue();
    }
}
