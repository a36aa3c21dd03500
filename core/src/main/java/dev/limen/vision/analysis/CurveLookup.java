package dev.limen.vision.analysis;

import dev.limen.vision.ScoreCurve;
import java.util.HashMap;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;

/**
 * A model observer's curve, adjusted to a sample: it has the sample's mix of features in each cell, the sample's units
 * of contrast, and a lapse rate. Resamples repeat the same few scores, so results are cached.
 */
final class CurveLookup {
    static final String AT_CHANCE = "at or below chance";
    static final String AT_CEILING = "at ceiling";
    static final String OUT_OF_REACH = "above what the model scores at any contrast";

    private static final int MEMORY_BITS = 11;

    private record Memoised(double x, double y) {}

    private final ScoreCurve curve;
    private final Counts counts;
    private final double lapse;
    private final double chance;

    /** The sample's contrast that matches a contrast of 1 on the curve. */
    private final double unit;

    private final Map<Integer, DoubleUnaryOperator> contrasts = new HashMap<>();
    private final Map<Integer, DoubleUnaryOperator> scores = new HashMap<>();

    private final DoubleUnaryOperator matched;

    CurveLookup(ScoreCurve curve, double lapse, Sample sample) {
        this.curve = curve.validIn(sample.task().noiseSd());
        this.lapse = lapse;
        chance = sample.task().chance();
        counts = sample.counts();
        unit = sample.task().noiseSd() / this.curve.task().noiseSd();
        matched = contrastFor(counts.all(), 1);
    }

    /** From a score to the contrast that gives it: 0 at or below chance, infinite if there is none, NaN for NaN. */
    synchronized DoubleUnaryOperator contrastFor(int feature, int trial) {
        return contrasts.computeIfAbsent(counts.at(feature, trial), key -> {
            ScoreCurve.TrialCurve cell = curve.cell(counts.shares(feature, trial), trial);
            return remembering(pc -> pc <= chance
                    ? 0
                    : unit * cell.contrastFor(Lapses.without(lapse, pc, chance)).orElse(Double.POSITIVE_INFINITY));
        });
    }

    /** From a contrast to the score. */
    synchronized DoubleUnaryOperator scoreAt(int feature, int trial) {
        return scores.computeIfAbsent(counts.at(feature, trial), key -> {
            ScoreCurve.TrialCurve cell = curve.cell(counts.shares(feature, trial), trial);
            return remembering(contrast -> Double.isInfinite(contrast)
                    ? Double.NaN
                    : Lapses.with(lapse, cell.scoreAt(contrast / unit), chance));
        });
    }

    /** From a contrast to the share of answers that go to a feature, when the features are relevant in given shares. */
    DoubleUnaryOperator choiceRateAt(double[] shares, int trial, String chosen) {
        var rate = curve.cell(shares, trial).choiceRate(chosen);
        return remembering(contrast -> Lapses.with(lapse, rate.valueAt(contrast / unit), 1.0 / shares.length));
    }

    /** The contrast at which the model matches the pooled score on trial 1. */
    double matched(Counts of) {
        return matched.applyAsDouble(of.pc(of.all(), 1));
    }

    /** Why no contrast above 0 matches a cell of the sample; empty if one does. */
    String obstacle(int feature, int trial) {
        if (counts.shown(feature, trial) == 0) {
            return Sample.NO_TRIALS;
        }
        double pc = counts.pc(feature, trial);
        double contrast = contrastFor(feature, trial).applyAsDouble(pc);
        return contrast == 0
                ? AT_CHANCE
                : Lapses.without(lapse, pc, chance) == 1 ? AT_CEILING : Double.isInfinite(contrast) ? OUT_OF_REACH : "";
    }

    /** The first obstacle among some trials, with the trial's number. */
    String obstacleOn(int feature, int... trials) {
        for (int trial : trials) {
            String obstacle = obstacle(feature, trial);
            if (!obstacle.isEmpty()) {
                return "trial " + trial + ": " + obstacle;
            }
        }
        return "";
    }

    private static DoubleUnaryOperator remembering(DoubleUnaryOperator function) {
        // A hash table in which a new entry replaces any that it collides with. Entries are immutable, so threads need
        // no lock.
        Memoised[] known = new Memoised[1 << MEMORY_BITS];
        return x -> {
            int slot = (int) ((Double.doubleToRawLongBits(x) * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - MEMORY_BITS));
            Memoised answer = known[slot];
            if (answer == null || answer.x() != x) {
                answer = new Memoised(x, Double.isNaN(x) ? x : function.applyAsDouble(x));
                known[slot] = answer;
            }
            return answer.y();
        };
    }
}
