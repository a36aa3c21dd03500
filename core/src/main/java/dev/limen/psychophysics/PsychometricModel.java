package dev.limen.psychophysics;

import dev.limen.InvalidInputException;
import dev.limen.internal.Checks;
import java.util.OptionalDouble;
import org.hipparchus.util.FastMath;

/**
 * What to fit: p = guess + (1 - guess - lapse) F((x - location) / scale).
 *
 * @param log whether x is the level's common logarithm
 * @param guess fitted if it is empty, as are the lapse rate and the scale
 * @param pc the proportion at the threshold; if empty, midway between the asymptotes
 * @param resamples the draws from the posterior behind each interval, and the most that the test of fit simulates
 * @param scale below 0 for a function that falls; for a Weibull function that is not on a log axis, its exponent, beta
 */
public record PsychometricModel(
        Sigmoid sigmoid,
        boolean log,
        OptionalDouble guess,
        OptionalDouble lapse,
        OptionalDouble pc,
        int resamples,
        OptionalDouble scale) {
    public static final double MOST_GUESS = 0.5;
    public static final double MOST_LAPSE = 0.1;
    public static final int USUAL_RESAMPLES = 2000;

    /** Where a level of 0 stands on a log axis: so far down that any function is at its asymptote. */
    static final double BLANK = -1e6;

    private static final double LN_10 = FastMath.log(10);

    /**
     * Checks the values.
     *
     * @throws InvalidInputException if the guess rate is outside 0 to 0.9, the lapse rate is outside 0 to 0.45, they
     *     can sum to 1 or more, {@code pc} is not between the asymptotes, the resamples are outside 100 to 1,000,000,
     *     or the scale is 0
     */
    public PsychometricModel {
        double floor = Checks.between("the guess rate", guess.orElse(0), 0, 0.9);
        double ceiling = 1 - Checks.between("the lapse rate", lapse.orElse(0), 0, 0.45);
        if (guess.orElse(MOST_GUESS) + lapse.orElse(MOST_LAPSE) >= 1) {
            throw new InvalidInputException("the guess and lapse rates must add up to less than 1");
        }
        if (pc.isPresent() && !(pc.getAsDouble() > floor && pc.getAsDouble() < ceiling)) {
            throw new InvalidInputException("the threshold's proportion must lie between the asymptotes, " + floor
                    + " and " + ceiling + ", not at " + pc.getAsDouble());
        }
        Checks.count("the number of resamples", resamples, 100, 1_000_000);
        Checks.aboveZero("the size of the scale", Math.abs(scale.orElse(1)));
    }

    /**
     * A model whose scale is fitted.
     *
     * @throws InvalidInputException for the same reasons as the main constructor
     */
    public PsychometricModel(
            Sigmoid sigmoid,
            boolean log,
            OptionalDouble guess,
            OptionalDouble lapse,
            OptionalDouble pc,
            int resamples) {
        this(sigmoid, log, guess, lapse, pc, resamples, OptionalDouble.empty());
    }

    /** With both rates fitted, and the threshold midway. */
    public static PsychometricModel of(Sigmoid sigmoid) {
        OptionalDouble none = OptionalDouble.empty();
        return new PsychometricModel(sigmoid, false, none, none, none, USUAL_RESAMPLES);
    }

    /**
     * A copy with a fixed guess rate.
     *
     * @throws InvalidInputException if it is outside 0 to 0.9, is not below {@code pc}, or can sum to 1 or more with
     *     the lapse rate
     */
    public PsychometricModel withGuess(double value) {
        return new PsychometricModel(sigmoid, log, OptionalDouble.of(value), lapse, pc, resamples, scale);
    }

    /**
     * A copy with a fixed lapse rate.
     *
     * @throws InvalidInputException if it is outside 0 to 0.45, is not below {@code 1 - pc}, or sums to 1 or more with
     *     the guess rate
     */
    public PsychometricModel withLapse(double value) {
        return new PsychometricModel(sigmoid, log, guess, OptionalDouble.of(value), pc, resamples, scale);
    }

    /**
     * A copy whose threshold is at this proportion.
     *
     * @throws InvalidInputException unless it lies between the asymptotes
     */
    public PsychometricModel withPc(double value) {
        return new PsychometricModel(sigmoid, log, guess, lapse, OptionalDouble.of(value), resamples, scale);
    }

    /**
     * A copy with another number of resamples.
     *
     * @throws InvalidInputException unless it is from 100 to 1,000,000
     */
    public PsychometricModel withResamples(int value) {
        return new PsychometricModel(sigmoid, log, guess, lapse, pc, value, scale);
    }

    /**
     * A copy with a fixed scale.
     *
     * @throws InvalidInputException if it is 0 or not finite
     */
    public PsychometricModel withScale(double value) {
        return new PsychometricModel(sigmoid, log, guess, lapse, pc, resamples, OptionalDouble.of(value));
    }

    /** Whether the function is one of the level's logarithm, so that no level may be below 0. */
    public boolean isLogarithmic() {
        return log || sigmoid == Sigmoid.WEIBULL;
    }

    /** Whether the location and scale are Weibull's alpha and beta. */
    public boolean isPlainWeibull() {
        return sigmoid == Sigmoid.WEIBULL && !log;
    }

    /** From a scale to the step along the axis that adds 1 to z, or back: the conversion is its own inverse. */
    double converted(double scaleOrUnit) {
        return isPlainWeibull() ? 1 / (scaleOrUnit * LN_10) : scaleOrUnit;
    }

    double axis(double level) {
        return !isLogarithmic() ? level : level == 0 ? BLANK : FastMath.log(Checks.aboveZero("a level", level)) / LN_10;
    }

    double level(double x) {
        return isLogarithmic() ? FastMath.exp(x * LN_10) : x;
    }

    /** The z of the threshold; infinite if the function never gets there. */
    double criterion(double guessRate, double lapseRate) {
        return sigmoid.inverse(pc.isPresent() ? (pc.getAsDouble() - guessRate) / (1 - guessRate - lapseRate) : 0.5);
    }
}
