package dev.limen.kernels;

import static dev.limen.kernels.Species.FLOATS;
import static dev.limen.kernels.Species.STEP;

import jdk.incubator.vector.FloatVector;

/** A table whose rows are summed with weights. Each column is its own chain, so the processor's width changes no bit. */
public final class WeightedRows {
    private static final int WIDTH = 4 * STEP;

    /** Rows are added in single precision this many at a time, which keeps the relative error below 2e-5. */
    private static final int RUN = 256;

    private final int columns;
    private final float[][] panels;

    /** All zeros. */
    public WeightedRows(int rows, int columns) {
        this.columns = columns;
        panels = new float[(columns + WIDTH - 1) / WIDTH][rows * WIDTH];
    }

    public void set(int row, int column, float value) {
        panels[column / WIDTH][row * WIDTH + column % WIDTH] = value;
    }

    /** For each column, the sum over n below {@code count} of weights[n] times its entry in rows[n]. */
    public double[] sum(int[] rows, float[] weights, int count) {
        double[] sums = new double[columns];
        float[] part = new float[WIDTH];
        for (int column = 0; column < columns; column += WIDTH) {
            for (int from = 0; from < count; from += RUN) {
                sum(panels[column / WIDTH], rows, weights, from, Math.min(count, from + RUN), part);
                for (int j = 0; j < Math.min(WIDTH, columns - column); j++) {
                    sums[column + j] += part[j];
                }
            }
        }
        return sums;
    }

    private static void sum(float[] panel, int[] rows, float[] weights, int from, int to, float[] into) {
        FloatVector a = FloatVector.zero(FLOATS);
        FloatVector b = a;
        FloatVector c = a;
        FloatVector d = a;
        for (int n = from; n < to; n++) {
            FloatVector weight = FloatVector.broadcast(FLOATS, weights[n]);
            int at = rows[n] * WIDTH;
            a = weight.fma(FloatVector.fromArray(FLOATS, panel, at), a);
            b = weight.fma(FloatVector.fromArray(FLOATS, panel, at + STEP), b);
            c = weight.fma(FloatVector.fromArray(FLOATS, panel, at + 2 * STEP), c);
            d = weight.fma(FloatVector.fromArray(FLOATS, panel, at + 3 * STEP), d);
        }
        a.intoArray(into, 0);
        b.intoArray(into, STEP);
        c.intoArray(into, 2 * STEP);
        d.intoArray(into, 3 * STEP);
    }
}
