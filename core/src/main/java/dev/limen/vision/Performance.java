package dev.limen.vision;

import dev.limen.InvalidInputException;
import dev.limen.internal.Checks;
import dev.limen.stats.Estimate;
import dev.limen.vision.engine.Tally;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * How an observer did in a simulation. Trials count from 1. {@code feature} names the blocks on which that feature
 * was relevant, or is {@link TemplateSet#ALL} for the mean over features.
 */
public final class Performance {
    private final LearningTask task;
    private final Observer observer;
    private final List<Tally> tallies;

    Performance(LearningTask task, Observer observer, List<Tally> tallies) {
        this.task = task;
        this.observer = observer;
        this.tallies = tallies;
    }

    public LearningTask task() {
        return task;
    }

    /**
     * The number of blocks behind a feature's results.
     *
     * @throws InvalidInputException if the feature is unknown
     */
    public long blocks(String feature) {
        return Arrays.stream(task.templates().featureIndices(feature))
                .mapToLong(j -> tallies.get(j).blocks())
                .sum();
    }

    /**
     * The proportion correct on a trial.
     *
     * @throws InvalidInputException if the feature is unknown, or the trial is outside the block
     */
    public double proportionCorrect(String feature, int trial) {
        return score(feature, trial).value();
    }

    /**
     * The proportion correct with its standard error.
     *
     * @throws InvalidInputException if the feature is unknown, or the trial is outside the block
     */
    public Estimate score(String feature, int trial) {
        int t = task.trialIndex(trial);
        return pooled(feature, j -> tallies.get(j).score(t));
    }

    /**
     * The share of answers whose template belonged to the feature {@code chosen}.
     *
     * @throws InvalidInputException if a feature is unknown, or the trial is outside the block
     */
    public Estimate choiceRate(String feature, int trial, String chosen) {
        int t = task.trialIndex(trial);
        int c = featureIndex(chosen);
        return pooled(feature, j -> tallies.get(j).choiceRate(t, c));
    }

    /** Whether the observer keeps a weight for each feature, as a {@link BayesianObserver} does. */
    public boolean hasWeights() {
        return observer instanceof BayesianObserver;
    }

    /**
     * The mean weight of the feature {@code weighted} at the start of a trial.
     *
     * @throws InvalidInputException unless it {@link #hasWeights}, or if a feature is unknown or the trial is outside
     *     the block
     */
    public Estimate weight(String feature, int trial, String weighted) {
        if (!(observer instanceof BayesianObserver bayesian)) {
            throw new InvalidInputException(
                    "only a Bayesian observer has weights; ask for the choice rates of this one");
        }
        int t = task.trialIndex(trial);
        int w = featureIndex(weighted);
        return pooled(feature, j -> {
            if (t == 0 || bayesian.updating() == BayesianObserver.Updating.NEVER) {
                return new Estimate(bayesian.initialWeights(task, j)[w], 0);
            }
            return tallies.get(j).weight(t, w);
        });
    }

    /**
     * The mean weight of the relevant feature at the start of a trial.
     *
     * @throws InvalidInputException unless it {@link #hasWeights}, or if the feature is unknown or the trial is outside
     *     the block
     */
    public Estimate relevantWeight(String feature, int trial) {
        List<String> features = task.templates().features();
        return pooled(feature, j -> weight(features.get(j), trial, features.get(j)));
    }

    /**
     * The confusion matrix over all trials: how often each template (rows) was answered with each (columns). Templates
     * run feature by feature, and identity by identity within each. An identity's exemplars count as one.
     */
    public long[][] confusions() {
        Hypotheses hypotheses = task.hypotheses();
        int identities = hypotheses.responses();
        int[] firsts = IntStream.range(0, hypotheses.contexts() * identities)
                .map(n -> hypotheses.number(n / identities, n % identities))
                .toArray();
        long[][] counts = new long[firsts.length][firsts.length];
        for (int shown = 0; shown < counts.length; shown++) {
            for (int answer = 0; answer < counts.length; answer++) {
                counts[shown][answer] = tallies.get(shown / identities).confusions(firsts[shown], firsts[answer]);
            }
        }
        return counts;
    }

    private int featureIndex(String feature) {
        return Checks.indexOf("feature", feature, task.templates().features());
    }

    private Estimate pooled(String feature, IntFunction<Estimate> byRelevantFeature) {
        return Estimate.mean(Arrays.stream(task.templates().featureIndices(feature))
                .mapToObj(byRelevantFeature)
                .toList());
    }
}
