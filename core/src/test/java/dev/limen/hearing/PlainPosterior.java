package dev.limen.hearing;

import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.CholeskyDecomposition;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.RealVector;
import org.hipparchus.special.Gamma;

/**
 * Eqs. 1-7 of Little and Pardo 2010 one example at a time, by the textbook's formulas, with the whole multivariate t
 * density.
 */
final class PlainPosterior {
    private final int d;
    private double kappa;
    private double nu;
    private RealVector mean;
    private RealMatrix scatter;
    private double count;
    private RealVector sum;
    private RealMatrix squares;
    private RealMatrix root;

    PlainPosterior(int d, AuditoryModel.Prior prior) {
        this.d = d;
        kappa = prior.kappa();
        nu = d + 2;
        mean = new ArrayRealVector(d);
        scatter = MatrixUtils.createRealIdentityMatrix(d).scalarMultiply(prior.scatter());
        sleep();
    }

    void add(RealVector x, double decay) {
        count = (1 - decay) * count + 1;
        sum = sum.mapMultiply(1 - decay).add(x);
        squares = squares.scalarMultiply(1 - decay).add(x.outerProduct(x));
    }

    void sleep() {
        if (count > 0) {
            RealVector average = sum.mapDivide(count);
            RealVector shift = average.subtract(mean);
            scatter = scatter.add(squares.subtract(average.outerProduct(average).scalarMultiply(count)))
                    .add(shift.outerProduct(shift).scalarMultiply(kappa * count / (kappa + count)));
            mean = mean.mapMultiply(kappa).add(sum).mapDivide(kappa + count);
            kappa += count;
            nu += count;
        }
        count = 0;
        sum = new ArrayRealVector(d);
        squares = MatrixUtils.createRealMatrix(d, d);
        root = new CholeskyDecomposition(scatter.scalarMultiply((kappa + 1) / (kappa * (nu - d + 1))), 1e-6, 0).getL();
    }

    double logDensity(RealVector x) {
        double df = nu - d + 1;
        RealVector z = x.subtract(mean);
        MatrixUtils.solveLowerTriangularSystem(root, z);
        double log = Gamma.logGamma((df + d) / 2) - Gamma.logGamma(df / 2) - d / 2.0 * Math.log(df * Math.PI);
        for (int n = 0; n < d; n++) {
            log -= Math.log(root.getEntry(n, n));
        }
        return log - (df + d) / 2 * Math.log1p(z.dotProduct(z) / df);
    }
}
