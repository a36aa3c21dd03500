package dev.limen.vision.analysis;

/**
 * A participant's trials, counted by feature and trial. Features count from 0 and trials from 1. The feature one past
 * the last stands for all of them pooled.
 */
final class Counts {
    private final int features;
    private final int[] shown;
    private final int[] correct;
    private final int[] shownWithChoice;
    private final int[] chosen;

    /** From the number of trials with each {@link #code}. */
    Counts(int features, int trials, int[] byCode) {
        this.features = features;
        shown = new int[(features + 1) * trials];
        correct = new int[shown.length];
        shownWithChoice = new int[shown.length];
        chosen = new int[shown.length];
        int code = 0;
        for (int trial = 1; trial <= trials; trial++) {
            for (int feature = 0; feature < features; feature++) {
                for (int choice = 0; choice <= features; choice++, code += 2) {
                    int count = byCode[code] + byCode[code + 1];
                    if (count == 0) {
                        continue;
                    }
                    add(shown, feature, trial, count);
                    add(correct, feature, trial, byCode[code + 1]);
                    if (choice < features) {
                        add(shownWithChoice, feature, trial, count);
                        add(chosen, choice, trial, count);
                    }
                }
            }
        }
    }

    /** One number for all that is counted of a trial. A choice one past the last feature was not recorded. */
    static int code(int features, int feature, int trial, int choice, boolean correct) {
        return 2 * (((trial - 1) * features + feature) * (features + 1) + choice) + (correct ? 1 : 0);
    }

    static int codes(int features, int trials) {
        return code(features, 0, trials + 1, 0, false);
    }

    private void add(int[] counts, int feature, int trial, int count) {
        counts[at(feature, trial)] += count;
        counts[at(features, trial)] += count;
    }

    /** The number of a cell. */
    int at(int feature, int trial) {
        return (trial - 1) * (features + 1) + feature;
    }

    /** The index that pools the features. */
    int all() {
        return features;
    }

    int shown(int feature, int trial) {
        return shown[at(feature, trial)];
    }

    int correct(int feature, int trial) {
        return correct[at(feature, trial)];
    }

    /** NaN where there are no trials. */
    double pc(int feature, int trial) {
        return (double) correct(feature, trial) / shown(feature, trial);
    }

    /** N of Eq. 9 of Peterson et al. 2009: the trials of a feature on which the response's feature was recorded. */
    int shownWithChoice(int feature, int trial) {
        return shownWithChoice[at(feature, trial)];
    }

    /** NR of Eq. 9 of Peterson et al. 2009. */
    int chosen(int feature, int trial) {
        return chosen[at(feature, trial)];
    }

    /**
     * Each feature's share of the trials in a cell. The ideal observer is given the same shares, for a fair comparison.
     */
    double[] shares(int feature, int trial) {
        double[] shares = new double[features];
        for (int j = 0; j < features; j++) {
            shares[j] = feature == features ? (double) shown(j, trial) / shown(features, trial) : j == feature ? 1 : 0;
        }
        return shares;
    }
}
