package dev.limen.kernels;

import static dev.limen.kernels.Lanes.COUNT;
import static dev.limen.kernels.Species.FLOATS;
import static dev.limen.kernels.Species.STEP;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/** Lane-by-lane arithmetic on rows. Where there are many rows, a pass takes four, to save loads and stores. Choices are made with the bits of integers, which is several times faster than the Vector API's masks. */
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

    /** Adds factor x row to the part of a longer array that starts somewhere. */
    public static void addScaledAt(float[] whole, int from, float factor, float[] row) {
        for (int i = 0; i < COUNT; i += STEP) {
            FloatVector.fromArray(FLOATS, row, i)
                    .fma(FloatVector.broadcast(FLOATS, factor), FloatVector.fromArray(FLOATS, whole, from + i))
                    .intoArray(whole, from + i);
        }
    }

    /** into = base + a b. */
    public static void addProduct(float[] base, float[] a, float[] b, float[] into) {
        for (int i = 0; i < COUNT; i += STEP) {
            FloatVector.fromArray(FLOATS, a, i)
                    .fma(FloatVector.fromArray(FLOATS, b, i), FloatVector.fromArray(FLOATS, base, i))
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

    /** At once, a = a + b and b = a - b. */
    public static void sumAndDifference(float[] a, float[] b) {
        for (int i = 0; i < COUNT; i += STEP) {
            FloatVector x = FloatVector.fromArray(FLOATS, a, i);
            FloatVector y = FloatVector.fromArray(FLOATS, b, i);
            x.add(y).intoArray(a, i);
            x.sub(y).intoArray(b, i);
        }
    }

    /** The largest of the rows, in each lane. */
    public static void max(float[][] rows, float[] into) {
        for (int r = 0; r < rows.length; r += 4) {
            max(r == 0 ? rows[0] : into, rows[r], at(rows, r + 1), at(rows, r + 2), at(rows, r + 3), into);
        }
    }

    /** Positive floats are ordered as their bits are, and negative ones the other way. */
    private static void max(float[] sofar, float[] a, float[] b, float[] c, float[] d, float[] into) {
        for (int i = 0; i < COUNT; i += STEP) {
            IntVector v = FloatVector.fromArray(FLOATS, sofar, i).reinterpretAsInts();
            IntVector w = FloatVector.fromArray(FLOATS, a, i).reinterpretAsInts();
            IntVector x = FloatVector.fromArray(FLOATS, b, i).reinterpretAsInts();
            IntVector y = FloatVector.fromArray(FLOATS, c, i).reinterpretAsInts();
            IntVector z = FloatVector.fromArray(FLOATS, d, i).reinterpretAsInts();
            IntVector most = v.max(w).max(x.max(y)).max(z);
            IntVector least = v.min(w).min(x.min(y)).min(z);
            most.add(least.sub(most).and(most.lanewise(ASHR, 31)))
                    .reinterpretAsFloats()
                    .intoArray(into, i);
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
        // Adding 2^23 puts a whole number into the low bits.
        float shift = 0x1.8p23f - (float) first;
        int zero = Float.floatToRawIntBits(0x1.8p23f);
        for (int i = 0; i < COUNT; i += STEP) {
            IntVector offset = FloatVector.fromArray(FLOATS, index, i)
                    .add(shift)
                    .reinterpretAsInts()
                    .sub(zero);
            IntVector odd = offset.lanewise(LSHL, 31).lanewise(ASHR, 31);
            IntVector high = offset.lanewise(LSHL, 30).lanewise(ASHR, 31);
            IntVector inside = offset.lanewise(LSHR, 2).sub(1).lanewise(ASHR, 31);
            IntVector w = FloatVector.fromArray(FLOATS, a, i).reinterpretAsInts();
            IntVector y = FloatVector.fromArray(FLOATS, c, i).reinterpretAsInts();
            IntVector old = FloatVector.fromArray(FLOATS, into, i).reinterpretAsInts();
            w = w.add(FloatVector.fromArray(FLOATS, b, i)
                    .reinterpretAsInts()
                    .sub(w)
                    .and(odd));
            y = y.add(FloatVector.fromArray(FLOATS, d, i)
                    .reinterpretAsInts()
                    .sub(y)
                    .and(odd));
            old.add(w.add(y.sub(w).and(high)).sub(old).and(inside))
                    .reinterpretAsFloats()
                    .intoArray(into, i);
        }
    }

    /** into = base, plus {@code amount} in the lanes where a equals b. */
    public static void addWhereEqual(float[] a, float[] b, float amount, float[] base, float[] into) {
        for (int i = 0; i < COUNT; i += STEP) {
            FloatVector.fromArray(FLOATS, a, i)
                    .sub(FloatVector.fromArray(FLOATS, b, i))
                    .reinterpretAsInts()
                    .and(Integer.MAX_VALUE)
                    .sub(1)
                    .lanewise(ASHR, 31)
                    .and(Float.floatToRawIntBits(amount))
                    .reinterpretAsFloats()
                    .add(FloatVector.fromArray(FLOATS, base, i))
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

    /** For a row's worth of a longer array: each value x scale, held between 0 and a limit, and rounded down. */
    public static void floors(float[] whole, int from, float scale, float limit, int[] into) {
        int limitBits = Float.floatToRawIntBits(limit);
        for (int i = 0; i < COUNT; i += STEP) {
            FloatVector x = FloatVector.fromArray(FLOATS, whole, from + i)
                    .mul(scale)
                    .reinterpretAsInts()
                    .max(0)
                    .min(limitBits)
                    .reinterpretAsFloats();
            // Adding 2^23 rounds to the nearest, and the sign of what is left says whether that was upwards.
            FloatVector rounded = x.add(0x1p23f);
            IntVector up = x.sub(rounded.sub(0x1p23f)).reinterpretAsInts().lanewise(ASHR, 31);
            rounded.reinterpretAsInts().and(0x7fffff).add(up).intoArray(into, i);
        }
    }

    /** The last row stands in for those past the end. */
    static float[] at(float[][] rows, int r) {
        return rows[Math.min(r, rows.length - 1)];
    }
}
