package dev.limen.training.curves;

import dev.limen.InvalidInputException;
import dev.limen.stats.Bound;
import dev.limen.stats.Bounded;

/**
 * One person's result in one session, on the scale of analysis.
 *
 * @param se the value's standard error, or NaN where that is unknown
 */
public record SessionPoint(double time, Bounded value, double se) {
    public SessionPoint {
        if (!Double.isFinite(time) || se < 0 || (!value.isBound() && !Double.isFinite(value.value()))) {
            throw new InvalidInputException("a session needs a finite time and value and a standard error of 0 or more,"
                    + " not " + time + ", " + value.value() + " and " + se);
        }
    }

    /** Whether it rules anything out. */
    boolean informs() {
        return value.bound() != Bound.EITHER_WAY && Double.isFinite(value.value()) && !Double.isInfinite(se);
    }
}
