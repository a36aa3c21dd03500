package dev.limen.hearing.analysis;

import dev.limen.fit.Profile;
import dev.limen.stats.Measure;

/**
 * What a fit found for one parameter.
 *
 * @param best the value in the best-fitting model, even where many others fit as well
 */
public record FittedParameter(FreeParameter free, double best, Profile profile) {
    /** The value with its 95% profile interval. Where the data do not determine it, there is no value. */
    public Measure measure() {
        return free.range().measure(best, profile);
    }
}
