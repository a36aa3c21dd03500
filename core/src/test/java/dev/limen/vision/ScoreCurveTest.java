package dev.limen.vision;

import static dev.limen.vision.TemplateSet.ALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.limen.stats.Estimate;
import dev.limen.stats.internal.Normal;
import java.util.List;
import java.util.Map;
import org.hipparchus.stat.descriptive.StreamingStatistics;
import org.junit.jupiter.api.Test;

class ScoreCurveTest {
    private static ScoreCurve curve(LearningTask task, long blocks) {
        return Simulation.of(task, Observer.ideal()).curve(blocks);
    }

    private static double contrast(ScoreCurve curve, String feature, int trial, double pc) {
        return curve.threshold(feature, trial, pc).orElseThrow().contrast().value();
    }

    @Test
    void invertsTheClosedFormForTwoTemplates() {
        ScoreCurve curve = curve(TestTemplates.orthogonal(1, 2), 2_000_000);
        for (double pc : new double[] {0.52, 0.6, 0.75, 0.9, 0.99}) {
            Threshold threshold = curve.threshold(ALL, 1, pc).orElseThrow();
            double exact = Math.sqrt(2) * Normal.quantile(pc);
            assertThat(threshold.contrast().value())
                    .isCloseTo(exact, within(4 * threshold.contrast().se()));
            assertThat(threshold.energyOverNoise()).isCloseTo(exact * exact, withinPercentage(2));
        }
    }

    @Test
    void invertsTheClosedFormForFourTemplates() {
        ScoreCurve curve = curve(TestTemplates.orthogonal(1, 4), 2_000_000);
        assertThat(contrast(curve, ALL, 1, 0.55203)).isCloseTo(1, withinPercentage(0.3));
        assertThat(contrast(curve, ALL, 1, 0.82279)).isCloseTo(2, withinPercentage(0.3));
    }

    @Test
    void aFreshRunAtTheThresholdGivesTheScore() {
        LearningTask task = TestTemplates.orthogonal(3, 20);
        Observer observer = Observer.ideal().withPriors(Map.of("f0", 1.0, "f1", 5.0, "f2", 20.0));
        double contrast = contrast(Simulation.of(task, observer).curve(150_000), "f0", 3, 0.6);
        Performance fresh =
                Simulation.of(task.withContrast(contrast), observer).withSeed(9).run(150_000);
        assertThat(fresh.proportionCorrect("f0", 3)).isCloseTo(0.6, within(0.01));
    }

    @Test
    void longBlocksAndThoseWithoutLearningScoreAsAWholeRunDoes() {
        LearningTask task =
                TestTemplates.orthogonal(2, 2).withTrialsPerBlock(20).withContrast(0.8);
        for (Observer observer :
                List.of(Observer.ideal(), Observer.ideal().withUpdating(BayesianObserver.Updating.NEVER))) {
            Simulation simulation = Simulation.of(task, observer);
            ScoreCurve curve = simulation.curve(400_000);
            Performance whole = simulation.withSeed(2).run(400_000);
            for (int trial : new int[] {1, 4, 5, 20}) {
                assertThat(curve.pooled(trial).scoreAt(0.8))
                        .isCloseTo(whole.proportionCorrect(ALL, trial), within(0.002));
            }
        }
    }

    @Test
    void itsStandardErrorMatchesTheSpreadAcrossSeeds() {
        StreamingStatistics values = new StreamingStatistics();
        double se = 0;
        for (int seed = 0; seed < 200; seed++) {
            Estimate contrast = Simulation.of(TestTemplates.orthogonal(2, 3), Observer.ideal())
                    .withSeed(seed)
                    .curve(8000)
                    .threshold(ALL, 2, 0.7)
                    .orElseThrow()
                    .contrast();
            values.addValue(contrast.value());
            se += contrast.se() / 200;
        }
        assertThat(values.getStandardDeviation() / se).isBetween(0.78, 1.15);
    }

    @Test
    void noAnswerDependsOnEarlierQuestions() {
        LearningTask task = TestTemplates.orthogonal(2, 3);
        ScoreCurve used = curve(task, 10_000);
        contrast(used, "f1", 1, 0.99);
        assertThat(contrast(used, ALL, 2, 0.5)).isEqualTo(contrast(curve(task, 10_000), ALL, 2, 0.5));
    }

    @Test
    void isEmptyWhereNoContrastSuffices() {
        double[] twin = {0, 1};
        TemplateSet set = TestTemplates.of(new double[][][] {{{1, 0}, twin, twin}, {twin, twin, twin}});
        ScoreCurve curve = curve(LearningTask.of(set).withFeatureKnown(true), 20_000);
        assertThat(curve.threshold("f0", 1, 0.6)).isPresent();
        assertThat(curve.threshold("f0", 1, 0.7)).isEmpty();
        assertThat(curve.threshold("f1", 1, 0.334)).isEmpty();
    }

    @Test
    void refusesScoresThatMeanNothing() {
        ScoreCurve curve = curve(TestTemplates.orthogonal(1, 4), 1000);
        for (double pc : new double[] {0.25, 1, 75, Double.NaN}) {
            assertThatThrownBy(() -> curve.threshold(ALL, 1, pc)).hasMessageContaining("above chance");
        }
        assertThatThrownBy(() -> curve.threshold(ALL, 1, 0.9999)).hasMessageContaining("more blocks");
    }
}
