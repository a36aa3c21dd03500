package dev.limen.hearing;

import dev.limen.hearing.Features.Level;
import dev.limen.kernels.PanelMatrix;
import dev.limen.kernels.Whitener;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * The daily and decay models, which answer from what they knew when they last slept. Whitening is linear, so the noise
 * is whitened a batch at a time and each level once, and a trial only adds the two.
 */
final class OvernightLearner extends Learner {
    private final Posterior[] posteriors = new Posterior[2];
    private final Whitener[] whiteners = new Whitener[2];
    private final float[][][] whiteNoise = new float[2][][];
    private final Map<Level, float[][]> whiteLevels = new LinkedHashMap<>();

    /** The levels shown before the last sleep. Most will come again, so they are whitened along with any new level. */
    private Iterator<Level> likely = Collections.emptyIterator();

    private final float[][] levelBatch;
    private final float[][] whiteLevelBatch;
    private final PanelMatrix factor;
    private final PanelMatrix inverse;
    private boolean learned;
    private boolean outdated = true;
    private long whitenedBatch = -1;

    OvernightLearner(int size, AuditoryModel model, SplittableRandom guesses) {
        super(guesses);
        for (int p = 0; p < 2; p++) {
            posteriors[p] = new Posterior(size, model);
            whiteners[p] = new Whitener(size);
            whiteNoise[p] = Whitener.vectors(Noise.BATCH, size);
        }
        levelBatch = Whitener.vectors(1, size);
        whiteLevelBatch = Whitener.vectors(1, size);
        factor = new PanelMatrix(size, size);
        inverse = new PanelMatrix(size, size);
    }

    /** A learner of this model that continues from these prior trials. Call {@link #sleep} first. */
    Learner as(AuditoryModel model) {
        if (model.memory().usesToday()) {
            return new EveryTrialLearner(posteriors[0].moments(), posteriors[1].moments(), guesses());
        }
        posteriors[0].keepAs(model.memory());
        posteriors[1].keepAs(model.memory());
        return this;
    }

    @Override
    double distance(Noise noise, int sound, Level level, int posterior) {
        if (outdated) {
            whiteners[0].prepare(posteriors[0].moments(), factor, inverse);
            whiteners[1].prepare(posteriors[1].moments(), factor, inverse);
            likely = List.copyOf(whiteLevels.keySet()).iterator();
            whiteLevels.clear();
            whitenedBatch = -1;
            outdated = false;
        }
        if (whitenedBatch != noise.batchNumber()) {
            whiteners[0].whiten(noise.batch(), whiteNoise[0]);
            whiteners[1].whiten(noise.batch(), whiteNoise[1]);
            whitenedBatch = noise.batchNumber();
        }
        return whiteners[posterior].squaredLength(
                white(level)[posterior], whiteNoise[posterior][noise.position() + sound]);
    }

    /** A level's features, whitened for S and for C. */
    private float[][] white(Level level) {
        float[][] known = whiteLevels.get(level);
        return known != null ? known : whiten(level);
    }

    private float[][] whiten(Level wanted) {
        List<Level> levels = new ArrayList<>(List.of(wanted));
        while (levels.size() < levelBatch.length && likely.hasNext()) {
            Level next = likely.next();
            if (!next.equals(wanted) && !whiteLevels.containsKey(next)) {
                levels.add(next);
            }
        }
        float[][][] white = new float[levels.size()][2][];
        for (int n = 0; n < white.length; n++) {
            levelBatch[n] = levels.get(n).values;
            whiteLevels.put(levels.get(n), white[n]);
        }
        for (int p = 0; p < 2; p++) {
            whiteners[p].whiten(levelBatch, whiteLevelBatch);
            for (int n = 0; n < white.length; n++) {
                white[n][p] = whiteLevelBatch[n].clone();
            }
        }
        return white[0];
    }

    @Override
    void learn(Noise noise, Level standard, Level comparison) {
        posteriors[0].add(standard.values, noise.batch()[noise.position()]);
        posteriors[1].add(comparison.values, noise.batch()[noise.position() + 1]);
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
