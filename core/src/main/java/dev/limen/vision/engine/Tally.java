package dev.limen.vision.engine;

import dev.limen.kernels.Lanes;
import dev.limen.kernels.Rows;
import dev.limen.kernels.Totals;
import dev.limen.stats.Estimate;
import dev.limen.vision.Hypotheses;
import dev.limen.vision.ScalarEngine;
import dev.limen.vision.VisualTask;
import java.util.Arrays;

/**
 * What happened on the blocks of one relevant feature. All are integers, so tallies add up the same in any order. The
 * standard errors come from the spread of the independent samples: pairs of blocks from {@link LaneEngine}, and single
 * blocks from {@link ScalarEngine}.
 */
public final class Tally implements LaneEngine.TrialSink, ScalarEngine.BlockListener {
    /** What the vector engine counts. Each has all that those before it have, and takes longer. */
    public enum Kept {
        SCORES,
        CHOICES,
        EVERYTHING
    }

    private static final int SCORE = 0;
    private static final long ONE = Totals.ONE;

    private final int relevant;
    private final Kept kept;
    private final Hypotheses hypotheses;
    private final int features;
    private final int identities;

    /** By trial, a sum and a sum of squares: of the score, then of each feature's choice, then of each one's weight. */
    private final long[][] moments;

    /** By identity shown, feature chosen and identity answered. */
    private final long[] confusions;

    private long samples;
    private long blocks;

    private final float[] halves = Lanes.row();
    private final float[] a = Lanes.row();
    private final float[] b = Lanes.row();

    public Tally(VisualTask task, int relevant, Kept kept) {
        this.kept = kept;
        this.relevant = relevant;
        hypotheses = task.hypotheses();
        features = hypotheses.contexts();
        identities = hypotheses.responses();
        moments = new long[task.trialsPerBlock()][weightAt(features)];
        confusions = new long[identities * features * identities];
    }

    private static int choiceAt(int feature) {
        return 2 + 2 * feature;
    }

    private int weightAt(int feature) {
        return choiceAt(features + feature);
    }

    @Override
    public void onTrial(int trial, int lanes, float[] shown, LanePosterior first, LanePosterior second) {
        if (trial == 0) {
            samples += lanes;
            blocks += 2L * lanes;
            Arrays.fill(halves, 0, lanes, 0.5f);
            Arrays.fill(halves, lanes, Lanes.COUNT, 0);
        }
        first.chanceOfBeingRight(relevant, a);
        second.chanceOfBeingRight(relevant, b);
        Totals.addMoments(a, b, halves, moments[trial], SCORE);
        if (kept == Kept.SCORES) {
            return;
        }
        float[] firstChoice = first.choice();
        float[] secondChoice = second.choice();
        if (kept == Kept.EVERYTHING) {
            confusionsAt(shown, firstChoice, first.answer, a);
            confusionsAt(shown, secondChoice, second.answer, b);
            Totals.addToHistogram(a, b, lanes, confusions);
        }
        if (features == 1) {
            // The one feature is always chosen, and has all the weight.
            Arrays.fill(moments[trial], choiceAt(0), weightAt(1), ONE * samples);
            return;
        }
        for (int j = 0; j < features; j++) {
            Totals.addMatches(firstChoice, secondChoice, lanes, (float) j, moments[trial], choiceAt(j));
            if (trial > 0 && kept == Kept.EVERYTHING) {
                Totals.addMoments(first.weights()[j], second.weights()[j], halves, moments[trial], weightAt(j));
            }
        }
    }

    @Override
    public void onBlock(int[] shown, int[] answers) {
        samples++;
        blocks++;
        for (int trial = 0; trial < shown.length; trial++) {
            if (hypotheses.response(answers[trial]) == hypotheses.response(shown[trial])) {
                addOne(moments[trial], SCORE);
            }
            addOne(moments[trial], choiceAt(hypotheses.context(answers[trial])));
            confusions[confusionAt(shown[trial], answers[trial])]++;
        }
    }

    private static void addOne(long[] sums, int at) {
        sums[at] += ONE;
        sums[at + 1] += ONE;
    }

    private void confusionsAt(float[] shown, float[] choice, float[] answer, float[] into) {
        Rows.addScaled(answer, (float) (features * identities), shown, into);
        if (features > 1) {
            Rows.addScaled(into, (float) identities, choice, into);
        }
    }

    public synchronized void add(Tally other) {
        samples += other.samples;
        blocks += other.blocks;
        for (int trial = 0; trial < moments.length; trial++) {
            add(moments[trial], other.moments[trial]);
        }
        add(confusions, other.confusions);
    }

    private static void add(long[] sums, long[] more) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += more[i];
        }
    }

    public long blocks() {
        return blocks;
    }

    public Estimate score(int trial) {
        return estimate(trial, SCORE);
    }

    public Estimate choiceRate(int trial, int feature) {
        return estimate(trial, choiceAt(feature));
    }

    /** For a trial after the first. */
    public Estimate weight(int trial, int feature) {
        return estimate(trial, weightAt(feature));
    }

    private Estimate estimate(int trial, int at) {
        double mean = Totals.UNIT * (double) moments[trial][at] / (double) samples;
        double meanSquare = Totals.UNIT * (double) moments[trial][at + 1] / (double) samples;
        return new Estimate(mean, Math.sqrt(Math.max(0, meanSquare - mean * mean) / (double) (samples - 1)));
    }

    public long confusions(int shown, int answer) {
        return confusions[confusionAt(shown, answer)];
    }

    private int confusionAt(int shown, int answer) {
        return (hypotheses.response(shown) * features + hypotheses.context(answer)) * identities
                + hypotheses.response(answer);
    }
}
