package dev.limen.kernels;

import static dev.limen.kernels.Lanes.COUNT;
import static dev.limen.kernels.Species.FLOATS;
import static dev.limen.kernels.Species.INTS;
import static dev.limen.kernels.Species.STEP;
import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.MAX;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/** Reductions across the lanes of a row. They work in integers, so the order of the lanes cannot matter. */
public final class Totals {
    /** What one count of {@link #addShares} is worth. */
    public static final double UNIT = 0x1p-22;

    /** Between 2 and 4, consecutive floats are one unit apart and their bits are consecutive integers. */
    private static final float OFFSET = 2f;

    /** The offsets of a whole row. It overflows just as the sums do, so their difference is exact. */
    private static final int OFFSET_TOTAL = Float.floatToRawIntBits(OFFSET) * COUNT;

    private Totals() {}

    /** The largest value in a row that has none below 0. */
    static float max(float[] row) {
        IntVector largest = IntVector.zero(INTS);
        for (int i = 0; i < COUNT; i += STEP) {
            largest = largest.max(FloatVector.fromArray(FLOATS, row, i).reinterpretAsInts());
        }
        return Float.intBitsToFloat(largest.reduceLanes(MAX));
    }

    /** Adds the sum of part / whole, each from 0 to 1, to {@code sums[at]}, and that of its square to the next entry. */
    public static void addShares(float[] part, float[] whole, long[] sums, int at) {
        IntVector shares = IntVector.zero(INTS);
        IntVector squares = IntVector.zero(INTS);
        FloatVector offset = FloatVector.broadcast(FLOATS, OFFSET);
        for (int i = 0; i < COUNT; i += STEP) {
            FloatVector share = FloatVector.fromArray(FLOATS, part, i).div(FloatVector.fromArray(FLOATS, whole, i));
            shares = shares.add(share.add(offset).reinterpretAsInts());
            squares = squares.add(share.fma(share, offset).reinterpretAsInts());
        }
        int sum = shares.reduceLanes(ADD) - OFFSET_TOTAL;
        int sumOfSquares = squares.reduceLanes(ADD) - OFFSET_TOTAL;
        sums[at] += sum;
        sums[at + 1] += sumOfSquares;
    }
}
