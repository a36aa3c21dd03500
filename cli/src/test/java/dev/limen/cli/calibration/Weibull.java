package dev.limen.cli.calibration;

import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;

/** A simulated observer's true function. The threshold is midway between the asymptotes. */
record Weibull(double threshold, double beta, double guess, double lapse) implements DoubleUnaryOperator {
    /** Two alternatives, with a threshold near 0.1, a beta from 1.3 to 4.5, and up to 4% of lapses. */
    static Weibull any(SplittableRandom random) {
        return new Weibull(
                0.1 * Math.exp(0.3 * random.nextGaussian()),
                1.3 * Math.pow(4.5 / 1.3, random.nextDouble()),
                0.5,
                0.04 * random.nextDouble());
    }

    Weibull times(double factor) {
        return new Weibull(threshold * factor, beta, guess, lapse);
    }

    @Override
    public double applyAsDouble(double level) {
        return 1 - lapse - (1 - guess - lapse) * Math.pow(0.5, Math.pow(level / threshold, beta));
    }

    double levelFor(double pc) {
        return threshold * Math.pow(Math.log((1 - lapse - pc) / (1 - guess - lapse)) / Math.log(0.5), 1 / beta);
    }
}
