package dev.limen.hearing;

import dev.limen.kernels.LaneRandom;
import dev.limen.kernels.Lanes;
import dev.limen.kernels.Whitener;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * The noise in one listener's features, trial by trial. It does not depend on the track, so it is drawn a batch ahead:
 * a trial has a vector for the standard, one for the comparison, and in oddity one for the second standard.
 */
final class Noise {
    /** The vectors in a batch: ten trials, which stay in the first-level cache, and the usual block ends where a batch does. */
    static final int BATCH = 20;

    private final LaneRandom random;
    private final float[] sds;
    private final float[][] drawn = Lanes.rows(2);
    private final float[][] batch;
    private long batches;
    private int position;
    private int next = BATCH;

    Noise(Features features, AuditoryModel model, SplittableRandom stream) {
        random = new LaneRandom(stream);
        batch = Whitener.vectors(BATCH, features.size());
        sds = new float[batch[0].length];
        Arrays.fill(sds, 0, features.frequencies(), (float) model.sigmaF());
        Arrays.fill(sds, features.frequencies(), features.count(), (float) model.sigmaT());
    }

    void nextTrial(int intervals) {
        position = next;
        if (position + intervals > BATCH) {
            for (int n = 0; n < BATCH; n += 2) {
                draw(batch[n], batch[n + 1]);
            }
            batches++;
            position = 0;
        }
        next = position + intervals;
    }

    private void draw(float[] standard, float[] comparison) {
        for (int at = 0; at < sds.length; at += Lanes.COUNT) {
            random.normals(1, drawn[0], drawn[1]);
            System.arraycopy(drawn[0], 0, standard, at, Math.min(Lanes.COUNT, sds.length - at));
            System.arraycopy(drawn[1], 0, comparison, at, Math.min(Lanes.COUNT, sds.length - at));
        }
        for (int n = 0; n < sds.length; n++) {
            standard[n] *= sds[n];
            comparison[n] *= sds[n];
        }
    }

    /** Changes whenever {@link #batch} does. */
    long batchNumber() {
        return batches;
    }

    float[][] batch() {
        return batch;
    }

    /** Where this trial's standard is in the batch. */
    int position() {
        return position;
    }

    /** What the listener hears of this trial's standard (0), comparison (1) or second standard (2). */
    void hear(int stimulus, Features.Level level, double[] into) {
        float[] values = level.values;
        float[] noise = batch[position + stimulus];
        for (int n = 0; n < into.length; n++) {
            into[n] = (double) values[n] + noise[n];
        }
    }
}
