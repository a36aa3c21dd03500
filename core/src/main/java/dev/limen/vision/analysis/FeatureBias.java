package dev.limen.vision.analysis;

import dev.limen.stats.Measure;
import dev.limen.vision.ScoreCurve;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;

/**
 * Eq. 9 of Peterson et al. 2009. An observer's over-selection of a feature is (chosen - shown) / shown. The bias is a
 * participant's, less that of the ideal observer at the contrast that matches their pooled score on trial 1.
 *
 * @param span the bias over the range of lapse rates, for a group's mean
 */
public record FeatureBias(Measure bias, Measure participant, Measure ideal, Span span) {
    /**
     * The bias towards a feature on a trial.
     *
     * @throws dev.limen.InvalidInputException if the feature is unknown, or the trial is outside the block
     */
    public static FeatureBias of(Sample sample, ScoreCurve idealCurve, String feature, int trial) {
        int j = sample.index(feature);
        Counts counts = sample.counts();
        int all = counts.all();
        if (sample.n(feature, trial) == 0 || counts.shownWithChoice(j, trial) == 0) {
            Measure missing =
                    Measure.missing(sample.n(feature, trial) == 0 ? Sample.NO_TRIALS : "no response features");
            return new FeatureBias(missing, missing, missing, Span.UNDEFINED);
        }
        int blocks = counts.shownWithChoice(all, trial);
        ToDoubleFunction<Counts> own = of -> (double) of.chosen(j, trial) / of.shownWithChoice(j, trial) - 1;
        Measure participant = sample.measure(blocks, List.of(own));
        String obstacle = sample.against(idealCurve).obstacleOn(all, 1);
        if (!obstacle.isEmpty()) {
            return new FeatureBias(Measure.missing(obstacle), participant, Measure.missing(obstacle), Span.UNDEFINED);
        }
        // The ideal observer is shown the features as often as the participant was.
        double[] shares = new double[all];
        Arrays.setAll(shares, k -> (double) counts.shownWithChoice(k, trial) / blocks);
        List<ToDoubleFunction<Counts>> expected = sample.byRate(idealCurve, ideal -> {
            DoubleUnaryOperator rate = ideal.choiceRateAt(shares, trial, feature);
            return of -> rate.applyAsDouble(ideal.matched(of)) / shares[j] - 1;
        });
        List<ToDoubleFunction<Counts>> bias = expected.stream()
                .<ToDoubleFunction<Counts>>map(ideal -> of -> own.applyAsDouble(of) - ideal.applyAsDouble(of))
                .toList();
        return new FeatureBias(
                sample.measure(blocks, bias), participant, sample.measure(blocks, expected), sample.span(bias));
    }
}
