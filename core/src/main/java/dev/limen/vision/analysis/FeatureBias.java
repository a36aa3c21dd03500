package dev.limen.vision.analysis;

import dev.limen.stats.Measure;
import dev.limen.vision.ScoreCurve;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;

/**
 * Eq. 9. An observer's over-selection of a feature is (chosen - shown) / shown. The bias is a participant's, less that
 * of the ideal observer at the contrast that matches their pooled score on trial 1.
 */
public record FeatureBias(Measure bias, Measure participant, Measure ideal) {
    public static FeatureBias of(Sample sample, ScoreCurve idealCurve, String feature, int trial) {
        int j = sample.index(feature);
        Counts counts = sample.counts();
        int all = counts.all();
        if (sample.n(feature, trial) == 0 || counts.shownWithChoice(j, trial) == 0) {
            Measure missing =
                    Measure.missing(sample.n(feature, trial) == 0 ? Sample.NO_TRIALS : "no response features");
            return new FeatureBias(missing, missing, missing);
        }
        int blocks = counts.shownWithChoice(all, trial);
        ToDoubleFunction<Counts> own = of -> (double) of.chosen(j, trial) / of.shownWithChoice(j, trial) - 1;
        Measure participant = sample.measure(blocks, own);
        Yardstick ideal = sample.against(idealCurve);
        String obstacle = ideal.obstacleOn(all, 1);
        if (!obstacle.isEmpty()) {
            return new FeatureBias(Measure.missing(obstacle), participant, Measure.missing(obstacle));
        }
        // The ideal observer is shown the features as often as the participant was.
        double[] shares = new double[all];
        Arrays.setAll(shares, k -> (double) counts.shownWithChoice(k, trial) / blocks);
        DoubleUnaryOperator rate = ideal.choiceRateAt(shares, trial, feature);
        ToDoubleFunction<Counts> expected = of -> rate.applyAsDouble(ideal.matched(of)) / shares[j] - 1;
        return new FeatureBias(
                sample.measure(blocks, of -> own.applyAsDouble(of) - expected.applyAsDouble(of)),
                participant,
                sample.measure(blocks, expected));
    }
}
