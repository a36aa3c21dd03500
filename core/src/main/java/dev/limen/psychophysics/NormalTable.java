package dev.limen.psychophysics;

import dev.limen.stats.internal.Normal;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hipparchus.util.FastMath;

/**
 * The standard normal function to within 1e-14, by Taylor's series about the nearest of some knots. A bootstrap asks for
 * it millions of times, and Hipparchus sums a continued fraction for each.
 */
final class NormalTable {
    private static final int KNOTS_PER_UNIT = 64;

    /** Beyond this z, the function is within 1e-18 of 0 or 1. */
    private static final int REACH = 9;

    private static final double[] VALUES = knots().map(Normal::cdf).toArray();
    private static final double[] DENSITIES =
            knots().map(z -> FastMath.exp(-z * z / 2) / Math.sqrt(2 * Math.PI)).toArray();

    private NormalTable() {}

    private static DoubleStream knots() {
        return IntStream.rangeClosed(0, 2 * REACH * KNOTS_PER_UNIT).mapToDouble(NormalTable::position);
    }

    private static double position(int knot) {
        return (double) knot / KNOTS_PER_UNIT - REACH;
    }

    static double cdf(double z) {
        if (Math.abs(z) > REACH) {
            return z > 0 ? 1 : 0;
        }
        int knot = nearest(z);
        double x = position(knot);
        double h = z - x;
        // The coefficients are Hermite's polynomials.
        double high = x * (3 - x * x) * (1.0 / 24) + h * (x * x * (x * x - 6) + 3) * (1.0 / 120);
        return VALUES[knot] + DENSITIES[knot] * h * (1 + h * (-x / 2 + h * ((x * x - 1) * (1.0 / 6) + h * high)));
    }

    /** To within 1e-11, which is ample for the direction of a step. */
    static double density(double z) {
        if (Math.abs(z) > REACH) {
            return 0;
        }
        int knot = nearest(z);
        double fall = (position(knot) - z) * (position(knot) + z) / 2;
        return DENSITIES[knot] * (1 + fall * (1 + fall * (0.5 + fall * (1.0 / 6 + fall * (1.0 / 24)))));
    }

    private static int nearest(double z) {
        return (int) ((z + REACH) * KNOTS_PER_UNIT + 0.5);
    }
}
