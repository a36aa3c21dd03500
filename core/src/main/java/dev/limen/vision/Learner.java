package dev.limen.vision;

import dev.limen.kernels.ArgMax;
import dev.limen.kernels.Exp2;
import dev.limen.kernels.Lanes;
import dev.limen.kernels.Rows;
import java.util.Arrays;
import java.util.SplittableRandom;

/** The decision (Eq. 2) and the update (Eq. 4), for one block in each lane. Logs are in bits. */
final class Learner {
    /** Stands for the log of a weight of 0: no evidence outweighs it, and unlike infinity it can be subtracted. */
    private static final float RULED_OUT = -1e30f;

    /** pi(j) of each feature. They sum to 1. */
    final float[][] weights;

    /** log pi(j) for each template: the rows of a feature's templates are one and the same. */
    final float[][] logPriors;

    /** log pi(j) + log l(i, j) for each template, which the caller fills before {@link #decide}. */
    final float[][] logTerms;

    /** The identity answered. */
    final float[] answer = Lanes.row();

    /** The feature of the largest term in the answer's sum. */
    final float[] choice = Lanes.row();

    private final float[][] logWeights;
    private final float[][][] termsByFeature;
    private final float[][] sums;
    private final float[][] answerTerms;
    private final float[] top = Lanes.row();
    private final float[] total = Lanes.row();
    private final float[] zero = Lanes.row();
    private final ArgMax argMax;

    Learner(int features, int identities, SplittableRandom tieBreaks) {
        weights = Lanes.rows(features);
        logWeights = Lanes.rows(features);
        answerTerms = Lanes.rows(features);
        sums = Lanes.rows(features == 1 ? 0 : identities);
        logTerms = Lanes.rows(features * identities);
        logPriors = new float[logTerms.length][];
        termsByFeature = new float[features][][];
        for (int j = 0; j < features; j++) {
            Arrays.fill(logPriors, j * identities, (j + 1) * identities, logWeights[j]);
            termsByFeature[j] = Arrays.copyOfRange(logTerms, j * identities, (j + 1) * identities);
        }
        argMax = new ArgMax(tieBreaks);
    }

    /** Starts new blocks from weights that sum to 1. */
    void reset(double[] initial) {
        double largest = Arrays.stream(initial).max().orElseThrow();
        for (int j = 0; j < initial.length; j++) {
            double bits = StrictMath.log(initial[j] / largest) / StrictMath.log(2);
            Arrays.fill(logWeights[j], Math.max((float) bits, RULED_OUT));
            Arrays.fill(weights[j], (float) initial[j]);
        }
    }

    /** Eq. 2: answers the identity with the largest sum over features of pi(j) l(i, j). */
    void decide() {
        if (weights.length == 1) {
            argMax.find(logTerms, answer);
            return;
        }
        Rows.max(logTerms, top);
        for (int j = 0; j < weights.length; j++) {
            for (int i = 0; i < sums.length; i++) {
                Exp2.add(termsByFeature[j][i], top, j == 0 ? zero : sums[i], sums[i]);
            }
        }
        argMax.find(sums, answer);
        for (int j = 0; j < weights.length; j++) {
            Rows.select(termsByFeature[j], answer, answerTerms[j]);
        }
        argMax.find(answerTerms, choice);
    }

    /** Eq. 4: pi(j) becomes pi(j) l(feedback, j). A lane whose feedback is negative keeps its weights. */
    void update(float[] feedback) {
        if (weights.length == 1) {
            return;
        }
        for (int j = 0; j < weights.length; j++) {
            Rows.select(termsByFeature[j], feedback, logWeights[j]);
        }
        Rows.max(logWeights, top);
        for (int j = 0; j < weights.length; j++) {
            Exp2.add(logWeights[j], top, zero, weights[j]);
            Rows.addScaled(j == 0 ? zero : total, 1, weights[j], total);
            Rows.addScaled(logWeights[j], -1, top, logWeights[j]);
        }
        for (float[] weight : weights) {
            Rows.divide(weight, total);
        }
    }
}
