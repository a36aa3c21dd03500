package dev.limen.kernels;

import static dev.limen.kernels.Lanes.COUNT;
import static dev.limen.kernels.Species.FLOATS;
import static dev.limen.kernels.Species.INTS;
import static dev.limen.kernels.Species.STEP;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.I2F;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import java.util.SplittableRandom;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/**
 * One xoshiro128+ generator in each lane (Blackman and Vigna), with normal deviates by the Box-Muller transform.
 *
 * <p>The logarithm, sine and cosine are minimax polynomials, because the JVM's own change their last bits once they are
 * compiled. A deviate is within about 3e-6 of its exact value, and the tails reach 6.5 SD.
 */
public final class LaneRandom {
    /** The largest bound for {@link #indices}. */
    public static final int MAX_BOUND = 1 << 10;

    private static final int INDEX_BITS = 22;
    private static final int MANTISSA_BITS = 23;
    private static final int MANTISSA_MASK = (1 << MANTISSA_BITS) - 1;
    private static final int SQRT_HALF_BITS = 0x3f3504f3;
    private static final float MINUS_TWO_LN_2 = -1.3862944f;

    private final int[][] state = new int[4][COUNT];
    private final int[] first = new int[COUNT];
    private final int[] second = new int[COUNT];
    private final float[] radii = Lanes.row();

    /** Fills the state of every lane from {@code seeds}. */
    public LaneRandom(SplittableRandom seeds) {
        for (int[] words : state) {
            for (int lane = 0; lane < COUNT; lane++) {
                words[lane] = (int) (seeds.nextLong() >>> 32);
            }
        }
    }

    /** Whole numbers drawn evenly from 0 to {@code bound - 1}. */
    public void indices(int bound, float[] into) {
        advance(state[0], state[1], state[2], state[3], first, second);
        scale(first, bound, into);
    }

    /** Two rows of independent normal deviates with mean 0. */
    public void normals(float sd, float[] x, float[] y) {
        advance(state[0], state[1], state[2], state[3], first, second);
        radius(first, sd, radii);
        rotate(second, radii, x, y);
    }

    /** Two steps of the generator, so that its state is loaded and stored half as often. */
    private static void advance(int[] s0, int[] s1, int[] s2, int[] s3, int[] first, int[] second) {
        for (int i = 0; i < COUNT; i += STEP) {
            IntVector a = IntVector.fromArray(INTS, s0, i);
            IntVector b = IntVector.fromArray(INTS, s1, i);
            IntVector c = IntVector.fromArray(INTS, s2, i);
            IntVector d = IntVector.fromArray(INTS, s3, i);
            a.add(d).intoArray(first, i);
            c = c.lanewise(XOR, a);
            d = d.lanewise(XOR, b);
            IntVector nextA = a.lanewise(XOR, d);
            IntVector nextB = b.lanewise(XOR, c);
            c = c.lanewise(XOR, b.lanewise(LSHL, 9));
            d = d.lanewise(LSHL, 11).or(d.lanewise(LSHR, 21));
            nextA.add(d).intoArray(second, i);
            c = c.lanewise(XOR, nextA);
            d = d.lanewise(XOR, nextB);
            nextA.lanewise(XOR, d).intoArray(s0, i);
            nextB.lanewise(XOR, c).intoArray(s1, i);
            c.lanewise(XOR, nextB.lanewise(LSHL, 9)).intoArray(s2, i);
            d.lanewise(LSHL, 11).or(d.lanewise(LSHR, 21)).intoArray(s3, i);
        }
    }

    private static void scale(int[] bits, int bound, float[] into) {
        for (int i = 0; i < COUNT; i += STEP) {
            IntVector fraction = IntVector.fromArray(INTS, bits, i).lanewise(LSHR, 32 - INDEX_BITS);
            toFloats(fraction.mul(bound).lanewise(LSHR, INDEX_BITS)).intoArray(into, i);
        }
    }

    /** sd sqrt(-2 ln u), where a word's magnitude gives u. It keeps the word's sign, which picks the half plane. */
    private static void radius(int[] bits, float sd, float[] into) {
        for (int i = 0; i < COUNT; i += STEP) {
            IntVector word = toFloats(IntVector.fromArray(INTS, bits, i).or(1)).reinterpretAsInts();
            // u = 2^exponent (1 + x), with 1 + x between sqrt(1/2) and sqrt(2).
            IntVector shifted = word.and(Integer.MAX_VALUE).sub(SQRT_HALF_BITS + (31 << MANTISSA_BITS));
            FloatVector exponent = toFloats(shifted.lanewise(ASHR, MANTISSA_BITS));
            FloatVector x = shifted.and(MANTISSA_MASK)
                    .add(SQRT_HALF_BITS)
                    .reinterpretAsFloats()
                    .sub(1f);
            FloatVector series = x.fma(-0.23792215f, 0.37335712f)
                    .fma(x, FloatVector.broadcast(FLOATS, -0.4099266f))
                    .fma(x, FloatVector.broadcast(FLOATS, 0.49819487f))
                    .fma(x, FloatVector.broadcast(FLOATS, -0.66629016f))
                    .fma(x, FloatVector.broadcast(FLOATS, 1.0000223f))
                    .fma(x, FloatVector.broadcast(FLOATS, -2.000002f));
            series.fma(x, exponent.mul(MINUS_TWO_LN_2))
                    .sqrt()
                    .mul(sd)
                    .reinterpretAsInts()
                    .lanewise(XOR, word.and(Integer.MIN_VALUE))
                    .reinterpretAsFloats()
                    .intoArray(into, i);
        }
    }

    /** Turns each signed radius through an angle drawn evenly from -90 to 90 degrees. */
    private static void rotate(int[] bits, float[] radii, float[] x, float[] y) {
        for (int i = 0; i < COUNT; i += STEP) {
            FloatVector turn = toFloats(IntVector.fromArray(INTS, bits, i)).mul(0x1p-31f);
            FloatVector square = turn.mul(turn);
            FloatVector radius = FloatVector.fromArray(FLOATS, radii, i);
            square.fma(0.00085819064f, -0.020810628f)
                    .fma(square, FloatVector.broadcast(FLOATS, 0.25365075f))
                    .fma(square, FloatVector.broadcast(FLOATS, -1.2336982f))
                    .fma(square, FloatVector.broadcast(FLOATS, 0.99999994f))
                    .mul(radius)
                    .intoArray(x, i);
            square.fma(-0.004333095f, 0.07943434f)
                    .fma(square, FloatVector.broadcast(FLOATS, -0.64589286f))
                    .fma(square, FloatVector.broadcast(FLOATS, 1.570791f))
                    .mul(turn.mul(radius))
                    .intoArray(y, i);
        }
    }

    private static FloatVector toFloats(IntVector whole) {
        return (FloatVector) whole.convert(I2F, 0);
    }
}
