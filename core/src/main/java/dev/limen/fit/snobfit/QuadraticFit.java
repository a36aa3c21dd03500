package dev.limen.fit.snobfit;

import java.util.List;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.RealVector;
import org.hipparchus.linear.SingularValueDecomposition;

/** A full quadratic through the best site: the region that its data span, and where in that it is lowest. */
record QuadraticFit(Box region, Coordinates step) {
    /** Fits the nearest sites, twice as many as there are coefficients. */
    static QuadraticFit of(Site best, List<Site> sites, double resolution) {
        Coordinates x = best.point();
        int n = x.dimensions();
        List<Site> others = Neighbours.nearestFirst(best, sites);
        List<Site> near = others.subList(0, Math.min(n * (n + 3), others.size()));
        Coordinates radii = new Coordinates(
                n,
                i -> near.stream()
                        .mapToDouble(site -> Math.abs(site.point().get(i) - x.get(i)))
                        .reduce(resolution, Math::max));
        // One unit for all axes keeps linear and square terms alike in size however close the sites are.
        double unit = radii.separation(new Coordinates(n, i -> 0));
        double[][] offsets = near.stream()
                .map(site -> new Coordinates(n, i -> (site.point().get(i) - x.get(i)) / unit).toArray())
                .toArray(double[][]::new);
        double[] rises =
                near.stream().mapToDouble(site -> site.value() - best.value()).toArray();
        Box region = Box.around(x, radii);
        Box moves = new Box(
                new Coordinates(n, i -> (region.lower().get(i) - x.get(i)) / unit),
                new Coordinates(n, i -> (region.upper().get(i) - x.get(i)) / unit));
        Coordinates move = fit(offsets, rises).minimise(moves);
        return new QuadraticFit(region, new Coordinates(n, i -> region.clamp(i, x.get(i) + unit * move.get(i))));
    }

    private static Quadratic fit(double[][] offsets, double[] rises) {
        int n = offsets[0].length;
        double[] weights = weights(offsets);
        double[][] design = new double[offsets.length][n * (n + 3) / 2];
        RealVector weighted = new ArrayRealVector(rises.length);
        for (int k = 0; k < offsets.length; k++) {
            double[] s = offsets[k];
            int column = n;
            for (int i = 0; i < n; i++) {
                design[k][i] = weights[k] * s[i];
                for (int j = 0; j <= i; j++) {
                    design[k][column++] = weights[k] * s[i] * s[j] * (i == j ? 0.5 : 1);
                }
            }
            weighted.setEntry(k, weights[k] * rises[k]);
        }
        // While the sites are too few to fix the coefficients, this gives those of least norm.
        RealVector coefficients = new SingularValueDecomposition(new Array2DRowRealMatrix(design, false))
                .getSolver()
                .solve(weighted);
        RealMatrix hessian = new Array2DRowRealMatrix(n, n);
        int column = n;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j <= i; j++) {
                hessian.setEntry(i, j, coefficients.getEntry(column));
                hessian.setEntry(j, i, coefficients.getEntry(column++));
            }
        }
        return new Quadratic(coefficients.getSubVector(0, n), hessian);
    }

    /**
     * A quadratic's error grows as the cube of the distance. Distance is measured relative to the scatter of the
     * offsets, so that the fit is affine invariant. It is the length of the offset's row of left singular vectors.
     */
    private static double[] weights(double[][] offsets) {
        SingularValueDecomposition svd = new SingularValueDecomposition(new Array2DRowRealMatrix(offsets, false));
        int rank = svd.getRank();
        double[] weights = new double[offsets.length];
        for (int k = 0; k < weights.length; k++) {
            double distance = svd.getU().getRowVector(k).getSubVector(0, rank).getNorm();
            // A site that is almost at the best point gives no information about the shape.
            weights[k] = distance > 1e-12 ? 1 / (distance * distance * distance) : 0;
        }
        return weights;
    }
}
