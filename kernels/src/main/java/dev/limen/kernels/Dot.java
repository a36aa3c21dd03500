package dev.limen.kernels;

import static dev.limen.kernels.Lanes.COUNT;
import static dev.limen.kernels.Species.FLOATS;
import static dev.limen.kernels.Species.STEP;

import jdk.incubator.vector.FloatVector;

/** Inner products of long arrays. Each logical lane keeps its own sum, so the processor's width changes no bit. */
public final class Dot {
    private Dot() {}

    /** An array of zeros, with its length rounded up to a whole number of rows. */
    public static float[] padded(int length) {
        return new float[(length + COUNT - 1) / COUNT * COUNT];
    }

    /** The inner product of two arrays of the same {@link #padded} length. */
    public static double of(float[] a, float[] b) {
        float[] sums = Lanes.row();
        for (int from = 0; from < a.length; from += COUNT) {
            addRow(a, b, from, sums);
        }
        double total = 0;
        for (float sum : sums) {
            total += sum;
        }
        return total;
    }

    private static void addRow(float[] a, float[] b, int from, float[] sums) {
        for (int i = 0; i < COUNT; i += STEP) {
            FloatVector.fromArray(FLOATS, a, from + i)
                    .fma(FloatVector.fromArray(FLOATS, b, from + i), FloatVector.fromArray(FLOATS, sums, i))
                    .intoArray(sums, i);
        }
    }
}
