package dev.limen.fit.snobfit;

import dev.limen.fit.snobfit.Snobfit.Value;
import java.util.ArrayList;
import java.util.List;

/** A point that has been evaluated, once or more, and what is known of the function there. */
final class Site {
    /** The root of the machine's precision, which replaces an uncertainty of zero. */
    private static final double ROUNDING = 0x1p-26;

    /** A failed site's substitute value lies above the highest nearby value by this share of their range. */
    private static final double STAND_IN = 1e-3;

    private final Coordinates point;
    private final List<Value> measured = new ArrayList<>();
    private Value estimate = new Value(Double.NaN, ROUNDING);

    Site(Coordinates point) {
        this.point = point;
    }

    Coordinates point() {
        return point;
    }

    double value() {
        return estimate.value();
    }

    double uncertainty() {
        return estimate.uncertainty();
    }

    /** Whether no evaluation here has given a value. */
    boolean failed() {
        return measured.isEmpty();
    }

    /** Repeats are averaged, and their scatter adds to their uncertainty. */
    void add(Value value) {
        if (!Double.isFinite(value.value())) {
            return;
        }
        measured.add(value);
        double mean = 0;
        for (Value each : measured) {
            mean += each.value() / measured.size();
        }
        double spread = 0;
        for (Value each : measured) {
            double uncertainty = each.uncertainty() > 0 ? each.uncertainty() : ROUNDING;
            spread = StrictMath.hypot(spread, StrictMath.hypot(each.value() - mean, uncertainty));
        }
        estimate = new Value(mean, Math.min(Double.MAX_VALUE, spread / StrictMath.sqrt(measured.size())));
    }

    /**
     * Gives a failed site a value just above the highest of some that did not fail, so that the fits lead away from the
     * region that fails.
     */
    void standIn(List<Site> others) {
        double lowest = Double.POSITIVE_INFINITY;
        Site highest = others.get(0);
        for (Site other : others) {
            lowest = Math.min(lowest, other.value());
            highest = other.value() > highest.value() ? other : highest;
        }
        double above = highest.value() + (STAND_IN * highest.value() - STAND_IN * lowest);
        estimate = new Value(Math.min(Double.MAX_VALUE, above), highest.uncertainty());
    }
}
