package dev.limen.report.figures;

import dev.limen.internal.Grouping;
import dev.limen.stats.Bound;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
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
        /** Black markers with no line: the data that the others are fitted to. */
        DATA,
        /** A coloured line with no markers: a function. */
        LINE,
        /** A thin, pale line behind the series of its name, or a grey one if there is none. It has no key. */
        FAINT,
        /** A dashed grey line to compare against. */
        REFERENCE;

        boolean isColoured() {
            return this == PLAIN || this == MARKS || this == LINE;
        }

        boolean isJoined(Axis x) {
            return this == REFERENCE || (this != MARKS && this != DATA && x.scale() != Axis.Spacing.CATEGORIES);
        }

        boolean hasMarkers() {
            return this != LINE && this != REFERENCE && this != FAINT;
        }
    }

    /** A point for each of some things. */
    public static <T> Series of(String name, Collection<T> things, Function<T, Point> point) {
        return new Series(name, things.stream().map(point).toList(), Role.PLAIN);
    }

    /** The same, with a series for each name that the things have. */
    public static <T> List<Series> byName(Collection<T> things, Function<T, String> name, Function<T, Point> point) {
        return Grouping.by(things, name).entrySet().stream()
                .map(own -> of(own.getKey(), own.getValue(), point))
                .toList();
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

    /** The line on which y equals x. A plot that has it has square panels, with one range on both axes. */
    public static Series identity(String name) {
        return level(name, Double.NaN);
    }

    boolean isIdentity() {
        return role == Role.REFERENCE && points.equals(identity(name).points());
    }

    public boolean hasBounds() {
        return points.stream().anyMatch(point -> point.bound().plus(point.xBound()) != Bound.NONE);
    }

    public Series as(Role value) {
        return new Series(name, points, value);
    }
}
