package dev.limen.vision;

import java.util.Arrays;
import java.util.Random;

/**
 * Eqs. 1-4 of Peterson et al. 2009 and 10 as the paper prints them, on pixels, one trial at a time. It shares no code
 * with the product.
 */
final class PixelOracle {
    /** By relevant feature and trial, and then by feature. */
    final double[][] correct;

    final double[][][] weights;
    final double[][][] choices;

    /** By template shown and template answered, as shares of the trials of the feature shown. */
    final double[][] confusions;

    private final double[][][] pixels;
    private final LearningTask task;
    private final BayesianObserver observer;
    private final int blocks;
    private final Random random = new Random(7);

    PixelOracle(double[][][] pixels, LearningTask task, BayesianObserver observer, int blocks) {
        this.pixels = pixels;
        this.task = task;
        this.observer = observer;
        this.blocks = blocks;
        int features = pixels.length;
        correct = new double[features][task.trialsPerBlock()];
        weights = new double[features][task.trialsPerBlock()][features];
        choices = new double[features][task.trialsPerBlock()][features];
        confusions = new double[features * pixels[0].length][features * pixels[0].length];
        for (int relevant = 0; relevant < features; relevant++) {
            for (int block = 0; block < blocks; block++) {
                block(relevant);
            }
        }
    }

    private void block(int relevant) {
        int identities = pixels[0].length;
        double sd = Math.hypot(task.noiseSd(), observer.internalNoiseSd().getOrDefault("f" + relevant, 0.0));
        double[] prior = new double[pixels.length];
        Arrays.setAll(
                prior,
                j -> task.featureKnown()
                        ? (j == relevant ? 1 : 0)
                        : observer.priors().getOrDefault("f" + j, 1.0));
        for (int t = 0; t < task.trialsPerBlock(); t++) {
            double total = Arrays.stream(prior).sum();
            Arrays.setAll(prior, j -> prior[j] / total);
            int shown = random.nextInt(identities);
            double[][] likelihood = likelihoods(pixels[relevant][shown], sd, window(prior));
            double[] sums = new double[identities];
            for (int j = 0; j < prior.length; j++) {
                weights[relevant][t][j] += prior[j] / blocks;
                for (int i = 0; i < identities; i++) {
                    sums[i] += prior[j] * likelihood[j][i];
                }
            }
            int answer = argMax(sums);
            double[] terms = new double[prior.length];
            Arrays.setAll(terms, j -> prior[j] * likelihood[j][answer]);
            int choice = argMax(terms);
            correct[relevant][t] += answer == shown ? 1.0 / blocks : 0;
            choices[relevant][t][choice] += 1.0 / blocks;
            confusions[relevant * identities + shown][choice * identities + answer] +=
                    1.0 / blocks / task.trialsPerBlock();
            if (observer.updating() == BayesianObserver.Updating.ALWAYS
                    || (observer.updating() == BayesianObserver.Updating.AFTER_CORRECT && answer == shown)) {
                Arrays.setAll(prior, j -> prior[j] * likelihood[j][shown]);
            }
        }
    }

    private Region window(double[] prior) {
        int j = 0;
        for (double u = random.nextDouble() - prior[0]; u > 0 && j + 1 < prior.length; u -= prior[j]) {
            j++;
        }
        return observer.regions().getOrDefault("f" + j, new Region(0, 0, pixels[0][0].length, 1));
    }

    private double[][] likelihoods(double[] shown, double sd, Region window) {
        double[] image = new double[shown.length];
        Arrays.setAll(image, p -> task.contrast() * shown[p] + sd * random.nextGaussian());
        double[][] likelihood = new double[pixels.length][pixels[0].length];
        for (int j = 0; j < pixels.length; j++) {
            for (int i = 0; i < pixels[0].length; i++) {
                double response = 0;
                double energy = 0;
                for (int p = window.x(); p < window.x() + window.width(); p++) {
                    double signal = task.templates().isMasked(p, 0) ? 0 : task.contrast() * pixels[j][i][p];
                    response += signal * image[p];
                    energy += signal * signal;
                }
                likelihood[j][i] = Math.exp((response - energy / 2) / (sd * sd));
            }
        }
        return likelihood;
    }

    private static int argMax(double[] values) {
        int best = 0;
        for (int n = 1; n < values.length; n++) {
            best = values[n] > values[best] ? n : best;
        }
        return best;
    }
}
