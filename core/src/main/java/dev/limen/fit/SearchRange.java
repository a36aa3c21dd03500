package dev.limen.fit;

import dev.limen.stats.Measure;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** The values of a count or a rate, as positions from 0 to 1 on the scale of a {@link SimulationFit}'s search. */
public record SearchRange(double lower, double upper, boolean isCount) {
    /** An interval whose ends are further apart than this factor is no measurement. */
    private static final double WIDEST = 10;

    /** The value at a position between the lower bound (0) and the upper (1). */
    public double value(double position) {
        if (position <= 0 || position >= 1) {
            return position <= 0 ? lower : upper;
        }
        double squares = StrictMath.exp(scaled(lower) + position * (scaled(upper) - scaled(lower)));
        return within(Math.sqrt(Math.max(0, squares - knee() * knee())));
    }

    /** The position of a value, or of the bound that it lies beyond. */
    public double position(double value) {
        return (scaled(within(value)) - scaled(lower)) / (scaled(upper) - scaled(lower));
    }

    private double within(double value) {
        return Math.max(lower, Math.min(upper, value));
    }

    /**
     * The scale of the search: logarithmic above the knee and quadratic below it, like the decay's effect on
     * thresholds. On a scale where that effect starts flat, the emulator would dip below 0 and report a false decay.
     */
    private double scaled(double value) {
        return StrictMath.log(value * value + knee() * knee());
    }

    private double knee() {
        return isCount ? 20 : 0.003;
    }

    /** The best value with its 95% profile interval. Where the data do not determine it, there is no value. */
    public Measure measure(double best, Profile profile) {
        List<Profile.Allowed> ranges = profile.ranges();
        double from = ranges.get(0).from();
        double to = ranges.get(ranges.size() - 1).to();
        double least = from > 0 || lower == 0 ? value(from) : Double.NaN;
        double most = to < 1 ? value(to) : Double.NaN;
        if (ranges.size() == 1 && most < WIDEST * least) {
            return Measure.of(best, least, most);
        }
        String allowed = ranges.stream()
                .map(range -> text(value(range.from())) + " to " + text(value(range.to())))
                .collect(Collectors.joining(", or from "));
        String bound = Double.isNaN(least + most) ? ", which reaches a bound of the search" : "";
        return Measure.of(Double.NaN, least, most)
                .noting("not determined; the data allow any value from " + allowed + bound);
    }

    private String text(double value) {
        return value == 0 ? "0" : String.format(Locale.ROOT, isCount ? "%.0f" : "%.2g", value);
    }
}
