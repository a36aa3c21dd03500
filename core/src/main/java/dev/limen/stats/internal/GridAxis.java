package dev.limen.stats.internal;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import org.hipparchus.util.FastMath;

/**
 * One parameter of a {@link GridPosterior}: its prior, and the cells that its range is cut into. The cells are narrow
 * near a centre and widen away from it, as the hyperbolic sine does, so that a few dozen resolve a sharp peak and still
 * reach both ends of the range. Immutable.
 */
public final class GridAxis {
    /** The width of the central cells, in SDs of the posterior, while the peak is still being sought. */
    private static final double ROUGH = 0.6;

    private final double least;
    private final double most;
    private final DoubleUnaryOperator density;
    private final double finalStep;
    private final double centre;
    private final double unit;
    final double[] edges;
    final double[] nodes;

    /** The prior probability of each cell. */
    final double[] priors;

    private GridAxis(
            double least,
            double most,
            DoubleUnaryOperator density,
            double finalStep,
            double centre,
            double spread,
            double step) {
        this.least = least;
        this.most = most;
        this.density = density;
        this.finalStep = finalStep;
        this.centre = centre;
        unit = Math.max(spread, 1e-6 * (most - least));
        double from = least == most ? 0 : FastMath.asinh((least - centre) / unit);
        double span = least == most ? 0 : FastMath.asinh((most - centre) / unit) - from;
        int size = Math.max(1, (int) Math.ceil(span / step));
        edges = new double[size + 1];
        nodes = new double[size];
        priors = new double[size];
        Arrays.setAll(
                edges, n -> Math.max(least, Math.min(most, centre + unit * FastMath.sinh(from + span * n / size))));
        Arrays.setAll(nodes, n -> centre + unit * FastMath.sinh(from + span * (n + 0.5) / size));
        Arrays.setAll(priors, n -> size == 1 ? 1 : density.applyAsDouble(nodes[n]) * (edges[n + 1] - edges[n]));
        double total = 0;
        for (double prior : priors) {
            total += prior;
        }
        for (int n = 0; n < size; n++) {
            priors[n] /= total;
        }
    }

    /** With a prior density that need not be normalised. */
    public static GridAxis of(double least, double most, DoubleUnaryOperator density) {
        return new GridAxis(least, most, density, ROUGH, (least + most) / 2, (most - least) / 4, ROUGH);
    }

    /** A parameter that is known. */
    public static GridAxis fixed(double value) {
        return of(value, value, x -> 1);
    }

    /**
     * With a prior that is flat between two values and falls off beyond them as Student's t with 4 degrees of freedom.
     * Its heavy tails let the data override it. The range goes on for {@code reach} times the scale at each end.
     */
    public static GridAxis tapered(double from, double to, double scale, double reach) {
        return of(from - reach * scale, to + reach * scale, x -> tail(Math.max(0, Math.max(from - x, x - to)) / scale))
                .around((from + to) / 2, (to - from) / 4 + scale / 2);
    }

    /** The density of Student's t with 4 degrees of freedom, relative to its peak. */
    public static double tail(double t) {
        double base = 1 + t * t / 4;
        return 1 / (base * base * Math.sqrt(base));
    }

    /** With the final grid's central cells this many SDs wide. At 0.2, a 95% interval is about 1% too wide. */
    public GridAxis resolvedTo(double step) {
        return new GridAxis(least, most, density, step, centre, unit, ROUGH);
    }

    /** A rough grid about a guess at the posterior's centre and SD. */
    public GridAxis around(double centre, double spread) {
        return new GridAxis(least, most, density, finalStep, centre, spread, ROUGH);
    }

    GridAxis refined(Marginal found, boolean isFinal) {
        return new GridAxis(
                least, most, density, finalStep, found.median(), found.spread(), isFinal ? finalStep : ROUGH);
    }

    public int size() {
        return nodes.length;
    }

    public double node(int index) {
        return nodes[index];
    }

    /** The value that lies a share of the way through a cell. */
    double within(int cell, double share) {
        return edges[cell] + share * (edges[cell + 1] - edges[cell]);
    }
}
