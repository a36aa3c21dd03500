package dev.limen.vision.faces;

/** A cubic B-spline steered by evenly spaced values, and level beyond them. */
final class Spline {
    private final double start;
    private final double step;
    private final double[] values;

    Spline(double start, double step, double... values) {
        this.start = start;
        this.step = step;
        this.values = values.clone();
    }

    double at(double position) {
        double place = (position - start) / step;
        int knot = (int) Math.floor(place);
        double t = place - knot;
        double s = 1 - t;
        return (value(knot - 1) * s * s * s
                        + value(knot) * innerWeight(t)
                        + value(knot + 1) * innerWeight(s)
                        + value(knot + 2) * t * t * t)
                / 6;
    }

    private static double innerWeight(double t) {
        return 4 + t * t * (3 * t - 6);
    }

    private double value(int knot) {
        return values[Math.max(0, Math.min(values.length - 1, knot))];
    }
}
