package dev.limen.fit.snobfit;

import java.util.stream.IntStream;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.EigenDecompositionSymmetric;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.RealVector;

/** The function g's + s'Hs/2, which need not be convex. */
final class Quadratic {
    private static final int MAX_SWEEPS = 50;
    private static final double TOLERANCE = 1e-12;

    private final RealVector gradient;
    private final RealMatrix hessian;

    Quadratic(RealVector gradient, RealMatrix hessian) {
        // The minimum does not depend on the scale. Coefficients that overflowed say nothing, and count as flat.
        double scale = Math.max(gradient.getLInfNorm(), hessian.getNorm1());
        boolean usable = scale >= Double.MIN_NORMAL && Double.isFinite(scale);
        int n = gradient.getDimension();
        this.gradient = usable ? gradient.mapDivide(scale) : new ArrayRealVector(n);
        this.hessian = usable ? hessian.scalarMultiply(1 / scale) : hessian.createMatrix(n, n);
    }

    /**
     * A local minimum in a box that holds the origin. Searches along the axes settle which bounds hold. Searches along
     * the principal axes of the other coordinates then amount to a Newton step, or lead off a saddle.
     */
    Coordinates minimise(Box box) {
        int n = gradient.getDimension();
        RealVector s = new ArrayRealVector(n);
        for (int sweep = 0; sweep < MAX_SWEEPS; sweep++) {
            double before = at(s);
            for (int i = 0; i < n; i++) {
                RealVector axis = new ArrayRealVector(n);
                axis.setEntry(i, 1);
                s = search(s, axis, box);
            }
            s = searchFace(s, box);
            if (before - at(s) <= TOLERANCE * Math.abs(before)) {
                break;
            }
        }
        return Coordinates.of(s.toArray());
    }

    private double at(RealVector s) {
        return gradient.dotProduct(s) + hessian.operate(s).dotProduct(s) / 2;
    }

    private RealVector searchFace(RealVector from, Box box) {
        int[] free = IntStream.range(0, from.getDimension())
                .filter(i -> from.getEntry(i) > box.lower().get(i) + TOLERANCE
                        && from.getEntry(i) < box.upper().get(i) - TOLERANCE)
                .toArray();
        if (free.length < 2) {
            return from;
        }
        EigenDecompositionSymmetric principal = new EigenDecompositionSymmetric(hessian.getSubMatrix(free, free));
        RealVector s = from;
        for (int k = 0; k < free.length; k++) {
            RealVector within = principal.getEigenvector(k);
            RealVector direction = new ArrayRealVector(from.getDimension());
            for (int i = 0; i < free.length; i++) {
                direction.setEntry(free[i], within.getEntry(i));
            }
            s = search(s, direction, box);
        }
        return s;
    }

    /** The lowest point in the box of a line. */
    private RealVector search(RealVector from, RealVector direction, Box box) {
        double back = Double.NEGATIVE_INFINITY;
        double forth = Double.POSITIVE_INFINITY;
        for (int i = 0; i < from.getDimension(); i++) {
            if (direction.getEntry(i) != 0) {
                double toLower = (box.lower().get(i) - from.getEntry(i)) / direction.getEntry(i);
                double toUpper = (box.upper().get(i) - from.getEntry(i)) / direction.getEntry(i);
                back = Math.max(back, Math.min(toLower, toUpper));
                forth = Math.min(forth, Math.max(toLower, toUpper));
            }
        }
        double slope = gradient.add(hessian.operate(from)).dotProduct(direction);
        double curvature = hessian.operate(direction).dotProduct(direction);
        double length;
        if (curvature > 0) {
            length = Math.max(back, Math.min(forth, -slope / curvature));
        } else {
            length = change(back, slope, curvature) < change(forth, slope, curvature) ? back : forth;
        }
        if (!(change(length, slope, curvature) < 0)) {
            return from;
        }
        Coordinates to = new Coordinates(
                from.getDimension(), i -> box.clamp(i, from.getEntry(i) + length * direction.getEntry(i)));
        return new ArrayRealVector(to.toArray(), false);
    }

    private static double change(double length, double slope, double curvature) {
        return length * (slope + length * curvature / 2);
    }
}
