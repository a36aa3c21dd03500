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

    /** Adds to a row of sums the products of a strip and the part of a {@link #padded} array that starts somewhere. */
    public static void add(float[] whole, int from, float[] strip, float[] sums) {
        int length = Math.min(strip.length, whole.length - from);
        for (int at = 0; at < length; at += COUNT) {
            addRow(whole, from + at, strip, at, sums);
        }
    }

    /** The inner product, from its row of sums. */
    public static double total(float[] sums) {
        double total = 0;
        for (float sum : sums) {
            total += sum;
        }
        return total;
    }

    private static void addRow(float[] a, int fromA, float[] b, int fromB, float[] sums) {
        for (int i = 0; i < COUNT; i += STEP) {
            FloatVector.fromArray(FLOATS, a, fromA + i)
                    .fma(FloatVector.fromArray(FLOATS, b, fromB + i), FloatVector.fromArray(FLOATS, sums, i))
                    .intoArray(sums, i);
        }
    }
}
