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
 * Rows of random numbers from interleaved xoshiro128+ generators (Blackman and Vigna), with normal deviates by the Box-Muller transform.
 *
 * <p>The logarithm, sine and cosine are minimax polynomials, because the JVM's own change their last bits once they are
 * compiled. A deviate is within about 4e-6 of its radius from its exact value, and the tails reach 6.5 SD.
 */
public final class LaneRandom {
    /** The largest bound for {@link #indices}. */
    static final int MAX_BOUND = 1 << 10;

    /** The generators that run side by side: as many as the widest vector holds. */
    private static final int STREAMS = Species.MOST_LANES;

    private static final int WORDS = 8 * COUNT;
    private static final int INDEX_BITS = 22;
    private static final int MANTISSA_BITS = 23;
    private static final int MANTISSA_MASK = (1 << MANTISSA_BITS) - 1;
    private static final int SQRT_HALF_BITS = 0x3f3504f3;
    private static final float MINUS_TWO_LN_2 = -1.3862944f;

    private final int[][] state = new int[4][STREAMS];

    /** Random words, made in bulk so that the generators' state stays in registers. */
    private final int[] words = new int[WORDS];

    private final float[] squaredRadii = Lanes.row();
    private int used = words.length;

    /** Fills the state of every generator from {@code seeds}. */
    public LaneRandom(SplittableRandom seeds) {
        for (int[] part : state) {
            for (int stream = 0; stream < STREAMS; stream++) {
                part[stream] = (int) (seeds.nextLong() >>> 32);
            }
        }
    }

    /** Whole numbers drawn evenly from 0 to {@code bound - 1}. */
    public void indices(int bound, float[] into) {
        scale(words, nextRow(), bound, into);
    }

    /** Numbers drawn evenly from 0 up to 1, in steps of 2^-24. */
    public void uniforms(float[] into) {
        fractions(words, nextRow(), into);
    }

    /** Two rows of independent normal deviates with mean 0. */
    public void normals(float sd, float[] x, float[] y) {
        squaredRadius(words, nextRow(), squaredRadii);
        rotate(words, nextRow(), squaredRadii, sd, x, y);
    }

    /** Where the next row of unused words starts. */
    private int nextRow() {
        if (used == words.length) {
            for (int first = 0; first < STREAMS; first += STEP) {
                generate(state, first, words);
            }
            used = 0;
        }
        used += COUNT;
        return used - COUNT;
    }

    private static void generate(int[][] state, int first, int[] words) {
        IntVector a = IntVector.fromArray(INTS, state[0], first);
        IntVector b = IntVector.fromArray(INTS, state[1], first);
        IntVector c = IntVector.fromArray(INTS, state[2], first);
        IntVector d = IntVector.fromArray(INTS, state[3], first);
        for (int i = 0; i < WORDS; i += STREAMS) {
            a.add(d).intoArray(words, first + i);
            IntVector shifted = b.lanewise(LSHL, 9);
            c = c.lanewise(XOR, a);
            d = d.lanewise(XOR, b);
            b = b.lanewise(XOR, c);
            a = a.lanewise(XOR, d);
            c = c.lanewise(XOR, shifted);
            d = d.lanewise(LSHL, 11).or(d.lanewise(LSHR, 21));
        }
        a.intoArray(state[0], first);
        b.intoArray(state[1], first);
        c.intoArray(state[2], first);
        d.intoArray(state[3], first);
    }

    private static void scale(int[] bits, int from, int bound, float[] into) {
        for (int i = 0; i < COUNT; i += STEP) {
            IntVector fraction = IntVector.fromArray(INTS, bits, from + i).lanewise(LSHR, 32 - INDEX_BITS);
            ((FloatVector) fraction.mul(bound).lanewise(LSHR, INDEX_BITS).convert(I2F, 0)).intoArray(into, i);
        }
    }

    private static void fractions(int[] bits, int from, float[] into) {
        for (int i = 0; i < COUNT; i += STEP) {
            IntVector high = IntVector.fromArray(INTS, bits, from + i).lanewise(LSHR, 8);
            ((FloatVector) high.convert(I2F, 0)).mul(0x1p-24f).intoArray(into, i);
        }
    }

    /** -2 ln u, the squared radius. */
    private static void squaredRadius(int[] bits, int from, float[] into) {
        for (int i = 0; i < COUNT; i += STEP) {
            // u = 2^exponent (1 + x), with 1 + x between sqrt(1/2) and sqrt(2).
            IntVector shifted = IntVector.fromArray(INTS, bits, from + i)
                    .lanewise(LSHR, 1)
                    .or(1)
                    .convert(I2F, 0)
                    .reinterpretAsInts()
                    .sub(SQRT_HALF_BITS + (31 << MANTISSA_BITS));
            FloatVector exponent =
                    (FloatVector) shifted.lanewise(ASHR, MANTISSA_BITS).convert(I2F, 0);
            FloatVector x = shifted.and(MANTISSA_MASK)
                    .add(SQRT_HALF_BITS)
                    .reinterpretAsFloats()
                    .sub(1f);
            // Estrin's scheme: three short chains of operations, which the processor can overlap.
            FloatVector square = x.mul(x);
            x.fma(0.28584155f, -0.44111875f)
                    .fma(square, x.fma(0.5080654f, -0.6651605f))
                    .fma(square, x.fma(0.9998044f, -2.000009f))
                    .fma(x, exponent.mul(MINUS_TWO_LN_2))
                    .intoArray(into, i);
        }
    }

    /**
     * Turns each radius through an angle from -90 to 90 degrees. A low bit, which the angle does not use, picks the
     * sign.
     */
    private static void rotate(int[] bits, int from, float[] squaredRadii, float sd, float[] x, float[] y) {
        int sdBits = Float.floatToRawIntBits(sd);
        for (int i = 0; i < COUNT; i += STEP) {
            IntVector word = IntVector.fromArray(INTS, bits, from + i);
            FloatVector signedSd =
                    word.lanewise(LSHL, 26).and(Integer.MIN_VALUE).or(sdBits).reinterpretAsFloats();
            FloatVector radius =
                    FloatVector.fromArray(FLOATS, squaredRadii, i).sqrt().mul(signedSd);
            FloatVector turn = ((FloatVector) word.convert(I2F, 0)).mul(0x1p-31f);
            FloatVector square = turn.mul(turn);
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
}
