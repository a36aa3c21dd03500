package dev.limen.training.curves;

import java.util.Locale;

/** How the distance to the asymptote shrinks. Both forms are exp(-rate x), on different clocks x. */
public enum CurveForm {
    /** exp(-rate (t - t0)). The rate is per unit of time. */
    EXPONENTIAL,
    /** (1 + (t - t0) / step)^-rate, where step is the usual spacing of sessions. The rate has no unit. */
    POWER;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** This form's clock, some steps after the first session. */
    double clock(double steps) {
        return this == POWER ? StrictMath.log1p(steps) : steps;
    }

    /** The inverse of {@link #clock}. */
    double steps(double clock) {
        return this == POWER ? StrictMath.expm1(clock) : clock;
    }
}
