package dev.limen.stats.internal;

/** The 95th percentile of chi-squared: what one more parameter must gain in deviance to count. */
public final class ChiSquared {
    public static final double ONE_DF = 3.841458820694124;

    private ChiSquared() {}
}
