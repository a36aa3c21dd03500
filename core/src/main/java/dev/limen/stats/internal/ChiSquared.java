package dev.limen.stats.internal;

/** The 95th percentile of chi-squared: how much one more parameter must lower the deviance to be significant. */
public final class ChiSquared {
    public static final double ONE_DF = 3.841458820694124;

    private ChiSquared() {}
}
