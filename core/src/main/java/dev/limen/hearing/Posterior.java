package dev.limen.hearing;

import dev.limen.kernels.OuterSum;
import dev.limen.kernels.PanelMatrix;
import dev.limen.psychophysics.Memory;

/**
 * A normal-inverse-Wishart posterior (Eqs. 2-4 of Little and Pardo 2010), as the second moments of its prior and its
 * examples.
 */
final class Posterior {
    /** A weight below this becomes 0, before it reaches the slow subnormal numbers. */
    private static final double FORGOTTEN = 1e-20;

    private final PanelMatrix moments;
    private final OuterSum today;
    private final double[] weights = new double[OuterSum.BATCH];
    private int waiting;
    private double retention = 1;

    Posterior(int size, AuditoryModel model) {
        moments = new PanelMatrix(size, size);
        today = OuterSum.of(size, isWellConditioned(model));
        for (int n = 0; n < size; n++) {
            moments.set(
                    n, n, n == size - 1 ? model.prior().kappa() : model.prior().scatter());
        }
    }

    /**
     * Whether a day's moments may be summed in single precision. Its rounding is about 2e-4 (1 + sigma^2) for a batch of
     * examples, and must stay far below the least variance: at first the prior's, and later that of the noise.
     */
    private static boolean isWellConditioned(AuditoryModel model) {
        double most = Math.max(model.sigmaT(), model.sigmaF());
        return Math.min(model.sigmaT(), model.sigmaF()) >= 0.03
                && Math.min(model.prior().scatter(), model.prior().kappa()) >= 0.04 * (1 + most * most);
    }

    /** Call it only straight after {@link #consolidate}. */
    void keepAs(Memory memory) {
        retention = memory.retention();
    }

    /**
     * Eq. 7 of Little and Pardo 2010: today's moments s become (1 - L) s + x x', where x is some features plus their
     * noise.
     */
    void add(float[] features, float[] noise) {
        today.set(waiting++, features, noise);
        if (waiting == OuterSum.BATCH) {
            flush();
        }
    }

    private void flush() {
        double weight = 1;
        for (int example = waiting - 1; example >= 0; example--) {
            weights[example] = weight;
            weight = weight * retention < FORGOTTEN ? 0 : weight * retention;
        }
        today.add(weight, weights, waiting);
        waiting = 0;
    }

    /** Eq. 6 of Little and Pardo 2010. */
    void consolidate() {
        flush();
        today.moveTo(moments);
    }

    /** The moments of all that has been consolidated. */
    PanelMatrix moments() {
        return moments;
    }
}
