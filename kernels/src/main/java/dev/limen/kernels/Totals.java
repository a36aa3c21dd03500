package dev.limen.kernels;

import static dev.limen.kernels.Lanes.COUNT;
import static dev.limen.kernels.Species.FLOATS;
import static dev.limen.kernels.Species.INTS;
import static dev.limen.kernels.Species.STEP;
import static jdk.incubator.vector.VectorOperators.ADD;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.MAX;
import static jdk.incubator.vector.VectorOperators.MIN;
import static jdk.incubator.vector.VectorOperators.XOR;

import java.util.stream.IntStream;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/** Reductions across the lanes of a row. They work in integers, so the order of the lanes cannot matter. */
public final class Totals {
    /** The value of one integer step in the sums of {@link #addMoments}. */
    public static final double UNIT = 0x1p-22;

    public static final long ONE = 1 << 22;

    /** Between 2 and 4, consecutive floats are one unit apart and their bits are consecutive integers. */
    private static final float OFFSET = 2f;

    /** The offsets of a whole row. It overflows just as the sums do, so their difference is exact. */
    private static final int OFFSET_TOTAL = Float.floatToRawIntBits(OFFSET) * COUNT;

    private static final int[] LANE_NUMBERS = IntStream.range(0, COUNT).toArray();
    /** With so few cells, counting one by one keeps the processor waiting for its last count. */
    private static final int FEW_CELLS = 9;

    private Totals() {}

    /** The largest value in a row that has none below 0. */
    public static float max(float[] row) {
        IntVector largest = IntVector.zero(INTS);
        for (int i = 0; i < COUNT; i += STEP) {
            largest = largest.max(FloatVector.fromArray(FLOATS, row, i).reinterpretAsInts());
        }
        return Float.intBitsToFloat(largest.reduceLanes(MAX));
    }

    /** The smallest value in a row that has none below 0. */
    public static float min(float[] row) {
        IntVector least = IntVector.broadcast(INTS, Integer.MAX_VALUE);
        for (int i = 0; i < COUNT; i += STEP) {
            least = least.min(FloatVector.fromArray(FLOATS, row, i).reinterpretAsInts());
        }
        return Float.intBitsToFloat(least.reduceLanes(MIN));
    }

    /** With x = (a + b) scale, from 0 to 1, adds the sum of x to {@code sums[at]} and that of x^2 to the next entry. */
    public static void addMoments(float[] a, float[] b, float[] scale, long[] sums, int at) {
        IntVector values = IntVector.zero(INTS);
        IntVector squares = IntVector.zero(INTS);
        FloatVector offset = FloatVector.broadcast(FLOATS, OFFSET);
        for (int i = 0; i < COUNT; i += STEP) {
            FloatVector x = FloatVector.fromArray(FLOATS, a, i)
                    .add(FloatVector.fromArray(FLOATS, b, i))
                    .mul(FloatVector.fromArray(FLOATS, scale, i));
            values = values.add(x.add(offset).reinterpretAsInts());
            squares = squares.add(x.fma(x, offset).reinterpretAsInts());
        }
        int sum = values.reduceLanes(ADD) - OFFSET_TOTAL;
        int sumOfSquares = squares.reduceLanes(ADD) - OFFSET_TOTAL;
        sums[at] += sum;
        sums[at + 1] += sumOfSquares;
    }

    /** {@link #addMoments} of x = the share of the two rows that equal a value, over the first lanes. None is negative. */
    public static void addMatches(float[] first, float[] second, int lanes, float value, long[] sums, int at) {
        int found = matches(first, second, lanes, value);
        int ones = found & 0xffff;
        sums[at] += (long) ones * (ONE / 2);
        sums[at + 1] += (ones + 2L * (found >>> 16)) * (ONE / 4);
    }

    /** How many of the first lanes of two rows equal a value, plus 2^16 for each lane in which both do. */
    private static int matches(float[] first, float[] second, int lanes, float value) {
        IntVector total = IntVector.zero(INTS);
        int bits = Float.floatToRawIntBits(value);
        for (int i = 0; i < COUNT; i += STEP) {
            IntVector counted =
                    IntVector.fromArray(INTS, LANE_NUMBERS, i).sub(lanes).lanewise(LSHR, 31);
            IntVector a = FloatVector.fromArray(FLOATS, first, i)
                    .reinterpretAsInts()
                    .lanewise(XOR, bits)
                    .sub(1)
                    .lanewise(LSHR, 31)
                    .and(counted);
            IntVector b = FloatVector.fromArray(FLOATS, second, i)
                    .reinterpretAsInts()
                    .lanewise(XOR, bits)
                    .sub(1)
                    .lanewise(LSHR, 31)
                    .and(counted);
            total = total.add(a.add(b).add(a.and(b).lanewise(LSHL, 16)));
        }
        return total.reduceLanes(ADD);
    }

    /** Adds 1 to the entries of {@code counts} that each of the first lanes of two rows names. */
    public static void addToHistogram(float[] first, float[] second, int lanes, long[] counts) {
        if (counts.length <= FEW_CELLS) {
            for (int cell = 0; cell < counts.length; cell++) {
                counts[cell] += matches(first, second, lanes, (float) cell) & 0xffff;
            }
            return;
        }
        for (int lane = 0; lane < lanes; lane++) {
            counts[whole(first[lane])]++;
            counts[whole(second[lane])]++;
        }
    }

    /** Adding 2^23 puts a whole number into the low bits, which is cheaper than a cast with its range checks. */
    static int whole(float number) {
        return Float.floatToRawIntBits(number + 0x1p23f) & 0x7fffff;
    }
}
