package dev.limen.internal;

/** The psychometric function 1 - lapse - (1 - guess - lapse) exp(-(level / alpha)^slope). */
public record Weibull(double alpha, double slope, double guess, double lapse) {
    /** The chance of a wrong answer. It is never quite 0 or 1, so that no answer is impossible. */
    public double wrong(double level) {
        double wrong = lapse + (1 - guess - lapse) * StrictMath.exp(-StrictMath.pow(Math.abs(level) / alpha, slope));
        return Math.max(1e-15, Math.min(1 - 1e-15, wrong));
    }

    /** The natural logarithm of the level that gives a proportion correct. */
    public double logLevel(double pc) {
        return StrictMath.log(alpha) + StrictMath.log(-StrictMath.log((1 - lapse - pc) / (1 - guess - lapse))) / slope;
    }
}
