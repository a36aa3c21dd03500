package dev.limen.fit.snobfit;

import java.util.List;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.SingularValueDecomposition;

/**
 * A plane through a site, fitted to its neighbours, with an error that grows as the square of the distance.
 *
 * @param error the fit's error for a value as uncertain as the site's, at no distance
 * @param step where the plane plus its error is lowest in the region, on the grid
 * @param local whether the site is clearly lower than all its neighbours
 */
record LinearFit(Site site, Coordinates gradient, double error, Box region, Coordinates step, boolean local) {
    /**
     * Singular values are raised to this share of the largest, so that a poorly sampled direction does not get a steep
     * slope.
     */
    private static final double CONDITION = 1e-4;

    /** By how much of their range a local site is lower than its neighbours. */
    private static final double CLEARLY = 0.2;

    static LinearFit of(Site site, List<Site> neighbours, Lattice grid) {
        Coordinates x = site.point();
        int n = x.dimensions();
        double resolution = grid.resolution();
        double[][] offsets = new double[neighbours.size()][n];
        double[] rises = new double[neighbours.size()];
        double[] radii = new double[n];
        double lowest = Double.POSITIVE_INFINITY;
        double highest = Double.NEGATIVE_INFINITY;
        for (int k = 0; k < rises.length; k++) {
            Site other = neighbours.get(k);
            // The paper's Q over the site's own uncertainty, a factor that cancels.
            double expectedError = other.point().squaredDistance(x) / (resolution * resolution)
                    + Math.max(1e-100, other.uncertainty() / site.uncertainty());
            for (int i = 0; i < n; i++) {
                double offset = other.point().get(i) - x.get(i);
                offsets[k][i] = offset / expectedError;
                radii[i] = Math.max(radii[i], Math.abs(offset) / 2);
            }
            rises[k] = (other.value() - site.value()) / expectedError;
            lowest = Math.min(lowest, other.value());
            highest = Math.max(highest, other.value());
        }
        RealMatrix design = new Array2DRowRealMatrix(offsets, false);
        double[] slopes = solve(design, rises);
        double error = residual(design.operate(slopes), rises);
        Box region = Box.around(x, new Coordinates(n, i -> Math.max(radii[i], resolution)));
        Coordinates step = grid.round(new Coordinates(n, i -> {
            // With zero error the step is infinite, and stops at the region's edge. If the slope is also 0, there is no
            // step.
            double move = -slopes[i] * resolution * resolution / (2 * error);
            return region.clamp(i, x.get(i) + (Double.isNaN(move) ? 0 : move));
        }));
        boolean local = site.value() < lowest - CLEARLY * (highest - lowest);
        return new LinearFit(site, Coordinates.of(slopes), error, region, step, local);
    }

    /** A cautious guess at the value of a point: the plane plus its error. */
    double predict(Coordinates point, Lattice grid) {
        double value = site.value();
        for (int i = 0; i < point.dimensions(); i++) {
            value += gradient.get(i) * (point.get(i) - site.point().get(i));
        }
        return value + error * (point.squaredDistance(site.point()) / (grid.resolution() * grid.resolution()) + 1);
    }

    private static double[] solve(RealMatrix design, double[] rises) {
        SingularValueDecomposition svd = new SingularValueDecomposition(design);
        double[] singular = svd.getSingularValues();
        double[] rotated = svd.getU().preMultiply(rises);
        for (int i = 0; i < rotated.length; i++) {
            rotated[i] = singular[0] > 0 ? rotated[i] / Math.max(singular[i], CONDITION * singular[0]) : 0;
        }
        return svd.getV().operate(rotated);
    }

    private static double residual(double[] fitted, double[] rises) {
        double squares = 0;
        for (int k = 0; k < rises.length; k++) {
            squares += (fitted[k] - rises[k]) * (fitted[k] - rises[k]);
        }
        return StrictMath.sqrt(squares / Neighbours.SPARE);
    }
}
