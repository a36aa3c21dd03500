package dev.limen.report.figures;

import dev.limen.stats.Bound;
import dev.limen.stats.Bounded;
import dev.limen.stats.Estimate;
import dev.limen.stats.Measure;

/** A plotted value with the ends of its error bar. Without a value, only the bar is drawn. A bound has an arrow. */
public record Point(double x, double y, double lower, double upper, Bound bound, Bound xBound) {
    public Point(double x, double y, double lower, double upper) {
        this(x, y, lower, upper, Bound.NONE, Bound.NONE);
    }

    /** One measurement against another, either of which may be a bound. */
    public static Point at(Bounded x, Bounded y) {
        return new Point(x.value(), y.value(), y.value(), y.value(), y.bound(), x.bound());
    }

    /** With a bar of one standard error, if that is not NaN, on each side that has no arrow. */
    public static Point at(double x, Bounded y, double se) {
        Bound bound = y.bound();
        return new Point(
                x,
                y.value(),
                y.value() - (bound.mayBeLower() ? 0 : se),
                y.value() + (bound.mayBeHigher() ? 0 : se),
                bound,
                Bound.NONE);
    }

    public Point movedTo(double position) {
        return new Point(position, y, lower, upper, bound, xBound);
    }

    /** With no error bar. */
    public static Point at(double x, double y) {
        return new Point(x, y, y, y);
    }

    /** With a bar of one standard error each way. */
    public static Point at(double x, Estimate y) {
        return new Point(x, y.value(), y.value() - y.se(), y.value() + y.se());
    }

    /** With its interval as the bar. Where only one limit is known, the bar runs off the other way. */
    public static Point at(double x, Measure y) {
        boolean bounded = y.lower().isPresent() || y.upper().isPresent();
        return new Point(
                x,
                y.value().orElse(Double.NaN),
                y.lower().orElse(bounded ? Double.NEGATIVE_INFINITY : Double.NaN),
                y.upper().orElse(bounded ? Double.POSITIVE_INFINITY : Double.NaN));
    }
}
