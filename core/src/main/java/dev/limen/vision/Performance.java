package dev.limen.vision;

import dev.limen.Checks;
import dev.limen.stats.Estimate;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;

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

    /** The number of blocks behind a feature's results. */
    public long blocks(String feature) {
        return Arrays.stream(task.templates().featureIndices(feature))
                .mapToLong(j -> tallies.get(j).blocks())
                .sum();
    }

    public double proportionCorrect(String feature, int trial) {
        return score(feature, trial).value();
    }

    /** The proportion correct with its standard error. */
    public Estimate score(String feature, int trial) {
        int t = task.trialIndex(trial);
        return pooled(feature, j -> tallies.get(j).score(t));
    }

    /** The share of answers whose template belonged to the feature {@code chosen}. */
    public Estimate choiceRate(String feature, int trial, String chosen) {
        int t = task.trialIndex(trial);
        int c = featureIndex(chosen);
        return pooled(feature, j -> tallies.get(j).choiceRate(t, c));
    }

    /** The mean weight that the observer brought to a trial for the feature {@code weighted}. */
    public Estimate weight(String feature, int trial, String weighted) {
        int t = task.trialIndex(trial);
        int w = featureIndex(weighted);
        return pooled(feature, j -> {
            if (t == 0 || observer.updating() == Observer.Updating.NEVER) {
                return new Estimate(observer.initialWeights(task, j)[w], 0);
            }
            return tallies.get(j).weight(t, w);
        });
    }

    /**
     * The confusion matrix over all trials: how often each template (rows) was answered with each (columns). Templates
     * run feature by feature, and identity by identity within each.
     */
    public long[][] confusions() {
        int identities = task.templates().identities().size();
        long[][] counts = new long[tallies.size() * identities][tallies.size() * identities];
        for (int shown = 0; shown < counts.length; shown++) {
            Tally tally = tallies.get(shown / identities);
            int identity = shown % identities;
            Arrays.setAll(counts[shown], k -> tally.confusions(identity, k / identities, k % identities));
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
