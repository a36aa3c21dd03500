package dev.limen.kernels;

import static dev.limen.kernels.Lanes.COUNT;
import static dev.limen.kernels.Species.FLOATS;
import static dev.limen.kernels.Species.STEP;

import static jdk.incubator.vector.VectorOperators.GT;
import jdk.incubator.vector.FloatVector;

/** Lane-by-lane arithmetic on rows. Where there are many rows, a pass takes four, to save loads and stores. */
public final class Rows {
    private Rows() {}

    /** into = a + factor b. */
    public static void addScaled(float[] a, float factor, float[] b, float[] into) {
        for (int i = 0; i < COUNT; i += STEP) {
            FloatVector.fromArray(FLOATS, b, i)
                    .fma(FloatVector.broadcast(FLOATS, factor), FloatVector.fromArray(FLOATS, a, i))
                    .intoArray(into, i);
        }
    }

    /** row = row / divisor. */
    public static void divide(float[] row, float[] divisor) {
        for (int i = 0; i < COUNT; i += STEP) {
            FloatVector.fromArray(FLOATS, row, i)
                    .div(FloatVector.fromArray(FLOATS, divisor, i))
                    .intoArray(row, i);
        }
    }

    /** At once, a = baseA + (a + b) and b = baseB + (a - b). */
    public static void sumAndDifference(float[] a, float[] b, float[] baseA, float[] baseB) {
        for (int i = 0; i < COUNT; i += STEP) {
            FloatVector x = FloatVector.fromArray(FLOATS, a, i);
            FloatVector y = FloatVector.fromArray(FLOATS, b, i);
            x.add(y).add(FloatVector.fromArray(FLOATS, baseA, i)).intoArray(a, i);
            x.sub(y).add(FloatVector.fromArray(FLOATS, baseB, i)).intoArray(b, i);
        }
    }

    /** At once, a = a + b and b = a - b, and each top is raised to its row wherever that is larger. */
    public static void sumAndDifferenceWithTops(float[] a, float[] b, float[] topA, float[] topB) {
        for (int i = 0; i < COUNT; i += STEP) {
            FloatVector x = FloatVector.fromArray(FLOATS, a, i);
            FloatVector y = FloatVector.fromArray(FLOATS, b, i);
            FloatVector sum = x.add(y);
            FloatVector difference = x.sub(y);
            sum.intoArray(a, i);
            difference.intoArray(b, i);
            FloatVector top = FloatVector.fromArray(FLOATS, topA, i);
            top.blend(sum, top.lt(sum)).intoArray(topA, i);
            top = FloatVector.fromArray(FLOATS, topB, i);
            top.blend(difference, top.lt(difference)).intoArray(topB, i);
        }
    }

    /** The largest of the rows, in each lane. */
    public static void max(float[][] rows, float[] into) {
        for (int r = 0; r < rows.length; r += 4) {
            max(r == 0 ? rows[0] : into, rows[r], at(rows, r + 1), at(rows, r + 2), at(rows, r + 3), into);
        }
    }

    /** Compares and blends, because Vector.max also orders NaN and signed zeros, at three times the cost. */
    private static void max(float[] sofar, float[] a, float[] b, float[] c, float[] d, float[] into) {
        for (int i = 0; i < COUNT; i += STEP) {
            FloatVector top = FloatVector.fromArray(FLOATS, sofar, i);
            FloatVector next = FloatVector.fromArray(FLOATS, a, i);
            top = top.blend(next, top.lt(next));
            next = FloatVector.fromArray(FLOATS, b, i);
            top = top.blend(next, top.lt(next));
            next = FloatVector.fromArray(FLOATS, c, i);
            top = top.blend(next, top.lt(next));
            next = FloatVector.fromArray(FLOATS, d, i);
            top.blend(next, top.lt(next)).intoArray(into, i);
        }
    }

    /** into = rows[index], in each lane. A lane whose index is negative keeps its value. */
    public static void select(float[][] rows, float[] index, float[] into) {
        for (int r = 0; r < rows.length; r += 4) {
            select(rows, r, index, into);
        }
    }

    private static void select(float[][] rows, int first, float[] index, float[] into) {
        float[] a = rows[first];
        float[] b = at(rows, first + 1);
        float[] c = at(rows, first + 2);
        float[] d = at(rows, first + 3);
        float position = first;
        for (int i = 0; i < COUNT; i += STEP) {
            FloatVector offset = FloatVector.fromArray(FLOATS, index, i).sub(position);
            FloatVector.fromArray(FLOATS, into, i)
                    .blend(FloatVector.fromArray(FLOATS, a, i), offset.eq(0f))
                    .blend(FloatVector.fromArray(FLOATS, b, i), offset.eq(1f))
                    .blend(FloatVector.fromArray(FLOATS, c, i), offset.eq(2f))
                    .blend(FloatVector.fromArray(FLOATS, d, i), offset.eq(3f))
                    .intoArray(into, i);
        }
    }

    /** into = base, plus {@code amount} in the lanes where a equals b. */
    public static void addWhereEqual(float[] a, float[] b, float amount, float[] base, float[] into) {
        for (int i = 0; i < COUNT; i += STEP) {
            FloatVector start = FloatVector.fromArray(FLOATS, base, i);
            start.blend(start.add(amount), FloatVector.fromArray(FLOATS, a, i).eq(FloatVector.fromArray(FLOATS, b, i)))
                    .intoArray(into, i);
        }
    }

    /** Where x is at least {@code from}, into = first + (x - from) x slope, rounded down and at most {@code last}. */
    public static void bin(float[] x, float from, float slope, float first, float last, float[] into) {
        // Between 2^23 and 2^24 floats are whole numbers, so adding this rounds to the nearest.
        float rounder = 0x1.8p23f;
        for (int i = 0; i < COUNT; i += STEP) {
            FloatVector past = FloatVector.fromArray(FLOATS, x, i).sub(from);
            FloatVector bin = past.fma(slope, first - 0.4999f).add(rounder).sub(rounder);
            bin = bin.blend(last, bin.compare(GT, last));
            bin.blend(FloatVector.fromArray(FLOATS, into, i), past.lt(0f)).intoArray(into, i);
        }
    }

    /** The last row stands in for those past the end. */
    private static float[] at(float[][] rows, int r) {
        return rows[Math.min(r, rows.length - 1)];
    }
}
