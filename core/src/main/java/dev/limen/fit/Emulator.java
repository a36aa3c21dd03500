package dev.limen.fit;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.CholeskyDecomposition;
import org.hipparchus.linear.DecompositionSolver;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.util.FastMath;
import org.hipparchus.util.MathArrays;

/**
 * A smooth stand-in for a noisy simulation: a Gaussian process through the logarithm of each simulated mean (Rasmussen
 * and Williams 2006, algorithm 2.1). It pools all evaluations, so it is far more precise than any one of them. Each
 * mean is measured in its own SD across subjects, and all then share one covariance function.
 */
final class Emulator {
    /** The variance of a linear trend, large enough to leave it free. */
    private static final double TREND = 1000;

    /** About the correlation that common random numbers leave between two points. */
    private static final double COMMON = 0.4;

    private static final double LEAST_SD = 1e-3;
    private static final Simplex TUNER = new Simplex(0.15, 0.5, 40);

    private final List<Evaluation> evaluations;
    private final List<Integer> inputs;
    private final double[] tuning;
    private final double amplitude;
    private final double[] inverseLengths;
    private final double[][] points;
    private final double[] centres;
    private final double[] sds;
    private final DecompositionSolver solver;
    private final double[][] weights;
    private final double misfit;

    /** {@code tuning} is a point of the unit cube: a length scale for each input, and then the amplitude. */
    private Emulator(List<Evaluation> evaluations, List<Integer> inputs, double[] tuning) {
        this.evaluations = evaluations;
        this.inputs = inputs;
        this.tuning = tuning;
        inverseLengths = IntStream.range(0, inputs.size())
                .mapToDouble(n -> 1 / (0.1 * FastMath.pow(300, tuning[n])))
                .toArray();
        amplitude = 0.01 * FastMath.pow(1e6, tuning[inputs.size()]);
        points = evaluations.stream().map(one -> centred(one.point)).toArray(double[][]::new);
        int cells = evaluations.get(0).logMeans.length;
        centres = IntStream.range(0, cells).mapToDouble(this::centre).toArray();
        sds = IntStream.range(0, cells).mapToDouble(this::sd).toArray();

        CholeskyDecomposition cholesky = new CholeskyDecomposition(covariances());
        solver = cholesky.getSolver();
        weights = new double[cells][];
        // Minus twice the log marginal likelihood, less a constant.
        double sum = 0;
        for (int n = 0; n < points.length; n++) {
            sum += 2 * cells * FastMath.log(cholesky.getLT().getEntry(n, n));
        }
        for (int cell = 0; cell < cells; cell++) {
            double[] values = new double[points.length];
            for (int n = 0; n < values.length; n++) {
                values[n] = (evaluations.get(n).logMeans[cell] - centres[cell]) / sds[cell];
            }
            weights[cell] = solver.solve(new ArrayRealVector(values, false)).toArray();
            sum += MathArrays.linearCombination(values, weights[cell]);
        }
        misfit = sum;
    }

    /** The evaluations must be complete. */
    static Emulator of(List<Evaluation> evaluations, List<Integer> inputs) {
        double[] middle = new double[inputs.size() + 1];
        Arrays.fill(middle, 0.5);
        return new Emulator(evaluations, inputs, middle);
    }

    Emulator through(List<Evaluation> others) {
        return new Emulator(others, inputs, tuning);
    }

    /** A copy with the length scales and amplitude that maximise the marginal likelihood. */
    Emulator tuned() {
        return new Emulator(
                evaluations,
                inputs,
                TUNER.minimise(tried -> new Emulator(evaluations, inputs, tried).misfit, tuning, Simplex.NONE_HELD));
    }

    double[] means(double[] point) {
        double[] covariances = covariances(centred(point));
        double[] means = new double[weights.length];
        for (int cell = 0; cell < means.length; cell++) {
            double sum = 0;
            for (int n = 0; n < covariances.length; n++) {
                sum += weights[cell][n] * covariances[n];
            }
            means[cell] = FastMath.exp(centres[cell] + sds[cell] * sum);
        }
        return means;
    }

    /** The standard error of each of {@link #means}, as a share of it. */
    double[] relativeErrors(double[] point) {
        double[] at = centred(point);
        ArrayRealVector covariances = new ArrayRealVector(covariances(at), false);
        double variance = covariance(at, at) - covariances.dotProduct(solver.solve(covariances));
        return MathArrays.scale(Math.sqrt(Math.max(0, variance)), sds);
    }

    private double centre(int cell) {
        return evaluations.stream().mapToDouble(one -> one.logMeans[cell]).sum() / evaluations.size();
    }

    private double sd(int cell) {
        double squares = 0;
        double df = 0;
        for (Evaluation one : evaluations) {
            if (Double.isFinite(one.relativeVariances[cell])) {
                squares += (one.subjects - 1) * one.relativeVariances[cell];
                df += one.subjects - 1;
            }
        }
        return Math.max(LEAST_SD, Math.sqrt(squares / Math.max(1, df)));
    }

    private double[] centred(double[] point) {
        return inputs.stream().mapToDouble(n -> point[n] - 0.5).toArray();
    }

    private RealMatrix covariances() {
        double[][] matrix = new double[points.length][points.length];
        for (int i = 0; i < points.length; i++) {
            Evaluation one = evaluations.get(i);
            for (int j = 0; j <= i; j++) {
                double shared = i == j ? 1 : one.panel == evaluations.get(j).panel ? COMMON : 0;
                matrix[i][j] = covariance(points[i], points[j]) + shared / one.subjects;
                matrix[j][i] = matrix[i][j];
            }
        }
        return new Array2DRowRealMatrix(matrix, false);
    }

    private double[] covariances(double[] at) {
        double[] covariances = new double[points.length];
        for (int n = 0; n < points.length; n++) {
            covariances[n] = covariance(at, points[n]);
        }
        return covariances;
    }

    /** The covariance of the linear trend, plus a Matern 5/2 function. */
    private double covariance(double[] a, double[] b) {
        double product = 1;
        double squares = 0;
        for (int n = 0; n < a.length; n++) {
            double apart = (a[n] - b[n]) * inverseLengths[n];
            product += a[n] * b[n];
            squares += 5 * apart * apart;
        }
        double r = Math.sqrt(squares);
        return TREND * product + amplitude * (1 + r + squares / 3) * FastMath.exp(-r);
    }
}
