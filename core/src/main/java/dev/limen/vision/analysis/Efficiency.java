package dev.limen.vision.analysis;

import dev.limen.stats.Measure;
import dev.limen.stats.internal.Exact;
import dev.limen.stats.internal.GroupMean;
import dev.limen.vision.Block;
import dev.limen.vision.ScoreCurve;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * A participant's efficiency, as a fraction, and its change over a block. Lapses beyond the sample's least rate count as
 * inefficiency, but the interval and the test of a change allow for them.
 */
public final class Efficiency {
    private final Sample sample;
    private final ScoreCurve curve;
    private final CurveLookup ideal;

    private Efficiency(Sample sample, ScoreCurve ideal) {
        this.sample = sample;
        curve = ideal;
        this.ideal = sample.against(ideal);
    }

    /**
     * The efficiency of a sample. {@code ideal} is the ideal observer's curve for the sample's templates and design.
     */
    public static Efficiency of(Sample sample, ScoreCurve ideal) {
        return new Efficiency(sample, ideal);
    }

    /**
     * The efficiency on a trial (Eq. 6 of Peterson et al. 2009): the energy at which the ideal observer matches the
     * participant's score, over the energy shown. At or below chance and at ceiling there is no value, but one limit of
     * the interval still holds.
     *
     * @throws dev.limen.InvalidInputException if the feature is unknown, or the trial is outside the block
     */
    public Measure on(String feature, int trial) {
        Measure pc = sample.proportionCorrect(feature, trial);
        if (pc.value().isEmpty()) {
            return pc;
        }
        int j = sample.index(feature);
        DoubleUnaryOperator efficiency = fromScore(ideal, j, trial);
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

    /**
     * The efficiency with all features and trials pooled: the ideal observer is matched on its mean score over the same
     * trials. It is meant for a log scale, where a score just above chance would be a wild value. So a score that is
     * not clearly above chance gives only an upper limit.
     *
     * @hidden
     */
    public Measure overall() {
        Counts counts = sample.counts();
        int[] trials = IntStream.rangeClosed(1, sample.task().trialsPerBlock())
                .filter(trial -> counts.shown(counts.all(), trial) > 0)
                .toArray();
        double n = Arrays.stream(trials)
                .map(trial -> counts.shown(counts.all(), trial))
                .sum();
        double pc = Arrays.stream(trials)
                        .map(trial -> counts.correct(counts.all(), trial))
                        .sum()
                / n;
        // A block's trials share a feature and what was learned of it, so they count for fewer than they are.
        double squares = 0;
        for (Block block : sample.blocks()) {
            double excess = (double)
                            block.trials().stream().filter(Block.Trial::correct).count()
                    - pc * block.trials().size();
            squares += excess * excess;
        }
        double independent = pc > 0 && pc < 1 ? n / Math.max(1, squares / (n * pc * (1 - pc))) : n;
        double chance = sample.task().chance();
        Measure score = Exact.proportion(Math.max(pc, chance) * independent, independent);
        boolean atChance = !score.isAbove(chance);
        Measure found = (atChance ? score.withoutValue().opened(true, false) : score)
                .map(own -> Double.isNaN(own)
                        ? own
                        : matched(own, trials, n) / sample.task().contrast())
                .map(ratio -> ratio * ratio);
        return found.noting(
                atChance
                        ? "not clearly above chance"
                        : found.upper().isEmpty() ? "no upper limit: the score may be at ceiling" : "");
    }

    /** The contrast that gives a mean score over some trials. It lies among those that give that score on each. */
    private double matched(double pc, int[] trials, double n) {
        Counts counts = sample.counts();
        DoubleSummaryStatistics each = Arrays.stream(trials)
                .mapToDouble(trial -> ideal.contrastFor(counts.all(), trial).applyAsDouble(pc))
                .summaryStatistics();
        double low = each.getMin();
        double high = each.getMax();
        while (Double.isFinite(high) && high - low > 1e-9 * high) {
            double middle = (low + high) / 2;
            double correct = Arrays.stream(trials)
                    .mapToDouble(trial -> counts.shown(counts.all(), trial)
                            * ideal.scoreAt(counts.all(), trial).applyAsDouble(middle))
                    .sum();
            low = correct < pc * n ? middle : low;
            high = correct < pc * n ? high : middle;
        }
        return high;
    }

    /**
     * The mean of several people's results from {@link #on}. To leave out those at chance or ceiling would bias it.
     * People at chance count as 0, the efficiency that fits them best. A person at ceiling has no such value, so then
     * the mean has none.
     *
     * @param atChance for how many of them {@link #isAtChance} is true
     * @hidden
     */
    public static Measure groupMean(List<Measure> people, long atChance) {
        long atCeiling = people.stream().filter(own -> own.value().isEmpty()).count() - atChance;
        if (atCeiling > 0) {
            return Measure.missing(atCeiling + " at ceiling or beyond the ideal observer");
        }
        double[] values =
                people.stream().mapToDouble(own -> own.value().orElse(0)).toArray();
        return GroupMean.of(values, 0, Double.POSITIVE_INFINITY)
                .noting(atChance > 0 ? atChance + " at or below chance, counted as 0" : "");
    }

    /**
     * Whether the score on a trial is at or below chance, where the efficiency that fits best is 0.
     *
     * @throws dev.limen.InvalidInputException if the feature is unknown
     * @throws IndexOutOfBoundsException if the trial is outside the block
     */
    public boolean isAtChance(String feature, int trial) {
        return ideal.obstacle(sample.index(feature), trial).equals(CurveLookup.AT_CHANCE);
    }

    /**
     * Eq. 7 of Peterson et al. 2009: efficiency on the last trial less that on the first.
     *
     * @throws dev.limen.InvalidInputException if the feature is unknown
     */
    public Measure change(String feature) {
        return change(feature, Efficiency::difference);
    }

    /**
     * The value of {@link #change} alone, which needs no resamples.
     *
     * @throws dev.limen.InvalidInputException if the feature is unknown
     */
    public OptionalDouble changeValue(String feature) {
        int j = sample.index(feature);
        return ideal.obstacleOn(j, 1, sample.task().trialsPerBlock()).isEmpty()
                ? OptionalDouble.of(changeSpan(feature).value())
                : OptionalDouble.empty();
    }

    /**
     * The change over the range of lapse rates, for {@link Span#mean}. A score at chance counts as an efficiency of 0.
     *
     * @throws dev.limen.InvalidInputException if the feature is unknown
     */
    public Span changeSpan(String feature) {
        return sample.span(statistic(sample.index(feature), Efficiency::difference));
    }

    /**
     * The relative change over the range of lapse rates, for {@link Span#meanRelative}.
     *
     * @throws dev.limen.InvalidInputException if the feature is unknown
     */
    public Span relativeChangeSpan(String feature) {
        return sample.span(statistic(sample.index(feature), Efficiency::relative));
    }

    /**
     * Eq. 8 of Peterson et al. 2009: the {@link #change} over the efficiency on the first trial.
     *
     * @throws dev.limen.InvalidInputException if the feature is unknown
     */
    public Measure relativeChange(String feature) {
        return change(feature, Efficiency::relative);
    }

    /**
     * A two-sided bootstrap test of whether the change is 0.
     *
     * @throws dev.limen.InvalidInputException if the feature is unknown
     */
    public Significance changeTest(String feature) {
        return changeTest(feature, Sample.RESAMPLES);
    }

    /**
     * The same test from fewer resamples, if those leave no real doubt whether p is below 0.05.
     *
     * @hidden
     */
    public Significance quickChangeTest(String feature) {
        // Even where p is just 0.05, these fall outside the limits on the wrong side only 1 time in 300.
        Significance rough = changeTest(feature, 255);
        return rough.p().stream().anyMatch(p -> p > 0.01 && p < 0.12) ? changeTest(feature) : rough;
    }

    private Significance changeTest(String feature, int resamples) {
        int j = sample.index(feature);
        OptionalDouble change = changeValue(feature);
        if (change.isEmpty() || !Sample.canResample(blocksBehind(j))) {
            return Significance.missing(change(feature).note());
        }
        return Significance.of(
                change.getAsDouble(), Span.pValue(sample.resampled(statistic(j, Efficiency::difference), resamples)));
    }

    private Measure change(String feature, DoubleBinaryOperator fromFirstAndLast) {
        int j = sample.index(feature);
        String obstacle = ideal.obstacleOn(j, 1, sample.task().trialsPerBlock());
        return obstacle.isEmpty()
                ? sample.measure(blocksBehind(j), statistic(j, fromFirstAndLast))
                : Measure.missing(obstacle);
    }

    private static double difference(double first, double last) {
        return last - first;
    }

    private static double relative(double first, double last) {
        return last / first - 1;
    }

    private int blocksBehind(int feature) {
        return Math.min(
                sample.counts().shown(feature, 1),
                sample.counts().shown(feature, sample.task().trialsPerBlock()));
    }

    private List<ToDoubleFunction<Counts>> statistic(int feature, DoubleBinaryOperator fromFirstAndLast) {
        int lastTrial = sample.task().trialsPerBlock();
        return sample.byRate(curve, lapsing -> {
            DoubleUnaryOperator onFirst = fromScore(lapsing, feature, 1);
            DoubleUnaryOperator onLast = fromScore(lapsing, feature, lastTrial);
            return counts -> {
                double first = onFirst.applyAsDouble(counts.pc(feature, 1));
                double last = onLast.applyAsDouble(counts.pc(feature, lastTrial));
                double gain = counts.pc(feature, lastTrial) - counts.pc(feature, 1);
                // At this lapse rate both scores are at ceiling. Count the higher score as the higher efficiency.
                boolean both = Double.isInfinite(first) && Double.isInfinite(last);
                return fromFirstAndLast.applyAsDouble(both && gain > 0 ? 1 : first, both && gain < 0 ? 1 : last);
            };
        });
    }

    private DoubleUnaryOperator fromScore(CurveLookup observer, int feature, int trial) {
        double shown = sample.task().contrast();
        return observer.contrastFor(feature, trial).andThen(contrast -> (contrast / shown) * (contrast / shown));
    }
}
