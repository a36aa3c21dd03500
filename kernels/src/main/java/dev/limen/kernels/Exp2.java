package dev.limen.kernels;

import static dev.limen.kernels.Lanes.COUNT;
import static dev.limen.kernels.Species.FLOATS;
import static dev.limen.kernels.Species.INTS;
import static dev.limen.kernels.Species.STEP;
import static jdk.incubator.vector.VectorOperators.LSHL;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/** Powers of two by a minimax polynomial, with a relative error under 3e-6. */
public final class Exp2 {
    /** Powers stop falling at 2^-100, which keeps them clear of the slow subnormal numbers. */
    private static final int DEEPEST_BITS = Float.floatToRawIntBits(100f);

    /** Adding this rounds a float to a whole number, which is then the sum's lowest bits. */
    private static final float ROUNDER = 0x1.8p23f;

    private static final int ONE_BITS = Float.floatToRawIntBits(1f);

    private Exp2() {}

    /** into = base + 2^(exponent - top), where no exponent is above top. */
    public static void add(float[] exponent, float[] top, float[] base, float[] into) {
        for (int i = 0; i < COUNT; i += STEP) {
            // Floats that are not negative are ordered as their bits are, and the integer minimum is far cheaper.
            FloatVector depth = FloatVector.fromArray(FLOATS, top, i)
                    .sub(FloatVector.fromArray(FLOATS, exponent, i))
                    .reinterpretAsInts()
                    .min(DEEPEST_BITS)
                    .reinterpretAsFloats();
            FloatVector rounded = depth.add(ROUNDER);
            FloatVector x = depth.sub(rounded.sub(ROUNDER));
            FloatVector power = IntVector.broadcast(INTS, ONE_BITS)
                    .sub(rounded.reinterpretAsInts().lanewise(LSHL, 23))
                    .reinterpretAsFloats();
            x.fma(0.009582853f, -0.055906426f)
                    .fma(x, FloatVector.broadcast(FLOATS, 0.24024099f))
                    .fma(x, FloatVector.broadcast(FLOATS, -0.6931242f))
                    .fma(x, FloatVector.broadcast(FLOATS, 1f))
                    .fma(power, FloatVector.fromArray(FLOATS, base, i))
                    .intoArray(into, i);
        }
    }
}
