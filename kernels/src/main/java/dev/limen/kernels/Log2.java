package dev.limen.kernels;

import static dev.limen.kernels.Lanes.COUNT;
import static dev.limen.kernels.Species.FLOATS;
import static dev.limen.kernels.Species.STEP;
import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.I2F;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/** Logarithms to base 2, from the series of the inverse hyperbolic tangent, with an error under 2e-6. */
public final class Log2 {
    private static final int MANTISSA_BITS = 23;
    private static final int SQRT_HALF_BITS = 0x3f3504f3;

    private Log2() {}

    /** into = a + b + log2(factor x value), where the product is above 0. */
    public static void add(float[] value, float factor, float[] a, float[] b, float[] into) {
        for (int i = 0; i < COUNT; i += STEP) {
            // The product is 2^exponent x mantissa, with the mantissa between sqrt(1/2) and sqrt(2).
            IntVector shifted = FloatVector.fromArray(FLOATS, value, i)
                    .mul(factor)
                    .reinterpretAsInts()
                    .sub(SQRT_HALF_BITS);
            FloatVector exponent =
                    (FloatVector) shifted.lanewise(ASHR, MANTISSA_BITS).convert(I2F, 0);
            FloatVector mantissa =
                    shifted.and((1 << MANTISSA_BITS) - 1).add(SQRT_HALF_BITS).reinterpretAsFloats();
            FloatVector t = mantissa.sub(1f).div(mantissa.add(1f));
            FloatVector square = t.mul(t);
            square.fma(0.41219857f, 0.577078f)
                    .fma(square, FloatVector.broadcast(FLOATS, 0.9617967f))
                    .fma(square, FloatVector.broadcast(FLOATS, 2.88539f))
                    .fma(t, exponent)
                    .add(FloatVector.fromArray(FLOATS, a, i).add(FloatVector.fromArray(FLOATS, b, i)))
                    .intoArray(into, i);
        }
    }
}
