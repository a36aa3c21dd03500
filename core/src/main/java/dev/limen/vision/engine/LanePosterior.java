package dev.limen.vision.engine;

import dev.limen.kernels.ArgMax;
import dev.limen.kernels.Exp2;
import dev.limen.kernels.Lanes;
import dev.limen.kernels.Rows;
import dev.limen.vision.BayesianObserver;
import dev.limen.vision.Hypotheses;
import dev.limen.vision.ScalarEngine;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The decision and the update (Eqs. 2 and 4 of Peterson et al. 2009), for one block in each lane. Logs are in bits. */
public final class LanePosterior {

    /** log pi(j) for each feature's each identity: the rows of a feature are one and the same. */
    final float[][] logPriors;

    /** log pi(j) + log l(i, j) for each feature's each identity, which the caller fills before {@link #decide}. */
    final float[][] logTerms;

    /** The identity answered. */
    final float[] answer = Lanes.row();

    private final float[] choice = Lanes.row();
    private final float[][] weights;
    private boolean weightsAreCurrent;
    private final double[] initial;
    private final double[] initialLogs;

    /** The features whose weight is above 0. The others keep log priors of 0, and take no part. */
    private final int[] live;

    private final float[][] logWeights;
    private final float[][] liveLogWeights;
    private final float[][][] termsByFeature;
    private final float[][] liveTerms;
    private final float[][] sums;
    private final float[][] answerTerms;
    private final float[] top = Lanes.row();
    private final float[] total = Lanes.row();
    private final float[] zero = Lanes.row();
    private final ArgMax argMax;

    /** From the weights on trial 1, which sum to 1. */
    LanePosterior(double[] initial, Hypotheses hypotheses, SplittableRandom tieBreaks) {
        this.initial = initial;
        double largest = Arrays.stream(initial).max().orElseThrow();
        initialLogs = Arrays.stream(initial)
                .map(weight -> StrictMath.log(weight / largest) / StrictMath.log(2))
                .toArray();
        int features = initial.length;
        live = IntStream.range(0, features).filter(j -> initial[j] > 0).toArray();
        weights = Lanes.rows(features);
        logWeights = Lanes.rows(features);
        answerTerms = Lanes.rows(features);
        sums = Lanes.rows(live.length == 1 ? 0 : hypotheses.responses());
        int identities = hypotheses.responses();
        logTerms = Lanes.rows(features * identities);
        logPriors = new float[logTerms.length][];
        termsByFeature = new float[features][][];
        for (int j = 0; j < features; j++) {
            Arrays.fill(logPriors, j * identities, (j + 1) * identities, logWeights[j]);
            Arrays.fill(answerTerms[j], Float.NEGATIVE_INFINITY);
            termsByFeature[j] = Arrays.copyOfRange(logTerms, j * identities, (j + 1) * identities);
        }
        liveLogWeights = IntStream.of(live).mapToObj(j -> logWeights[j]).toArray(float[][]::new);
        liveTerms = IntStream.of(live)
                .mapToObj(j -> termsByFeature[j])
                .flatMap(Arrays::stream)
                .toArray(float[][]::new);
        Arrays.fill(choice, (float) live[0]);
        argMax = new ArgMax(tieBreaks);
    }

    /** Starts new blocks. */
    void reset() {
        for (int j : live) {
            Arrays.fill(logWeights[j], (float) initialLogs[j]);
            Arrays.fill(weights[j], (float) initial[j]);
        }
        weightsAreCurrent = true;
    }

    /** Answers the identity with the largest sum over features of pi(j) l(i, j). */
    void decide() {
        if (live.length == 1) {
            argMax.find(liveTerms, answer);
            return;
        }
        Rows.max(liveTerms, top);
        for (int j : live) {
            for (int i = 0; i < sums.length; i++) {
                Exp2.add(termsByFeature[j][i], top, j == live[0] ? zero : sums[i], sums[i]);
            }
        }
        argMax.find(sums, answer);
    }

    /** The feature of the largest term in the answer's sum. Each call breaks ties anew. */
    float[] choice() {
        if (live.length > 1) {
            for (int j : live) {
                Rows.select(termsByFeature[j], answer, answerTerms[j]);
            }
            argMax.find(answerTerms, choice);
        }
        return choice;
    }

    /** pi(j) of each feature. They sum to 1. */
    float[][] weights() {
        if (!weightsAreCurrent) {
            for (int j : live) {
                Exp2.add(logWeights[j], zero, zero, weights[j]);
                Rows.addScaled(j == live[0] ? zero : total, 1, weights[j], total);
            }
            for (int j : live) {
                Rows.divide(weights[j], total);
            }
            weightsAreCurrent = true;
        }
        return weights;
    }

    /**
     * The probability that the answer is right, given what the observer saw and which feature is relevant. Its mean is
     * the proportion correct, and it varies less than a count does. That feature's prior cancels. This needs the true
     * likelihoods, so {@link LaneEngine} takes only a {@link BayesianObserver}; {@link ScalarEngine} counts for any other.
     */
    void chanceOfBeingRight(int relevant, float[] into) {
        float[][] terms = termsByFeature[relevant];
        boolean known = live.length == 1 && live[0] == relevant;
        if (known) {
            Arrays.fill(into, 1);
        } else {
            Rows.max(terms, top);
            Rows.select(terms, answer, into);
            Exp2.add(into, top, zero, into);
        }
        for (int i = 0; i < terms.length; i++) {
            Exp2.add(terms[i], known ? argMax.top() : top, i == 0 ? zero : total, total);
        }
        Rows.divide(into, total);
    }

    /** pi(j) becomes pi(j) l(feedback, j). A lane whose feedback is negative keeps its weights. */
    void update(float[] feedback) {
        if (live.length == 1) {
            return;
        }
        for (int j : live) {
            Rows.select(termsByFeature[j], feedback, logWeights[j]);
        }
        Rows.max(liveLogWeights, top);
        for (int j : live) {
            Rows.addScaled(logWeights[j], -1, top, logWeights[j]);
        }
        weightsAreCurrent = false;
    }
}
