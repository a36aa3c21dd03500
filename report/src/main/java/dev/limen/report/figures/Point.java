package dev.limen.report.figures;

import dev.limen.stats.Estimate;

/** A plotted value with the ends of its error bar. A value or an end that is not finite is left out. */
public record Point(double x, double y, double lower, double upper) {
    /** With no error bar. */
    public static Point at(double x, double y) {
        return new Point(x, y, y, y);
    }

    /** With a bar of one standard error each way. */
    public static Point at(double x, Estimate y) {
        return new Point(x, y.value(), y.value() - y.se(), y.value() + y.se());
    }
}
