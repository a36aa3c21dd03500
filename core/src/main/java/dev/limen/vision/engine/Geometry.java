package dev.limen.vision.engine;

import dev.limen.kernels.LaneMatrix;
import dev.limen.kernels.LaneTable;
import dev.limen.vision.Hypotheses;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * All that the likelihood (Eq. 3 of Peterson et al. 2009) needs to know of the templates.
 * When template s is shown in noise n, the log likelihood of template k
 * is, up to a term common to all k, (s_k . n - |s_k - s|^2 / 2) / sigma^2. The first part is a Gaussian vector with
 * the Gram matrix as its covariance, so a trial needs fewer normal deviates than there are templates.
 *
 * <p>Lengths are kept in units of {@link #extent()}, and log likelihoods in bits.
 */
public final class Geometry {
    /** Squared lengths below this share of the largest are rounding error in the Gram matrix. */
    public static final double NEGLIGIBLE = 1e-13;

    /**
     * Any pivot that is at least this share of the largest is good enough. The first such is used, so that rounding
     * error cannot change the order in a symmetric set.
     */
    private static final double PIVOT_SHARE = 0.61;

    static final double BITS_PER_NAT = 1.4426950408889634;

    private final Hypotheses hypotheses;
    private final double extent;
    private final double[][] squaredDistances;
    private final int[] twins;
    private final double closest;
    private final int rank;
    private final LaneMatrix noise;
    private final List<LaneTable> means;

    public Geometry(double[][] gram, Hypotheses hypotheses) {
        this.hypotheses = hypotheses;
        int size = gram.length;
        double largest = 0;
        for (int k = 0; k < size; k++) {
            largest = Math.max(largest, gram[k][k]);
        }
        extent = Math.sqrt(largest);
        squaredDistances = new double[size][size];
        double least = 1;
        for (int a = 0; a < size; a++) {
            for (int b = 0; b < size; b++) {
                double squared = gram[a][a] + gram[b][b] - 2 * gram[a][b];
                if (squared > NEGLIGIBLE * largest) {
                    squaredDistances[a][b] = squared / largest;
                    least = Math.min(least, squared / largest);
                }
            }
        }
        twins = IntStream.range(0, size).map(this::firstTwin).toArray();
        closest = Math.sqrt(least);
        double[][] factor = new double[size][size];
        rank = factorise(gram, NEGLIGIBLE * largest, factor).length;
        float[][] rows = new float[size][rank];
        for (int k = 0; k < size; k++) {
            double[] coordinates = factor[twins[k]];
            for (int c = 0; c < rank; c++) {
                rows[k][c] = (float) (BITS_PER_NAT * coordinates[c] / extent);
            }
        }
        noise = new LaneMatrix(rows);
        means = IntStream.range(0, hypotheses.contexts())
                .mapToObj(this::tabulateMeans)
                .toList();
    }

    /** Pivoted Cholesky, since the matrix is always singular. Fills the factor's columns and returns their pivots. */
    public static int[] factorise(double[][] gram, double negligible, double[][] factor) {
        double[] residual = new double[gram.length];
        Arrays.setAll(residual, k -> gram[k][k]);
        int[] pivots = new int[gram.length];
        for (int column = 0; ; column++) {
            double most = Arrays.stream(residual).max().orElseThrow();
            if (most <= negligible) {
                return Arrays.copyOf(pivots, column);
            }
            int pivot = 0;
            while (residual[pivot] < PIVOT_SHARE * most) {
                pivot++;
            }
            double root = Math.sqrt(residual[pivot]);
            for (int k = 0; k < gram.length; k++) {
                if (residual[k] > 0) {
                    factor[k][column] = (gram[k][pivot] - dot(factor[k], factor[pivot], column)) / root;
                    residual[k] -= factor[k][column] * factor[k][column];
                }
            }
            residual[pivot] = 0;
            pivots[column] = pivot;
        }
    }

    /**
     * The same, where a variable is negligible once all but a share of its own variance is explained. So a weak one is
     * not lost beside a strong one.
     */
    public static int[] factoriseEach(double[][] covariance, double share, double[][] factor) {
        double[] sds = new double[covariance.length];
        Arrays.setAll(sds, a -> Math.sqrt(Math.max(0, covariance[a][a])));
        double[][] correlations = new double[sds.length][sds.length];
        for (int a = 0; a < sds.length; a++) {
            for (int b = 0; b < sds.length; b++) {
                correlations[a][b] = sds[a] * sds[b] > 0 ? covariance[a][b] / (sds[a] * sds[b]) : 0;
            }
        }
        int[] pivots = factorise(correlations, share, factor);
        for (int a = 0; a < sds.length; a++) {
            for (int column = 0; column < pivots.length; column++) {
                factor[a][column] *= sds[a];
            }
        }
        return pivots;
    }

    private static double dot(double[] a, double[] b, int length) {
        double sum = 0;
        for (int i = 0; i < length; i++) {
            sum += a[i] * b[i];
        }
        return sum;
    }

    /** Templates that cannot be told apart share one set of numbers, so that they tie exactly. */
    private int firstTwin(int k) {
        int twin = 0;
        while (squaredDistances[k][twin] > 0) {
            twin++;
        }
        return twin;
    }

    /** The greatest distance from the first template, in grey levels at contrast 1. */
    public double extent() {
        return extent;
    }

    /** The least distance between two templates that differ, as a share of the extent. */
    public double closest() {
        return closest;
    }

    /** The greatest distance between two templates of one feature, in grey levels at contrast 1. */
    public double widest(int feature) {
        double most = 0;
        for (int a = hypotheses.number(feature, 0); a < hypotheses.number(feature + 1, 0); a++) {
            for (int b = hypotheses.number(feature, 0); b < a; b++) {
                most = Math.max(most, squaredDistances[a][b]);
            }
        }
        return extent * Math.sqrt(most);
    }

    /** The number of independent normal deviates in a trial. */
    int rank() {
        return rank;
    }

    /** Turns those deviates into the noise in each template's log likelihood. */
    LaneMatrix noise() {
        return noise;
    }

    /** The mean log likelihood of each template (rows) when each template of a feature is shown (columns). */
    LaneTable means(int feature) {
        return means.get(feature);
    }

    private LaneTable tabulateMeans(int feature) {
        float[][] table = new float[squaredDistances.length][hypotheses.number(1, 0)];
        for (int k = 0; k < table.length; k++) {
            double[] from = squaredDistances[twins[k]];
            for (int i = 0; i < table[k].length; i++) {
                table[k][i] = (float) (-BITS_PER_NAT / 2 * from[hypotheses.number(feature, 0) + i]);
            }
        }
        return new LaneTable(table);
    }
}
