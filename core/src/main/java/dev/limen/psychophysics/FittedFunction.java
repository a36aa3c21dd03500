package dev.limen.psychophysics;

/**
 * One psychometric function: p = guess + (1 - guess - lapse) F((x - location) / unit), with x on the model's axis.
 *
 * @param unit the step along the axis that adds 1 to the sigmoid's argument; below 0 if the function falls
 */
record FittedFunction(double guess, double lapse, double location, double unit) {
    /** Keeps one surprising answer, under a function with no lapses, from making the likelihood 0. */
    static final double LEAST = 1e-15;

    /** The proportion where the sigmoid has made a share of its rise. */
    static double probability(double rise, double guess, double lapse) {
        return Math.max(LEAST, Math.min(1 - LEAST, guess + (1 - guess - lapse) * rise));
    }

    double probability(Sigmoid sigmoid, double x) {
        return probability(sigmoid.at((x - location) / unit), guess, lapse);
    }

    /** The place on the axis where the sigmoid's argument is z. */
    double x(double z) {
        return location + z * unit;
    }
}
