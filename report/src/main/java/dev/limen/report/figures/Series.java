package dev.limen.report.figures;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Points that belong together. Series of one name look alike in every panel of a plot; one with no name has no key. */
public record Series(String name, List<Point> points, Role role) {
    /** What a series is to the reader. */
    public enum Role {
        /** Coloured, with markers. */
        PLAIN,
        /** Black, with markers: a mean of the others, or the data that they predict. */
        MAIN,
        /** Coloured markers with no line, however many there are. */
        MARKS,
        /** A dashed grey line to compare against. */
        REFERENCE
    }

    /** The points numbered {@code first} to {@code last}. */
    public static Series of(String name, int first, int last, IntFunction<Point> point) {
        return new Series(
                name, IntStream.rangeClosed(first, last).mapToObj(point).toList(), Role.PLAIN);
    }

    /** A reference line across the whole panel. */
    public static Series level(String name, double y) {
        return new Series(name, List.of(Point.at(Double.NaN, y)), Role.REFERENCE);
    }

    public Series as(Role value) {
        return new Series(name, points, value);
    }
}
