package dev.limen.fit;

import java.util.function.UnaryOperator;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.LUDecomposition;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.RealVector;

/**
 * Least squares within a box, for a function that is a simulation: costly, and not smooth at small scales. The
 * Jacobian comes from wide differences, once, and Broyden's rule keeps it current, so that a step costs one evaluation
 * and a solution is a cheap start for a nearby problem. Parameters should be scaled so that 1 is a large change.
 */
public final class SecantFit {
    private static final double DIFFERENCE = 0.15;
    private static final double LONGEST_STEP = 1;
    private static final double LEAST_DAMPING = 1e-7;

    private final double bound;
    private final RealVector point;
    private final RealVector value;
    private final RealMatrix jacobian;

    private SecantFit(double bound, RealVector point, RealVector value, RealMatrix jacobian) {
        this.bound = bound;
        this.point = point;
        this.value = value;
        this.jacobian = jacobian;
    }

    /** Starts at a point. Every parameter will stay between {@code -bound} and {@code bound}. */
    public static SecantFit at(double[] start, double bound, UnaryOperator<double[]> function) {
        RealVector value = new ArrayRealVector(function.apply(start));
        RealMatrix jacobian = MatrixUtils.createRealMatrix(value.getDimension(), start.length);
        for (int n = 0; n < start.length; n++) {
            double[] moved = start.clone();
            moved[n] += DIFFERENCE;
            jacobian.setColumnVector(
                    n,
                    new ArrayRealVector(function.apply(moved)).subtract(value).mapDivide(DIFFERENCE));
        }
        return new SecantFit(bound, new ArrayRealVector(start), value, jacobian);
    }

    /** At this point and with these slopes, for a more exact version of the function. */
    public SecantFit on(UnaryOperator<double[]> function) {
        return new SecantFit(bound, point, new ArrayRealVector(function.apply(point())), jacobian);
    }

    public double[] point() {
        return point.toArray();
    }

    public double[] value() {
        return value.toArray();
    }

    /** The largest difference between the function's value here and a target. */
    public double miss(double[] target) {
        return value.getLInfDistance(new ArrayRealVector(target));
    }

    /** Moves on until the function is within a tolerance of the target, or the evaluations are spent. */
    public SecantFit toward(double[] target, double tolerance, int evaluations, UnaryOperator<double[]> function) {
        RealVector wanted = new ArrayRealVector(target);
        SecantFit best = this;
        double reach = LONGEST_STEP;
        for (int n = 0; n < evaluations && best.miss(target) > tolerance; n++) {
            RealVector next = best.step(wanted, reach);
            RealVector moved = next.subtract(best.point);
            if (moved.getNorm() < 1e-6) {
                break;
            }
            RealVector found = new ArrayRealVector(function.apply(next.toArray()));
            RealVector surprise = found.subtract(best.value).subtract(best.jacobian.operate(moved));
            // The added term stops the simulation's noise over a short step from distorting the slopes.
            double length = moved.dotProduct(moved) + DIFFERENCE * DIFFERENCE / 4;
            RealMatrix slopes = best.jacobian.add(surprise.outerProduct(moved.mapDivide(length)));
            boolean better = found.getDistance(wanted) < best.value.getDistance(wanted);
            best = new SecantFit(bound, better ? next : best.point, better ? found : best.value, slopes);
            reach = better ? Math.min(LONGEST_STEP, 2 * reach) : moved.getNorm() / 2;
        }
        return best;
    }

    /**
     * The Gauss-Newton step, damped until it is no longer than {@code reach}, with parameters at their bounds held
     * fixed if it would push them outside.
     */
    private RealVector step(RealVector wanted, double reach) {
        RealVector residual = wanted.subtract(value);
        RealMatrix free = jacobian.copy();
        RealVector pull = jacobian.preMultiply(residual);
        for (int n = 0; n < point.getDimension(); n++) {
            if (point.getEntry(n) * Math.signum(pull.getEntry(n)) >= bound) {
                free.setColumn(n, new double[value.getDimension()]);
            }
        }
        RealMatrix normal = free.transposeMultiply(free);
        RealMatrix identity = MatrixUtils.createRealIdentityMatrix(point.getDimension());
        for (double damping = LEAST_DAMPING; ; damping *= 3) {
            RealVector step = new LUDecomposition(normal.add(identity.scalarMultiply(damping)))
                    .getSolver()
                    .solve(free.preMultiply(residual));
            if (step.getNorm() <= reach) {
                return point.add(step).map(x -> Math.max(-bound, Math.min(bound, x)));
            }
        }
    }
}
