package dev.limen.training.curves;

/** How the distance to the asymptote shrinks. Both forms are exp(-rate x), on different clocks x. */
public enum CurveForm {
    /** exp(-rate (t - t0)). The rate is per unit of time. */
    EXPONENTIAL("exponential"),
    /** (1 + (t - t0) / step)^-rate, where step is the usual spacing of sessions. The rate has no unit. */
    POWER("power");

    private final String label;

    CurveForm(String label) {
        this.label = label;
    }

    public String label() {
        return label;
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
