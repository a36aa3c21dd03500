package dev.limen.hearing.analysis;

import dev.limen.fit.Profile;
import dev.limen.stats.Measure;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * What a fit found for one parameter.
 *
 * @param best the value in the best-fitting model, even where many others fit as well
 */
public record FittedParameter(FreeParameter free, double best, Profile profile) {
    /** An interval whose ends are further apart than this factor is no measurement. */
    private static final double WIDEST = 10;

    /** The value with its 95% profile interval. Where the data do not determine it, there is no value. */
    public Measure measure() {
        List<Profile.Allowed> ranges = profile.ranges();
        double from = ranges.get(0).from();
        double to = ranges.get(ranges.size() - 1).to();
        double lower = from > 0 || free.lower() == 0 ? free.value(from) : Double.NaN;
        double upper = to < 1 ? free.value(to) : Double.NaN;
        if (ranges.size() == 1 && upper < WIDEST * lower) {
            return Measure.of(best, lower, upper);
        }
        String allowed = ranges.stream()
                .map(range -> text(free.value(range.from())) + " to " + text(free.value(range.to())))
                .collect(Collectors.joining(", or from "));
        String bound = Double.isNaN(lower + upper) ? ", which reaches a bound of the search" : "";
        return Measure.of(Double.NaN, lower, upper)
                .noting("not determined; the data allow any value from " + allowed + bound);
    }

    private String text(double value) {
        return value == 0 ? "0" : String.format(Locale.ROOT, free.parameter().isCount() ? "%.0f" : "%.2g", value);
    }
}
