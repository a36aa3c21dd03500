package dev.limen.vision.analysis;

import dev.limen.stats.Bootstrap;
import dev.limen.stats.Measure;
import dev.limen.vision.ScoreCurve;
import java.util.OptionalDouble;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;

/** A participant's efficiency, as a fraction, and its change over a block. */
public final class Efficiency {
    private final Sample sample;
    private final Yardstick ideal;

    private Efficiency(Sample sample, ScoreCurve ideal) {
        this.sample = sample;
        this.ideal = sample.against(ideal);
    }

    /** {@code ideal} is the ideal observer's curve for the sample's templates and design. */
    public static Efficiency of(Sample sample, ScoreCurve ideal) {
        return new Efficiency(sample, ideal);
    }

    /**
     * Eq. 6: the energy at which the ideal observer matches the participant's score, over the energy shown. At or below
     * chance and at ceiling there is no value, but one limit of the interval still holds.
     */
    public Measure on(String feature, int trial) {
        Measure pc = sample.proportionCorrect(feature, trial);
        if (pc.value().isEmpty()) {
            return pc;
        }
        int j = sample.index(feature);
        DoubleUnaryOperator efficiency = fromScore(j, trial);
        String obstacle = ideal.obstacle(j, trial);
        Measure measure = Measure.of(
                obstacle.isEmpty() ? efficiency.applyAsDouble(pc.value().getAsDouble()) : Double.NaN,
                efficiency.applyAsDouble(pc.lower().orElse(0)),
                efficiency.applyAsDouble(pc.upper().orElse(1)));
        return measure.noting(
                obstacle.isEmpty() && measure.upper().isEmpty()
                        ? "no upper limit: the score may be at ceiling"
                        : obstacle);
    }

    /** Whether a cell's score is at or below chance, where the efficiency that fits best is 0. */
    public boolean isAtChance(String feature, int trial) {
        return ideal.obstacle(sample.index(feature), trial).equals(Yardstick.AT_CHANCE);
    }

    /** Eq. 7: efficiency on the last trial less that on the first. */
    public Measure change(String feature) {
        return change(feature, (first, last) -> last - first);
    }

    /** The value of {@link #change} alone, which needs no resamples. */
    public OptionalDouble changeValue(String feature) {
        int j = sample.index(feature);
        return ideal.obstacleOn(j, 1, sample.task().trialsPerBlock()).isEmpty()
                ? OptionalDouble.of(statistic(j, (first, last) -> last - first).applyAsDouble(sample.counts()))
                : OptionalDouble.empty();
    }

    /** Eq. 8: that change over the efficiency on the first trial. */
    public Measure relativeChange(String feature) {
        return change(feature, (first, last) -> last / first - 1);
    }

    /** The change against none: a bootstrap test, two-sided. */
    public Significance changeTest(String feature) {
        int j = sample.index(feature);
        OptionalDouble change = changeValue(feature);
        if (change.isEmpty() || !Sample.canResample(blocksBehind(j))) {
            return Significance.missing(change(feature).note());
        }
        double[] resampled = sample.resampled(statistic(j, (first, last) -> last - first));
        return Significance.of(change.getAsDouble(), Bootstrap.pValue(resampled));
    }

    private Measure change(String feature, DoubleBinaryOperator fromFirstAndLast) {
        int j = sample.index(feature);
        String obstacle = ideal.obstacleOn(j, 1, sample.task().trialsPerBlock());
        return obstacle.isEmpty()
                ? sample.measure(blocksBehind(j), statistic(j, fromFirstAndLast))
                : Measure.missing(obstacle);
    }

    private int blocksBehind(int feature) {
        return Math.min(
                sample.counts().shown(feature, 1),
                sample.counts().shown(feature, sample.task().trialsPerBlock()));
    }

    private ToDoubleFunction<Counts> statistic(int feature, DoubleBinaryOperator fromFirstAndLast) {
        int lastTrial = sample.task().trialsPerBlock();
        DoubleUnaryOperator first = fromScore(feature, 1);
        DoubleUnaryOperator last = fromScore(feature, lastTrial);
        return counts -> fromFirstAndLast.applyAsDouble(
                first.applyAsDouble(counts.pc(feature, 1)), last.applyAsDouble(counts.pc(feature, lastTrial)));
    }

    private DoubleUnaryOperator fromScore(int feature, int trial) {
        double shown = sample.task().contrast();
        return ideal.contrastFor(feature, trial).andThen(contrast -> (contrast / shown) * (contrast / shown));
    }
}
