package dev.limen.hearing;

import dev.limen.hearing.Features.Level;
import dev.limen.kernels.PanelMatrix;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * The ideal model, which uses each trial at once (Eq. 4 of Little and Pardo 2010). It keeps each posterior's moments M
 * as a factor, M = L' L.
 */
final class EveryTrialLearner extends Learner {
    /** The rows of each L, which is lower triangular. */
    private final double[][][] factors;

    private final double[] heard;

    /** Overwrites the two matrices. */
    EveryTrialLearner(PanelMatrix standard, PanelMatrix comparison, SplittableRandom guesses) {
        super(guesses);
        factors = new double[][][] {factor(standard), factor(comparison)};
        heard = new double[standard.rows()];
    }

    private static double[][] factor(PanelMatrix moments) {
        moments.factorise();
        return IntStream.range(0, moments.rows())
                .mapToObj(row -> IntStream.rangeClosed(0, row)
                        .mapToDouble(column -> moments.get(row, column))
                        .toArray())
                .toArray(double[][]::new);
    }

    @Override
    double distance(Noise noise, int sound, Level level, int posterior) {
        noise.hear(sound, level, heard);
        return squaredDistance(factors[posterior], heard);
    }

    /** x' M^-1 x, by substitution, which overwrites x. */
    private static double squaredDistance(double[][] factor, double[] x) {
        double sum = 0;
        for (int r = x.length - 1; r >= 0; r--) {
            double z = x[r] / factor[r][r];
            subtract(x, z, factor[r]);
            sum += z * z;
        }
        return sum;
    }

    private static void subtract(double[] x, double times, double[] row) {
        for (int c = 0; c < row.length; c++) {
            x[c] -= times * row[c];
        }
    }

    /** M becomes M + x x', by Givens rotations of x into the rows of L. */
    @Override
    void learn(Noise noise, Level standard, Level comparison) {
        for (int p = 0; p < 2; p++) {
            noise.hear(p, p == 0 ? standard : comparison, heard);
            for (int r = heard.length - 1; r >= 0; r--) {
                double[] row = factors[p][r];
                double length = Math.sqrt(row[r] * row[r] + heard[r] * heard[r]);
                rotate(row, heard, row[r] / length, heard[r] / length);
            }
        }
    }

    private static void rotate(double[] row, double[] x, double cos, double sin) {
        for (int c = 0; c < row.length; c++) {
            double own = row[c];
            double other = x[c];
            row[c] = cos * own + sin * other;
            x[c] = cos * other - sin * own;
        }
    }

    @Override
    void sleep() {}
}
