package dev.limen.training.curves;

import java.util.Arrays;

/**
 * A form's progress, from 0 at the first session to 1 at the last, tabled over log rates. A curve is its start plus its
 * change times this. Unlike the asymptote, the change stays finite as the rate goes to 0.
 */
final class CurveShapes {
    private static final double NODES_PER_UNIT = 16;

    /** Rate times clock: by the last session for the slowest shape, and by the second for the fastest. */
    private static final double SLOWEST = 0.01;

    private static final double FASTEST = 8;

    final CurveForm form;

    /** In steps. */
    final double span;

    private final double[] steps;
    private final double lowest;
    private final double[][] table;

    /** How far the shape has moved from the slowest, at each node. */
    private final double[] distances;

    /** For the times of all the sessions: in steps, in order, each once. */
    CurveShapes(CurveForm form, double[] steps) {
        this.form = form;
        this.steps = steps;
        span = steps[steps.length - 1];
        lowest = StrictMath.log(SLOWEST / form.clock(span));
        double highest = StrictMath.log(FASTEST / form.clock(Math.max(1, steps[1])));
        distances = new double[(int) ((highest - lowest) * NODES_PER_UNIT) + 1];
        table = new double[steps.length][distances.length];
        for (int node = 0; node < distances.length; node++) {
            double squares = 0;
            for (int n = 0; n < steps.length; n++) {
                table[n][node] = progress(steps[n], lowest + node / NODES_PER_UNIT);
                double moved = table[n][node] - table[n][Math.max(0, node - 1)];
                squares += moved * moved;
            }
            distances[node] = distances[Math.max(0, node - 1)] + Math.sqrt(squares);
        }
    }

    double progress(double step, double logRate) {
        double rate = StrictMath.exp(logRate);
        return StrictMath.expm1(-rate * form.clock(step)) / StrictMath.expm1(-rate * form.clock(span));
    }

    /** The progress at a session's time, for each node. */
    double[] row(double step) {
        return table[Arrays.binarySearch(steps, step)];
    }

    /** A log rate's place among the nodes. Beyond either end the shape no longer changes. */
    double node(double logRate) {
        return Math.max(0, Math.min(distances.length - 1.000001, (logRate - lowest) * NODES_PER_UNIT));
    }

    static double between(double[] row, double node) {
        int below = (int) node;
        return row[below] + (node - below) * (row[below + 1] - row[below]);
    }

    /** From 0 for the slowest shape to 1 for the fastest, with equal steps for equal changes of shape. */
    double position(double logRate) {
        return between(distances, node(logRate)) / distances[distances.length - 1];
    }

    /** Uniform in position, as Jeffreys's rule suggests. One uniform in log rate would pile up on identical shapes. */
    double prior(double logRate) {
        double node = (logRate - lowest) * NODES_PER_UNIT;
        return node < 0 || node >= distances.length - 1 ? 0 : distances[(int) node + 1] - distances[(int) node];
    }
}
