package dev.limen.vision.analysis;

import dev.limen.stats.Measure;
import dev.limen.vision.ScoreCurve;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How a participant learns over a block, against an ideal observer matched to them on trial 1 (the paper's Fig. 5).
 * The intervals, and so the kind, hold for all of the sample's {@link Lapses}.
 *
 * @param ratio the participant's gain in proportion correct from the first trial to the last, over the ideal's
 * @param earlyRatio the same for the trials in between, summed
 * @param matched the ideal observer's proportion correct on each trial; empty if it cannot be matched
 */
public record Signature(Kind kind, Measure ratio, Measure earlyRatio, List<Double> matched) {
    /** Ratios this near 0 or 1 are not called different from it, however many trials there are. */
    private static final double NEGLIGIBLE = 0.05;

    /** A ratio is called the same as 0 or 1 only if its interval lies this near. */
    private static final double EQUIVALENT = 0.5;

    /** The paper's five signatures, and the verdict where the data cannot tell. */
    public enum Kind {
        NON_LEARNER("non-learner"),
        NON_COMPLETE("non-complete"),
        SLOW_BUT_COMPLETE("slow but complete"),
        COMPLETE("complete"),
        OVER_COMPLETE("over-complete"),
        UNDECIDED("undecided");

        private final String label;

        Kind(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    /** Classifies a participant's learning. The kind is undecided if the task or the data do not allow that. */
    public static Signature of(Sample sample, ScoreCurve idealCurve) {
        CurveLookup ideal = sample.against(idealCurve);
        Counts counts = sample.counts();
        int all = counts.all();
        int last = sample.task().trialsPerBlock();
        int blocks = IntStream.rangeClosed(1, last)
                .map(trial -> counts.shown(all, trial))
                .min()
                .orElseThrow();
        String obstacle = !sample.task().allowsLearning()
                ? "the task has nothing to learn"
                : blocks == 0 ? "a trial of the block has no answers" : ideal.obstacleOn(all, 1);
        if (!obstacle.isEmpty()) {
            return new Signature(Kind.UNDECIDED, Measure.missing(obstacle), Measure.missing(obstacle), List.of());
        }
        Measure ratio =
                sample.measure(blocks, sample.byRate(idealCurve, lapsing -> of -> gainRatio(of, lapsing, last, last)));
        Measure early = last == 2
                ? Measure.missing("no trials in between")
                : sample.measure(
                        blocks, sample.byRate(idealCurve, lapsing -> of -> gainRatio(of, lapsing, 2, last - 1)));
        List<Double> matched = IntStream.rangeClosed(1, last)
                .mapToObj(trial -> ideal.scoreAt(all, trial).applyAsDouble(ideal.matched(counts)))
                .toList();
        return new Signature(classify(ratio, last == 2 ? ratio : early), ratio, early, matched);
    }

    /** The ratio is NaN at chance, where the ideal observer gains nothing, and infinite at ceiling. */
    private static double gainRatio(Counts counts, CurveLookup ideal, int from, int to) {
        double first = counts.pc(counts.all(), 1);
        double contrast = ideal.matched(counts);
        double gain = 0;
        double idealGain = 0;
        for (int trial = from; trial <= to; trial++) {
            gain += counts.pc(counts.all(), trial) - first;
            idealGain += ideal.scoreAt(counts.all(), trial).applyAsDouble(contrast) - first;
        }
        if (Double.isInfinite(contrast)) {
            return gain * contrast;
        }
        return contrast > 0 && idealGain > 0 ? gain / idealGain : Double.NaN;
    }

    static Kind classify(Measure ratio, Measure early) {
        if (ratio.isAbove(1 + NEGLIGIBLE)) {
            return Kind.OVER_COMPLETE;
        }
        if (ratio.isAbove(NEGLIGIBLE) && ratio.isBelow(1 - NEGLIGIBLE)) {
            return Kind.NON_COMPLETE;
        }
        if (ratio.isBelow(EQUIVALENT)) {
            return Kind.NON_LEARNER;
        }
        if (ratio.isAbove(1 - EQUIVALENT) && ratio.isBelow(1 + EQUIVALENT)) {
            if (early.isBelow(1 - NEGLIGIBLE)) {
                return Kind.SLOW_BUT_COMPLETE;
            }
            if (early.isAbove(1 - EQUIVALENT)) {
                return Kind.COMPLETE;
            }
        }
        return Kind.UNDECIDED;
    }
}
