package dev.limen.vision;

import dev.limen.kernels.Lanes;
import dev.limen.kernels.Totals;
import java.util.Arrays;

/** What happened on the blocks of one relevant feature. All are integers, so tallies add up the same in any order. */
final class Tally implements Blocks.Listener {
    private final int features;
    private final int identities;

    /** By trial: for each feature chosen, the wrong answers and then the right ones. */
    private final long[][] outcomes;

    /** By trial: for each feature, the sum of its weight and then of that weight's square. */
    private final long[][] weightSums;

    /** By identity shown, feature chosen and identity answered. */
    private final long[] confusions;

    Tally(LearningTask task) {
        features = task.templates().features().size();
        identities = task.templates().identities().size();
        outcomes = new long[task.trialsPerBlock()][2 * features];
        weightSums = new long[task.trialsPerBlock()][2 * features];
        confusions = new long[identities * features * identities];
    }

    @Override
    public void onTrial(int trial, int lanes, float[] shown, Learner learner) {
        count(lanes, shown, learner.answer, learner.choice, outcomes[trial]);
        float[] total = learner.weightTotal;
        if (lanes < Lanes.COUNT) {
            total = total.clone();
            Arrays.fill(total, lanes, Lanes.COUNT, Float.POSITIVE_INFINITY);
        }
        for (int j = 0; j < features; j++) {
            Totals.addShares(learner.weights[j], total, weightSums[trial], 2 * j);
        }
    }

    private void count(int lanes, float[] shown, float[] answers, float[] choices, long[] outcome) {
        for (int lane = 0; lane < lanes; lane++) {
            int identity = (int) shown[lane];
            int answer = (int) answers[lane];
            int choice = (int) choices[lane];
            confusions[(identity * features + choice) * identities + answer]++;
            // 1 if the answer is right, without a branch that the processor could never predict.
            outcome[2 * choice + (((identity ^ answer) - 1) >>> 31)]++;
        }
    }

    synchronized void add(Tally other) {
        for (int trial = 0; trial < outcomes.length; trial++) {
            add(outcomes[trial], other.outcomes[trial]);
            add(weightSums[trial], other.weightSums[trial]);
        }
        add(confusions, other.confusions);
    }

    private static void add(long[] sums, long[] more) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += more[i];
        }
    }

    long blocks() {
        return Arrays.stream(outcomes[0]).sum();
    }

    long correct(int trial) {
        long correct = 0;
        for (int j = 0; j < features; j++) {
            correct += outcomes[trial][2 * j + 1];
        }
        return correct;
    }

    long chosen(int trial, int feature) {
        return outcomes[trial][2 * feature] + outcomes[trial][2 * feature + 1];
    }

    double weightSum(int trial, int feature) {
        return Totals.UNIT * (double) weightSums[trial][2 * feature];
    }

    double squaredWeightSum(int trial, int feature) {
        return Totals.UNIT * (double) weightSums[trial][2 * feature + 1];
    }

    long confusions(int identity, int choice, int answer) {
        return confusions[(identity * features + choice) * identities + answer];
    }
}
