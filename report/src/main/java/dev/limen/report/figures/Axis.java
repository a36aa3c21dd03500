package dev.limen.report.figures;

import java.util.List;

/** An axis of a plot. A category is at the position of its index. */
public record Axis(String label, Spacing scale, List<String> categories) {
    /** How positions are laid out and marked. */
    public enum Spacing {
        LINEAR,
        FROM_ZERO,
        WHOLE_NUMBERS,
        LOGARITHMIC,
        CATEGORIES,
        ORDERED
    }

    public static Axis linear(String label) {
        return new Axis(label, Spacing.LINEAR, List.of());
    }

    public static Axis fromZero(String label) {
        return new Axis(label, Spacing.FROM_ZERO, List.of());
    }

    public static Axis wholeNumbers(String label) {
        return new Axis(label, Spacing.WHOLE_NUMBERS, List.of());
    }

    /** For ratios. If any position is 0 or less, the axis is linear, so that the point is still drawn. */
    public static Axis logarithmic(String label) {
        return new Axis(label, Spacing.LOGARITHMIC, List.of());
    }

    /** Categories that follow one another, such as pre and post, so that lines join their points. */
    public static Axis ordered(String label, List<String> names) {
        return new Axis(label, Spacing.ORDERED, List.copyOf(names));
    }

    public static Axis categories(String label, List<String> names) {
        return new Axis(label, Spacing.CATEGORIES, List.copyOf(names));
    }
}
