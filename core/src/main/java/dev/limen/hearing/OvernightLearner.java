package dev.limen.hearing;

import static dev.limen.kernels.Whitener.BATCH;

import dev.limen.hearing.Features.Level;
import dev.limen.kernels.PanelMatrix;
import dev.limen.kernels.Whitener;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;

/**
 * The daily and decay models, which answer from what they knew when they last slept. Whitening is linear, so the noise
 * is whitened a batch at a time and each level once, and a trial only adds the two.
 */
final class OvernightLearner extends Learner {
    private final Posterior[] posteriors = new Posterior[2];
    private final Whitener[] whiteners = new Whitener[2];
    private final float[][] whiteNoise;
    private final Map<Level, float[][]> whiteLevels = new HashMap<>();
    private final float[] levelBatch;
    private final float[] whiteLevelBatch;
    private final PanelMatrix factor;
    private final PanelMatrix inverse;
    private boolean learned;
    private boolean outdated = true;
    private long whitenedBatch = -1;

    OvernightLearner(int size, AuditoryModel.Prior prior, SplittableRandom guesses) {
        super(guesses);
        for (int p = 0; p < 2; p++) {
            posteriors[p] = new Posterior(size, prior);
            whiteners[p] = new Whitener(size);
        }
        whiteNoise = new float[2][size * BATCH];
        levelBatch = new float[size * BATCH];
        whiteLevelBatch = new float[size * BATCH];
        factor = new PanelMatrix(size, size);
        inverse = new PanelMatrix(size, size);
    }

    /** The learner that carries on from this one's prior trials, which it must have slept on. */
    Learner as(AuditoryModel model) {
        if (model.learning() == AuditoryModel.Learning.EVERY_TRIAL) {
            return new IdealLearner(posteriors[0].moments(), posteriors[1].moments(), guesses());
        }
        posteriors[0].setDecay(model.decay());
        posteriors[1].setDecay(model.decay());
        return this;
    }

    @Override
    boolean answer(Noise noise, Features features, Level comparison) {
        if (outdated) {
            whiteners[0].prepare(posteriors[0].moments(), factor, inverse);
            whiteners[1].prepare(posteriors[1].moments(), factor, inverse);
            whiteLevels.clear();
            whitenedBatch = -1;
            outdated = false;
        }
        if (whitenedBatch != noise.batchNumber()) {
            whiteners[0].whiten(noise.batch(), whiteNoise[0]);
            whiteners[1].whiten(noise.batch(), whiteNoise[1]);
            whitenedBatch = noise.batchNumber();
        }
        float[][] standard = whitened(features.standard(), features);
        float[][] other = whitened(comparison, features);
        return compare(noise.column(), standard[0], standard[1], other[0], other[1]);
    }

    private boolean compare(
            int column, float[] standardS, float[] standardC, float[] comparisonS, float[] comparisonC) {
        float[] noiseS = whiteNoise[0];
        float[] noiseC = whiteNoise[1];
        float standardByS = 0;
        float standardByC = 0;
        float comparisonByS = 0;
        float comparisonByC = 0;
        for (int n = 0; n < standardS.length; n++) {
            int at = n * BATCH + column;
            standardByS += square(standardS[n] + noiseS[at]);
            standardByC += square(standardC[n] + noiseC[at]);
            comparisonByS += square(comparisonS[n] + noiseS[at + 1]);
            comparisonByC += square(comparisonC[n] + noiseC[at + 1]);
        }
        return decide(standardByS, comparisonByC, standardByC, comparisonByS);
    }

    private static float square(float x) {
        return x * x;
    }

    private float[][] whitened(Level level, Features features) {
        if (!whiteLevels.containsKey(level)) {
            // A batch costs what one level does, so it is filled with those that the track is likely to reach next.
            List<Level> wanted = new ArrayList<>(features.known());
            wanted.removeIf(whiteLevels::containsKey);
            wanted.sort(Comparator.comparingDouble(other -> Math.abs(other.delta - level.delta)));
            whiten(wanted.subList(0, Math.min(BATCH, wanted.size())));
        }
        return Objects.requireNonNull(whiteLevels.get(level));
    }

    private void whiten(List<Level> levels) {
        float[][][] white = new float[levels.size()][2][factor.rows()];
        for (int column = 0; column < white.length; column++) {
            scatter(levels.get(column).values, column, levelBatch);
            whiteLevels.put(levels.get(column), white[column]);
        }
        for (int p = 0; p < 2; p++) {
            whiteners[p].whiten(levelBatch, whiteLevelBatch);
            for (int column = 0; column < white.length; column++) {
                gather(whiteLevelBatch, column, white[column][p]);
            }
        }
    }

    private static void scatter(double[] values, int column, float[] batch) {
        for (int n = 0; n < values.length; n++) {
            batch[n * BATCH + column] = (float) values[n];
        }
    }

    private static void gather(float[] batch, int column, float[] values) {
        for (int n = 0; n < values.length; n++) {
            values[n] = batch[n * BATCH + column];
        }
    }

    @Override
    void learn(Noise noise, Features features, Level comparison) {
        posteriors[0].add(features.standard().values, noise.batch(), noise.column());
        posteriors[1].add(comparison.values, noise.batch(), noise.column() + 1);
        learned = true;
    }

    @Override
    void sleep() {
        if (learned) {
            posteriors[0].consolidate();
            posteriors[1].consolidate();
            learned = false;
            outdated = true;
        }
    }
}
