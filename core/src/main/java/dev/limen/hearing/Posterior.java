package dev.limen.hearing;

import dev.limen.kernels.PanelMatrix;
import org.jspecify.annotations.Nullable;

/** A normal-inverse-Wishart posterior (Eqs. 2-4), as the second moments of its prior and its examples. */
final class Posterior {
    /** Examples that wait to be added as one matrix product. */
    private static final int PENDING = 128;

    private final PanelMatrix moments;
    private final PanelMatrix pending;
    private final double[] roots = new double[PENDING];
    private int waiting;
    private double retention = 1;

    /** With decay, the examples since the last sleep are held apart. */
    private @Nullable PanelMatrix today;

    Posterior(int size, AuditoryModel.Prior prior) {
        moments = new PanelMatrix(size, size);
        pending = new PanelMatrix(PENDING, size);
        for (int n = 0; n < size; n++) {
            moments.set(n, n, n == size - 1 ? prior.kappa() : prior.scatter());
        }
    }

    /** Call it only straight after {@link #consolidate}. */
    void setDecay(double decay) {
        retention = 1 - decay;
        today = decay == 0 ? null : new PanelMatrix(moments.rows(), moments.rows());
    }

    /** Eq. 7: today's moments s become (1 - L) s + x x', where x is some features plus their noise. */
    void add(double[] features, float[] noise) {
        pending.setRow(waiting++, features, noise);
        if (waiting == PENDING) {
            flush();
        }
    }

    private void flush() {
        if (today == null) {
            moments.addOuterProducts(pending, waiting);
        } else {
            double weight = 1;
            for (int row = waiting - 1; row >= 0; row--) {
                roots[row] = Math.sqrt(weight);
                // A weight too small to matter becomes 0, before it reaches the slow subnormal numbers.
                weight = weight < 1e-100 ? 0 : weight * retention;
            }
            pending.scaleRows(roots, waiting);
            today.combine(weight, 0, today);
            today.addOuterProducts(pending, waiting);
        }
        waiting = 0;
    }

    /** Eq. 6. */
    void consolidate() {
        flush();
        if (today != null) {
            moments.combine(1, 1, today);
            today.combine(0, 0, today);
        }
    }

    /** The moments of all that has been consolidated, until the next example is added. */
    PanelMatrix moments() {
        return moments;
    }
}
