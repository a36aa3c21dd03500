package dev.limen.stats;

/** The 95th percentiles of chi-squared: what further parameters must gain in deviance to count. */
public final class ChiSquared {
    public static final double ONE_DF = 3.841458820694124;
    public static final double TWO_DF = 5.991464547107979;
    public static final double THREE_DF = 7.814727903251179;

    private ChiSquared() {}
}
