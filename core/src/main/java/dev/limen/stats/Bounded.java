package dev.limen.stats;

import java.util.Collection;

/** A measurement, or a bound where the data give no more than that. */
public record Bounded(double value, Bound bound) {
    /** A measurement that is not a bound. */
    public static Bounded measured(double value) {
        return new Bounded(value, Bound.NONE);
    }

    /** The kind of bound that the mean of some values is. The mean is a bound if any of them is. */
    public static Bound ofMean(Collection<Bounded> values) {
        return values.stream().map(Bounded::bound).reduce(Bound.NONE, Bound::plus);
    }

    public static int countBounds(Collection<Bounded> values) {
        return (int) values.stream().filter(Bounded::isBound).count();
    }

    /**
     * The numbers, with each bound at its level.
     *
     * @hidden
     */
    public static double[] numbers(Collection<Bounded> values) {
        return values.stream().mapToDouble(Bounded::value).toArray();
    }

    public boolean isBound() {
        return bound != Bound.NONE;
    }

    public Bounded minus(Bounded other) {
        return new Bounded(value - other.value, bound.plus(other.bound.negated()));
    }

    public Bounded negated() {
        return new Bounded(-value, bound.negated());
    }
}
