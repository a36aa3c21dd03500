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
        CATEGORIES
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

    /** For positions above 0 that span a factor of 5 or more. */
    public static Axis logarithmic(String label) {
        return new Axis(label, Spacing.LOGARITHMIC, List.of());
    }

    public static Axis categories(String label, List<String> names) {
        return new Axis(label, Spacing.CATEGORIES, List.copyOf(names));
    }
}
