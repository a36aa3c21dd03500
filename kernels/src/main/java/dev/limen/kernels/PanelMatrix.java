package dev.limen.kernels;

import static dev.limen.kernels.DoubleTile.ROWS;
import static dev.limen.kernels.DoubleTile.WIDTH;

import java.util.Arrays;

/**
 * A matrix in double precision, stored as panels of columns for {@link DoubleTile}. A symmetric one keeps its lower triangle
 * up to date, and its size is a multiple of four.
 */
public final class PanelMatrix {
    private final int rows;
    private final double[][] panels;

    /** All zeros. */
    public PanelMatrix(int rows, int columns) {
        this.rows = rows;
        panels = new double[(columns + WIDTH - 1) / WIDTH][rows * WIDTH];
    }

    /** The least size that a symmetric matrix can have to hold a number of variables. */
    public static int padded(int variables) {
        return (variables + ROWS - 1) / ROWS * ROWS;
    }

    public int rows() {
        return rows;
    }

    public double get(int row, int column) {
        return panels[column / WIDTH][row * WIDTH + column % WIDTH];
    }

    public void set(int row, int column, double value) {
        panels[column / WIDTH][row * WIDTH + column % WIDTH] = value;
    }

    /** Sets the start of a row to the sum of two vectors. */
    void setRow(int row, float[] a, float[] b, int length) {
        // Four at a time, since finding the panel costs more than an entry does.
        for (int n = 0; n < length; n += ROWS) {
            double[] panel = panels[n / WIDTH];
            int at = row * WIDTH + n % WIDTH;
            panel[at] = (double) a[n] + b[n];
            panel[at + 1] = (double) a[n + 1] + b[n + 1];
            panel[at + 2] = (double) a[n + 2] + b[n + 2];
            panel[at + 3] = (double) a[n + 3] + b[n + 3];
        }
    }

    /** Symmetric: adds to a row, as far as the diagonal. */
    void addToRow(int row, float[] values) {
        for (int n = 0; n <= row; n += ROWS) {
            double[] panel = panels[n / WIDTH];
            int at = row * WIDTH + n % WIDTH;
            panel[at] += values[n];
            panel[at + 1] += values[n + 1];
            panel[at + 2] += values[n + 2];
            panel[at + 3] += values[n + 3];
        }
    }

    /** Multiplies each of the first rows by a factor of its own. */
    void scaleRows(double[] factors, int count) {
        for (double[] panel : panels) {
            DoubleTile.scaleRows(panel, factors, count);
        }
    }

    /** Where the lower triangle starts in a panel. */
    private static int diagonal(int panel) {
        return panel * WIDTH * WIDTH;
    }

    /** Symmetric: this = keep x this + factor x other. */
    void combine(double keep, double factor, PanelMatrix other) {
        for (int p = 0; p < panels.length; p++) {
            combine(panels[p], diagonal(p), keep, factor, other.panels[p]);
        }
    }

    private static void combine(double[] own, int from, double keep, double factor, double[] other) {
        for (int i = from; i < own.length; i++) {
            own[i] = keep * own[i] + factor * other[i];
        }
    }

    /** Symmetric: adds the outer products of the first rows of {@code samples}. */
    void addOuterProducts(PanelMatrix samples, int count) {
        for (int p = 0; p < panels.length; p++) {
            for (int row = p * WIDTH; row < rows; row += ROWS) {
                DoubleTile.addProducts(
                        samples.panels[row / WIDTH], row % WIDTH, samples.panels[p], 0, count, 1, panels[p], row);
            }
        }
    }

    /**
     * Replaces a positive definite matrix with the lower triangular L for which it is L' L. This is Cholesky's method
     * from the last row up, the order in which each step is a tile and then a substitution in whole rows.
     */
    public void factorise() {
        double[][] triangle = new double[ROWS][ROWS];
        for (int first = rows - ROWS; first >= 0; first -= ROWS) {
            int own = first / WIDTH;
            for (int p = 0; p <= own; p++) {
                DoubleTile.addProducts(panels[own], first % WIDTH, panels[p], first + ROWS, rows, -1, panels[p], first);
            }
            factoriseCorner(first, triangle);
            for (int p = 0; p <= own; p++) {
                DoubleTile.solveRows(triangle, panels[p], first);
            }
        }
    }

    /** The factor of the four rows and columns from {@code first} on, as {@link DoubleTile#solveRows} takes it. */
    private void factoriseCorner(int first, double[][] triangle) {
        for (int k = ROWS - 1; k >= 0; k--) {
            for (int i = k; i >= 0; i--) {
                double left = get(first + k, first + i);
                for (int later = k + 1; later < ROWS; later++) {
                    left -= triangle[k][later] * triangle[i][later];
                }
                if (i == k && !(left > 0)) {
                    throw new ArithmeticException("the matrix is not positive definite");
                }
                triangle[i][k] = i == k ? 1 / Math.sqrt(left) : left * triangle[k][k];
            }
        }
    }

    /** Makes each diagonal block of this the inverse of the transpose of a factor's. The side is a multiple of a panel's. */
    void invertBlocksOf(PanelMatrix factor, int side) {
        for (int p = 0; p < panels.length; p++) {
            Arrays.fill(panels[p], p * WIDTH / side * side * WIDTH, Math.min(panels[p].length, diagonal(p + 1)), 0);
        }
        double[][] triangle = new double[ROWS][ROWS];
        for (int first = rows - ROWS; first >= 0; first -= ROWS) {
            for (int i = 0; i < ROWS; i++) {
                set(first + i, first + i, 1);
                for (int k = i; k < ROWS; k++) {
                    triangle[i][k] = i == k ? 1 / factor.get(first + i, first + i) : factor.get(first + k, first + i);
                }
            }
            int own = first / WIDTH;
            for (int p = own; p < panels.length && p * WIDTH / side == first / side; p++) {
                int end = Math.min(rows, (p + 1) * WIDTH);
                DoubleTile.addProducts(
                        factor.panels[own], first % WIDTH, panels[p], first + ROWS, end, -1, panels[p], first);
                DoubleTile.solveRows(triangle, panels[p], first);
            }
        }
    }

    /** Copies the panel that starts at a column, from a row down and with the opposite sign, into a panel of floats. */
    void copyNegated(int column, int firstRow, float[] into) {
        DoubleTile.narrowNegated(panels[column / WIDTH], firstRow, into, column % FloatTile.WIDTH);
    }

    /** Copies four rows, from their diagonal up to a column, to be four columns of a panel of floats. */
    void copyStrip(int first, int end, float[] strip) {
        for (int column = first; column < end; column++) {
            double[] panel = panels[column / WIDTH];
            int from = first * WIDTH + column % WIDTH;
            int to = column * FloatTile.WIDTH + first % FloatTile.WIDTH;
            strip[to] = (float) panel[from];
            strip[to + 1] = (float) panel[from + WIDTH];
            strip[to + 2] = (float) panel[from + 2 * WIDTH];
            strip[to + 3] = (float) panel[from + 3 * WIDTH];
        }
    }
}
