package dev.limen.stats.internal;

import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.hipparchus.analysis.solvers.BrentSolver;

/**
 * Steffen's piecewise cubic, which never overshoots its knots. A piece depends only on the knots beside it, so a knot's
 * value, which may cost a whole simulation, is asked for only when it is needed, and only once.
 */
public final class MonotoneCurve {
    private final double[] xs;
    private final double[] ys;
    private final IntToDoubleFunction values;

    /** Knots 0 to {@code last}, at least three, in rising order of position. */
    public MonotoneCurve(int last, IntToDoubleFunction positions, IntToDoubleFunction values) {
        xs = IntStream.rangeClosed(0, last).mapToDouble(positions).toArray();
        ys = new double[xs.length];
        Arrays.fill(ys, Double.NaN);
        this.values = values;
    }

    /** The curve at x. It is constant beyond the last knot. */
    public synchronized double valueAt(double x) {
        for (int k = 0; k + 1 < xs.length; k++) {
            if (x < xs[k + 1]) {
                return piece(k, (x - xs[k]) / (xs[k + 1] - xs[k]));
            }
        }
        return y(xs.length - 1);
    }

    /**
     * Where the curve rises to a value, if it does; the first position if it starts there or above. The search sets
     * out from a knot, so that those far below it are not asked for.
     */
    public synchronized OptionalDouble reaching(double value, int fromKnot) {
        int k = knotBefore(value, fromKnot);
        if (k < 0 || k == xs.length - 1) {
            return k < 0 ? OptionalDouble.of(xs[0]) : OptionalDouble.empty();
        }
        double along = new BrentSolver(1e-12, 1e-12).solve(200, t -> piece(k, t) - value, 0, 1);
        return OptionalDouble.of(xs[k] + along * (xs[k + 1] - xs[k]));
    }

    /** The knot before that place: -1 if the curve starts at the value or above, and the last if it never gets there. */
    public synchronized int knotBefore(double value, int fromKnot) {
        int k = Math.max(0, Math.min(fromKnot, xs.length - 1));
        while (k >= 0 && y(k) >= value) {
            k--;
        }
        while (k >= 0 && k + 1 < xs.length && y(k + 1) < value) {
            k++;
        }
        return k;
    }

    /** The Hermite cubic from knot k (t = 0) to the next (t = 1). */
    private double piece(int k, double t) {
        double width = xs[k + 1] - xs[k];
        double rise = y(k + 1) - y(k);
        double bend = (1 - t) * (width * slope(k) - rise) - t * (width * slope(k + 1) - rise);
        return (1 - t) * y(k) + t * y(k + 1) + t * (1 - t) * bend;
    }

    /** The slope of the parabola through three knots, limited to keep the pieces monotone. */
    private double slope(int k) {
        int middle = Math.max(1, Math.min(xs.length - 2, k));
        double before = secant(middle - 1);
        double after = secant(middle);
        double curvature = (after - before) / (xs[middle + 1] - xs[middle - 1]);
        double parabola = before + curvature * (2 * xs[k] - xs[middle - 1] - xs[middle]);
        double left = k > middle ? after : before;
        double right = k < middle ? before : after;
        if (left * right <= 0 || parabola * left <= 0) {
            return 0;
        }
        return Math.copySign(Math.min(Math.abs(parabola), 2 * Math.min(Math.abs(left), Math.abs(right))), left);
    }

    private double secant(int k) {
        return (y(k + 1) - y(k)) / (xs[k + 1] - xs[k]);
    }

    private double y(int k) {
        if (Double.isNaN(ys[k])) {
            ys[k] = values.applyAsDouble(k);
        }
        return ys[k];
    }
}
