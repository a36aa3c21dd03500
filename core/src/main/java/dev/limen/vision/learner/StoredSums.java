package dev.limen.vision.learner;

import dev.limen.vision.engine.Deviates;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Sums of images: for each template a lasting one and the day's. Their size does not depend on the images'.
 *
 * <p>Outside the signals' span the noise is the same in every direction, so the axes there may be turned at will. They
 * are kept turned so that the n sums lie along the first n of them, as the rows of a triangular matrix. A new image
 * then needs a normal deviate on each of those, and the length of all the rest, which makes one more axis. Adding it
 * to a sum breaks the triangle, and Givens rotations restore it. Nothing is approximated.
 */
final class StoredSums {
    /** A value below this becomes 0, before it reaches the slow subnormal numbers. */
    private static final double FORGOTTEN = 1e-100;

    final double[][] lasting;
    final double[][] today;

    /** The coordinates of an image or a sum: the span's, and then the turned ones. */
    final int length;

    /** The same sums, in the triangle's order. The day's come last, so a trial leaves the lasting ones as they are. */
    private final double[][] rows;

    private final int rank;

    /** The dimensions that the last coordinate stands for. If it is 1, the coordinates are all there are. */
    private final int rest;

    private final SplittableRandom random;
    private final Deviates deviates;

    StoredSums(int templates, int rank, int dimensions, SplittableRandom random) {
        this.rank = rank;
        this.random = random;
        deviates = new Deviates(random.split());
        length = Math.min(dimensions, rank + 2 * templates + 1);
        rest = dimensions - length + 1;
        rows = new double[2 * templates][length];
        lasting = Arrays.copyOfRange(rows, 0, templates);
        today = Arrays.copyOfRange(rows, templates, rows.length);
    }

    /** Draws a signal times an amplitude, in noise of SD 1. The image holds only until the sums next change. */
    void draw(double[] signal, double amplitude, double[] image) {
        for (int n = 0; n < rank; n++) {
            image[n] = amplitude * signal[n] + deviates.next();
        }
        for (int n = rank; n < (rest > 1 ? length - 1 : length); n++) {
            image[n] = deviates.next();
        }
        if (rest > 1) {
            image[length - 1] = Math.sqrt(deviates.chiSquared(rest, random));
        }
    }

    /** Multiplies the day's sums. */
    void fade(double retention) {
        for (double[] sum : today) {
            for (int n = 0; n < sum.length; n++) {
                sum[n] = faded(sum[n], retention);
            }
        }
    }

    static double faded(double value, double retention) {
        return Math.abs(value) < FORGOTTEN ? 0 : value * retention;
    }

    /** Adds an image to one of the day's sums, which moves to the foot of the triangle. */
    void add(int template, double weight, double[] image) {
        double[] sum = today[template];
        for (int n = 0; n < sum.length; n++) {
            sum[n] += weight * image[n];
        }
        if (rest == 1) {
            return;
        }
        int from = today.length;
        while (rows[from] != sum) {
            from++;
        }
        for (int row = from; row < rows.length - 1; row++) {
            rows[row] = rows[row + 1];
        }
        rows[rows.length - 1] = sum;
        for (int row = from; row < rows.length; row++) {
            rotate(row, rank + row + 1);
        }
    }

    /** Adds the day's sums to the lasting ones, and clears them. */
    void consolidate() {
        for (int k = 0; k < today.length; k++) {
            for (int n = 0; n < length; n++) {
                lasting[k][n] += today[k][n];
            }
            Arrays.fill(today[k], 0);
        }
        for (int row = 0; rest > 1 && row < lasting.length; row++) {
            for (int column = rank + row + 1; column < length; column++) {
                rotate(row, column);
            }
        }
    }

    /** Turns a row's entry in a column into its diagonal entry. The rows above have 0 in both places. */
    private void rotate(int row, int column) {
        int diagonal = rank + row;
        double a = rows[row][diagonal];
        double b = rows[row][column];
        double norm = Math.sqrt(a * a + b * b);
        rows[row][diagonal] = norm;
        rows[row][column] = 0;
        for (int below = row + 1; norm > 0 && below < rows.length; below++) {
            double own = rows[below][diagonal];
            double other = rows[below][column];
            rows[below][diagonal] = a / norm * own + b / norm * other;
            rows[below][column] = a / norm * other - b / norm * own;
        }
    }
}
