package dev.limen.stats.internal;

import dev.limen.stats.Measure;

/**
 * Tests whether a result is too far from its expected value to be chance, with a correction for multiple comparisons.
 */
public final class Surprise {
    /** The largest probability of a false alarm, over all the results that are tested together. */
    private static final double RISK = 0.001;

    private Surprise() {}

    /**
     * Whether a share of independent trials is above their mean chance. Hoeffding's bound holds for any number of
     * trials, and for chances that differ among them.
     */
    public static boolean isAbove(double share, double chance, long trials, long looks) {
        double divergence = term(share, chance) + term(1 - share, 1 - chance);
        return share > chance && (double) trials * divergence > needed(looks);
    }

    public static boolean isBelow(double share, double chance, long trials, long looks) {
        return isAbove(1 - share, 1 - chance, trials, looks);
    }

    /** Whether a positive measure is above a number, taking its logarithm to be normal. */
    public static boolean isAbove(Measure measure, double number, long looks) {
        if (!measure.isAbove(number) || measure.value().isEmpty()) {
            return false;
        }
        double value = measure.value().getAsDouble();
        double z = Normal.Z_95
                * StrictMath.log(value / number)
                / StrictMath.log(value / measure.lower().orElseThrow());
        return z * z / 2 > needed(looks);
    }

    private static double term(double share, double chance) {
        return share == 0 ? 0 : share * StrictMath.log(share / chance);
    }

    private static double needed(long looks) {
        return StrictMath.log((double) looks / RISK);
    }
}
