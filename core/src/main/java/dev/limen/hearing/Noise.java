package dev.limen.hearing;

import static dev.limen.kernels.Whitener.BATCH;

import dev.limen.kernels.LaneRandom;
import dev.limen.kernels.Lanes;
import java.util.SplittableRandom;

/**
 * The noise in one listener's features, trial by trial. It does not depend on the track, so it is drawn a batch ahead:
 * each trial has two columns, the standard's and then the comparison's.
 */
final class Noise {
    private final Features features;
    private final AuditoryModel model;
    private final LaneRandom random;
    private final float[][] drawn = Lanes.rows(2);
    private final float[] batch;
    private long batches;
    private int column = BATCH - 2;

    Noise(Features features, AuditoryModel model, SplittableRandom stream) {
        this.features = features;
        this.model = model;
        random = new LaneRandom(stream);
        batch = new float[features.size() * BATCH];
    }

    void nextTrial() {
        column += 2;
        if (column == BATCH) {
            fill(0, features.frequencies() * BATCH, model.sigmaF());
            fill(features.frequencies() * BATCH, features.count() * BATCH, model.sigmaT());
            batches++;
            column = 0;
        }
    }

    private void fill(int from, int to, double sd) {
        for (int at = from, row = 0; at < to; at += Lanes.COUNT, row = 1 - row) {
            if (row == 0) {
                random.normals((float) sd, drawn[0], drawn[1]);
            }
            System.arraycopy(drawn[row], 0, batch, at, Math.min(Lanes.COUNT, to - at));
        }
    }

    /** Changes whenever {@link #batch} does. */
    long batchNumber() {
        return batches;
    }

    float[] batch() {
        return batch;
    }

    /** Of this trial's standard. */
    int column() {
        return column;
    }

    /** What the listener hears of this trial's standard (0) or comparison (1). */
    void hear(int stimulus, Features.Level level, double[] into) {
        double[] values = level.values;
        int first = column + stimulus;
        for (int n = 0; n < into.length; n++) {
            into[n] = values[n] + batch[n * BATCH + first];
        }
    }
}
