package dev.limen.stats;

import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;

/**
 * A measurement with its 95% interval. Where the data give no value or no limit, that part is empty and the note says
 * why.
 */
public record Measure(OptionalDouble value, OptionalDouble lower, OptionalDouble upper, String note) {
    /** The share of the distribution beyond each end of an interval. */
    public static final double TAIL = 0.025;

    /** A value with its limits. Any part that is not finite is left empty. */
    public static Measure of(double value, double lower, double upper) {
        return new Measure(finite(value), finite(lower), finite(upper), "");
    }

    /** No value and no limits, with the reason as the note. */
    public static Measure missing(String reason) {
        return of(Double.NaN, Double.NaN, Double.NaN).noting(reason);
    }

    /** A value that has no interval. */
    public static Measure bare(double value, String reason) {
        return of(value, Double.NaN, Double.NaN).noting(reason);
    }

    /** With a further remark, if it is not empty. */
    public Measure noting(String remark) {
        return new Measure(
                value, lower, upper, note.isEmpty() || remark.isEmpty() ? note + remark : note + "; " + remark);
    }

    /** A copy without the lower limit if {@code below} is true, and without the upper if {@code above} is. */
    public Measure opened(boolean below, boolean above) {
        return new Measure(value, below ? OptionalDouble.empty() : lower, above ? OptionalDouble.empty() : upper, note);
    }

    /** With another value, which is left empty if it is not finite. */
    public Measure withValue(double number) {
        return new Measure(finite(number), lower, upper, note);
    }

    /** With another value, and limits that reach at least as far. */
    public Measure widenedTo(double number) {
        return of(number, Math.min(number, lower.orElse(Double.NaN)), Math.max(number, upper.orElse(Double.NaN)))
                .noting(note);
    }

    /** With the limits alone. */
    public Measure withoutValue() {
        return withValue(Double.NaN);
    }

    /** The value and limits multiplied by a factor above 0, as for a change of unit. */
    public Measure times(double factor) {
        return map(number -> factor * number);
    }

    /** The value and limits passed through a function, which must be monotonic for numbers above 0. */
    public Measure map(DoubleUnaryOperator function) {
        double low = function.applyAsDouble(lower.orElse(Double.NaN));
        double high = function.applyAsDouble(upper.orElse(Double.NaN));
        boolean falls = function.applyAsDouble(1) > function.applyAsDouble(2);
        return of(function.applyAsDouble(value.orElse(Double.NaN)), falls ? high : low, falls ? low : high)
                .noting(note);
    }

    /** Whether the whole interval lies above a number. */
    public boolean isAbove(double number) {
        return lower.isPresent() && lower.getAsDouble() > number;
    }

    /** Whether the whole interval lies below a number. */
    public boolean isBelow(double number) {
        return upper.isPresent() && upper.getAsDouble() < number;
    }

    /** Whether the whole interval lies to one side of a number: a two-sided test of it at 0.05. */
    public boolean excludes(double number) {
        return isAbove(number) || isBelow(number);
    }

    private static OptionalDouble finite(double number) {
        return Double.isFinite(number) ? OptionalDouble.of(number) : OptionalDouble.empty();
    }
}
