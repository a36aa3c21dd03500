package dev.limen.bench;

import dev.limen.fit.snobfit.Snobfit.Value;
import dev.limen.internal.Seeds;
import java.util.function.Function;
import org.hipparchus.random.RandomGenerator;
import org.hipparchus.random.Well512a;

/**
 * Test functions with known minima, scaled to the unit cube. They are those of Dixon and Szegő (1978), "The global
 * optimization problem: an introduction", and the six-hump camel.
 */
enum StandardFunction {
    BRANIN(2, 0.397887),
    SIX_HUMP_CAMEL(2, -1.031628),
    GOLDSTEIN_PRICE(2, 3),
    HARTMAN_3(3, -3.862782),
    HARTMAN_6(6, -3.322368),
    SHEKEL_5(4, -10.153200),
    SHEKEL_7(4, -10.402941),
    SHEKEL_10(4, -10.536410);

    private static final double[] HARTMAN_DEPTHS = {1, 1.2, 3, 3.2};
    private static final double[][] HARTMAN_3_RATES = {{3, 10, 30}, {0.1, 10, 35}, {3, 10, 30}, {0.1, 10, 35}};
    private static final double[][] HARTMAN_3_CENTRES = {
        {0.3689, 0.1170, 0.2673}, {0.4699, 0.4387, 0.7470}, {0.1091, 0.8732, 0.5547}, {0.03815, 0.5743, 0.8828}
    };
    private static final double[][] HARTMAN_6_RATES = {
        {10, 3, 17, 3.5, 1.7, 8}, {0.05, 10, 17, 0.1, 8, 14}, {3, 3.5, 1.7, 10, 17, 8}, {17, 8, 0.05, 10, 0.1, 14}
    };
    private static final double[][] HARTMAN_6_CENTRES = {
        {0.1312, 0.1696, 0.5569, 0.0124, 0.8283, 0.5886},
        {0.2329, 0.4135, 0.8307, 0.3736, 0.1004, 0.9991},
        {0.2348, 0.1451, 0.3522, 0.2883, 0.3047, 0.6650},
        {0.4047, 0.8828, 0.8732, 0.5743, 0.1091, 0.0381}
    };
    private static final double[] SHEKEL_WIDTHS = {0.1, 0.2, 0.2, 0.4, 0.4, 0.6, 0.3, 0.7, 0.5, 0.5};
    private static final double[][] SHEKEL_CENTRES = {
        {4, 4, 4, 4}, {1, 1, 1, 1}, {8, 8, 8, 8}, {6, 6, 6, 6}, {3, 7, 3, 7},
        {2, 9, 2, 9}, {5, 5, 3, 3}, {8, 1, 8, 1}, {6, 2, 6, 2}, {7, 3.6, 7, 3.6}
    };

    private final int dimensions;
    private final double minimum;

    StandardFunction(int dimensions, double minimum) {
        this.dimensions = dimensions;
        this.minimum = minimum;
    }

    int dimensions() {
        return dimensions;
    }

    double minimum() {
        return minimum;
    }

    /** How far the true value at a point is above the minimum, which is known to six decimals. */
    double error(double[] x) {
        return Math.max(0, at(x) - minimum);
    }

    /**
     * The function plus Gaussian noise, drawn afresh at each call and so for one thread only. The uncertainty is three
     * standard deviations, as in Huyer and Neumaier's tests.
     */
    Function<double[], Value> withNoise(double sd, long seed) {
        RandomGenerator random = new Well512a(Seeds.stream(seed, "noise").nextLong());
        return x -> new Value(at(x) + sd * random.nextGaussian(), 3 * sd);
    }

    double at(double[] x) {
        return switch (this) {
            case BRANIN -> branin(15 * x[0] - 5, 15 * x[1]);
            case SIX_HUMP_CAMEL -> camel(6 * x[0] - 3, 4 * x[1] - 2);
            case GOLDSTEIN_PRICE -> goldsteinPrice(4 * x[0] - 2, 4 * x[1] - 2);
            case HARTMAN_3 -> hartman(x, HARTMAN_3_RATES, HARTMAN_3_CENTRES);
            case HARTMAN_6 -> hartman(x, HARTMAN_6_RATES, HARTMAN_6_CENTRES);
            case SHEKEL_5 -> shekel(x, 5);
            case SHEKEL_7 -> shekel(x, 7);
            case SHEKEL_10 -> shekel(x, 10);
        };
    }

    private static double branin(double x, double y) {
        return square(y - 5.1 * square(x / (2 * Math.PI)) + 5 * x / Math.PI - 6)
                + 10 * (1 - 1 / (8 * Math.PI)) * StrictMath.cos(x)
                + 10;
    }

    private static double camel(double x, double y) {
        return (4 - 2.1 * x * x + square(x * x) / 3) * x * x + x * y + (4 * y * y - 4) * y * y;
    }

    private static double goldsteinPrice(double x, double y) {
        return (1 + square(x + y + 1) * (19 - 14 * x + 3 * x * x - 14 * y + 6 * x * y + 3 * y * y))
                * (30 + square(2 * x - 3 * y) * (18 - 32 * x + 12 * x * x + 48 * y - 36 * x * y + 27 * y * y));
    }

    private static double hartman(double[] x, double[][] rates, double[][] centres) {
        double sum = 0;
        for (int well = 0; well < centres.length; well++) {
            double exponent = 0;
            for (int i = 0; i < x.length; i++) {
                exponent -= rates[well][i] * square(x[i] - centres[well][i]);
            }
            sum -= HARTMAN_DEPTHS[well] * StrictMath.exp(exponent);
        }
        return sum;
    }

    private static double shekel(double[] x, int wells) {
        double sum = 0;
        for (int well = 0; well < wells; well++) {
            double denominator = SHEKEL_WIDTHS[well];
            for (int i = 0; i < x.length; i++) {
                denominator += square(10 * x[i] - SHEKEL_CENTRES[well][i]);
            }
            sum -= 1 / denominator;
        }
        return sum;
    }

    private static double square(double x) {
        return x * x;
    }
}
