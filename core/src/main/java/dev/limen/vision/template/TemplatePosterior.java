package dev.limen.vision.template;

import dev.limen.stats.internal.Normal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.CholeskyDecomposition;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.RealVector;
import org.jspecify.annotations.Nullable;

/**
 * The posterior of one form of the template model. A form is a function from standard normal deviates to the likelihood's
 * parameters, so it holds its own prior. A posterior does not depend on how a track chose its contrasts.
 */
final class TemplatePosterior {
    private static final int MOST_STEPS = 60;
    private static final double NUDGE = 1e-6;
    private static final int WARM_UP = 100;
    private static final int LEAPS = 4;

    private final TemplateLikelihood likelihood;
    private final Function<DoubleSupplier, double[]> form;
    private RealVector mode;

    /** At the mode: the log density, the parameters' slopes with a row for each deviate, and the curvature. */
    private double height;

    private RealMatrix slopes;
    private CholeskyDecomposition curvature;

    /** Finds the mode by Fisher scoring, from that of a form with the same first deviates if one is given. */
    TemplatePosterior(
            TemplateLikelihood likelihood, Function<DoubleSupplier, double[]> form, @Nullable TemplatePosterior near) {
        this.likelihood = likelihood;
        this.form = form;
        int[] count = {0};
        int size = form.apply(() -> 0 * count[0]++).length;
        mode = new ArrayRealVector(Arrays.copyOf(near == null ? new double[0] : near.mode.toArray(), count[0]), false);
        for (int steps = 0; ; steps++) {
            double[] gradient = new double[size];
            double[][] information = new double[size][size];
            height = likelihood.evaluate(parameters(mode), true, gradient, information) - mode.dotProduct(mode) / 2;
            slopes = slopesAt(mode);
            RealMatrix precision = slopes.multiply(new Array2DRowRealMatrix(information, false))
                    .multiplyTransposed(slopes)
                    .add(MatrixUtils.createRealIdentityMatrix(count[0]));
            // The matrix is symmetric but for rounding, so that check is turned off.
            curvature = new CholeskyDecomposition(precision, 10, 0);
            RealVector uphill = new ArrayRealVector(slopes.operate(gradient), false).subtract(mode);
            RealVector step = curvature.getSolver().solve(uphill);
            if (steps == MOST_STEPS || step.dotProduct(uphill) < 0.01 || !climbs(step, size)) {
                break;
            }
        }
    }

    private boolean climbs(RealVector step, int size) {
        for (double share = Math.min(1, 1.5 / step.getLInfNorm()); share > 1e-4; share /= 2) {
            RealVector next = mode.add(step.mapMultiply(share));
            if (likelihood.evaluate(parameters(next), true, new double[size], null) - next.dotProduct(next) / 2
                    > height) {
                mode = next;
                return true;
            }
        }
        return false;
    }

    private double[] parameters(RealVector deviates) {
        int[] used = {0};
        return form.apply(() -> deviates.getEntry(used[0]++));
    }

    private RealMatrix slopesAt(RealVector deviates) {
        double[] here = parameters(deviates);
        double[][] rows = new double[deviates.getDimension()][here.length];
        for (int n = 0; n < rows.length; n++) {
            RealVector nudged = deviates.copy();
            nudged.addToEntry(n, NUDGE);
            double[] there = parameters(nudged);
            Arrays.setAll(rows[n], k -> (there[k] - here[k]) / NUDGE);
        }
        return new Array2DRowRealMatrix(rows, false);
    }

    /** The log of the chance of the answers under this form, by Laplace's approximation. */
    double logEvidence() {
        double sum = height;
        for (int n = 0; n < mode.getDimension(); n++) {
            sum -= StrictMath.log(curvature.getLT().getEntry(n, n));
        }
        return sum;
    }

    /** Draws of the parameters of a linear form, by Hamiltonian Monte Carlo with the curvature as the mass. */
    List<double[]> draws(int count, SplittableRandom random) {
        RealMatrix spread = MatrixUtils.inverse(curvature.getLT());
        List<double[]> draws = new ArrayList<>();
        RealVector here = mode;
        RealVector force = new ArrayRealVector(mode.getDimension());
        double density = push(here, true, spread, force);
        double stride = 0.35;
        for (int n = -WARM_UP; n < count; n++) {
            RealVector momentum = new ArrayRealVector(mode.getDimension()).map(zero -> Normal.draw(random, 1));
            double before = density - momentum.dotProduct(momentum) / 2;
            double step = stride * (0.6 + 0.8 * random.nextDouble());
            RealVector there = here;
            RealVector pull = force.copy();
            double reached = 0;
            int leaps = (int) Math.min(4 * LEAPS, Math.ceil(0.3 * LEAPS / stride));
            for (int leap = 1; leap <= leaps; leap++) {
                momentum.combineToSelf(1, step / 2, pull);
                there = there.combine(1, step, spread.operate(momentum));
                reached = push(there, leap == leaps, spread, pull);
                momentum.combineToSelf(1, step / 2, pull);
            }
            boolean accepted =
                    StrictMath.log(random.nextDouble()) < reached - momentum.dotProduct(momentum) / 2 - before;
            if (accepted) {
                here = there;
                force = pull;
                density = reached;
            }
            if (n < 0) {
                stride *= accepted ? 1.015 : 0.93;
            } else {
                draws.add(parameters(here));
            }
        }
        return draws;
    }

    /** Sets the force at a point, and returns the log density there if it is wanted. */
    private double push(RealVector deviates, boolean wanted, RealMatrix spread, RealVector force) {
        double[] gradient = new double[slopes.getColumnDimension()];
        double logLikelihood = likelihood.evaluate(parameters(deviates), wanted, gradient, null);
        force.setSubVector(
                0, spread.preMultiply(new ArrayRealVector(slopes.operate(gradient), false).subtract(deviates)));
        return logLikelihood - deviates.dotProduct(deviates) / 2;
    }
}
