package dev.limen.stats;

import java.util.List;

/** A value with its standard error. */
public record Estimate(double value, double se) {
    /** The mean of independent estimates, such as the strata of a simulation. */
    public static Estimate mean(List<Estimate> parts) {
        double sum = 0;
        double variance = 0;
        for (Estimate part : parts) {
            sum += part.value;
            variance += part.se * part.se;
        }
        return new Estimate(sum / parts.size(), Math.sqrt(variance) / parts.size());
    }
}
