package dev.limen.hearing;

import dev.limen.kernels.PanelMatrix;

/**
 * A normal-inverse-Wishart posterior (Eqs. 2-4), as the second moments of its prior and its examples. Examples since
 * the last sleep are held apart, where they decay (Eq. 7).
 */
final class Posterior {
    /** Examples that wait to be added as one matrix product. */
    private static final int PENDING = 64;

    private final PanelMatrix consolidated;
    private final PanelMatrix today;
    private final PanelMatrix pending;
    private int waiting;
    private double retention = 1;

    Posterior(int size, AuditoryModel.Prior prior) {
        consolidated = new PanelMatrix(size, size);
        today = new PanelMatrix(size, size);
        pending = new PanelMatrix(PENDING, size);
        for (int n = 0; n < size; n++) {
            consolidated.set(n, n, n == size - 1 ? prior.kappa() : prior.scatter());
        }
    }

    /** Call it only straight after {@link #consolidate}. */
    void setDecay(double decay) {
        retention = 1 - decay;
    }

    /** Today's moments s become (1 - L) s + x x'. */
    void add(double[] example) {
        pending.setRow(waiting++, example);
        if (waiting == PENDING) {
            flush();
        }
    }

    private void flush() {
        double weight = 1;
        for (int row = waiting - 1; row >= 0 && retention < 1; row--) {
            pending.scaleRow(row, Math.sqrt(weight));
            weight *= retention;
        }
        today.addOuterProducts(weight, pending, waiting);
        waiting = 0;
    }

    /** Eq. 6. */
    void consolidate() {
        flush();
        consolidated.add(1, today);
        today.clear();
    }

    /** The moments of all that has been consolidated. */
    PanelMatrix moments() {
        return consolidated;
    }
}
