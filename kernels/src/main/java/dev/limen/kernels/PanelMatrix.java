package dev.limen.kernels;

import static dev.limen.kernels.Tile.DOUBLE_WIDTH;
import static dev.limen.kernels.Tile.ROWS;

import java.util.Arrays;

/**
 * A matrix in double precision, stored as panels of columns for {@link Tile}. A symmetric one keeps its lower triangle
 * up to date, and its size is a multiple of four.
 */
public final class PanelMatrix {
    private final int rows;
    private final double[][] panels;

    /** All zeros. */
    public PanelMatrix(int rows, int columns) {
        this.rows = rows;
        panels = new double[(columns + DOUBLE_WIDTH - 1) / DOUBLE_WIDTH][rows * DOUBLE_WIDTH];
    }

    /** The least size that a symmetric matrix can have to hold a number of variables. */
    public static int padded(int variables) {
        return (variables + ROWS - 1) / ROWS * ROWS;
    }

    public int rows() {
        return rows;
    }

    public double get(int row, int column) {
        return panels[column / DOUBLE_WIDTH][row * DOUBLE_WIDTH + column % DOUBLE_WIDTH];
    }

    public void set(int row, int column, double value) {
        panels[column / DOUBLE_WIDTH][row * DOUBLE_WIDTH + column % DOUBLE_WIDTH] = value;
    }

    /** Sets a row to the sum of two vectors, of which the first has the row's length, a multiple of four. */
    public void setRow(int row, double[] a, float[] b) {
        // Four at a time, since finding the panel costs more than an entry does.
        for (int n = 0; n < a.length; n += ROWS) {
            double[] panel = panels[n / DOUBLE_WIDTH];
            int at = row * DOUBLE_WIDTH + n % DOUBLE_WIDTH;
            panel[at] = a[n] + b[n];
            panel[at + 1] = a[n + 1] + b[n + 1];
            panel[at + 2] = a[n + 2] + b[n + 2];
            panel[at + 3] = a[n + 3] + b[n + 3];
        }
    }

    /** Multiplies each of the first rows by a factor of its own. */
    public void scaleRows(double[] factors, int count) {
        for (double[] panel : panels) {
            Tile.scaleRows(panel, factors, count);
        }
    }

    /** Where the lower triangle starts in a panel. */
    private static int diagonal(int panel) {
        return panel * DOUBLE_WIDTH * DOUBLE_WIDTH;
    }

    /** Symmetric: this = keep x this + factor x other. */
    public void combine(double keep, double factor, PanelMatrix other) {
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
    public void addOuterProducts(PanelMatrix samples, int count) {
        for (int p = 0; p < panels.length; p++) {
            for (int row = p * DOUBLE_WIDTH; row < rows; row += ROWS) {
                Tile.addProducts(
                        samples.panels[row / DOUBLE_WIDTH],
                        row % DOUBLE_WIDTH,
                        samples.panels[p],
                        0,
                        count,
                        1,
                        panels[p],
                        row);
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
            int own = first / DOUBLE_WIDTH;
            for (int p = 0; p <= own; p++) {
                Tile.addProducts(
                        panels[own], first % DOUBLE_WIDTH, panels[p], first + ROWS, rows, -1, panels[p], first);
            }
            factoriseCorner(first, triangle);
            for (int p = 0; p <= own; p++) {
                Tile.solveRows(triangle, panels[p], first);
            }
        }
    }

    /** The factor of the four rows and columns from {@code first} on, as {@link Tile#solveRows} takes it. */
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

    /** Makes this the inverse of the transpose of a factor: upper triangular. */
    void invertTransposeOf(PanelMatrix factor) {
        for (int p = 0; p < panels.length; p++) {
            Arrays.fill(panels[p], 0, Math.min(panels[p].length, diagonal(p + 1)), 0);
        }
        double[][] triangle = new double[ROWS][ROWS];
        for (int first = rows - ROWS; first >= 0; first -= ROWS) {
            for (int i = 0; i < ROWS; i++) {
                set(first + i, first + i, 1);
                for (int k = i; k < ROWS; k++) {
                    triangle[i][k] = i == k ? 1 / factor.get(first + i, first + i) : factor.get(first + k, first + i);
                }
            }
            int own = first / DOUBLE_WIDTH;
            for (int p = own; p < panels.length; p++) {
                int end = Math.min(rows, (p + 1) * DOUBLE_WIDTH);
                Tile.addProducts(
                        factor.panels[own], first % DOUBLE_WIDTH, panels[p], first + ROWS, end, -1, panels[p], first);
                Tile.solveRows(triangle, panels[p], first);
            }
        }
    }

    /** Copies four rows, from their diagonal on, to be four columns of a panel of floats. */
    void copyStrip(int first, float[] strip) {
        for (int column = first; column < rows; column++) {
            double[] panel = panels[column / DOUBLE_WIDTH];
            int from = first * DOUBLE_WIDTH + column % DOUBLE_WIDTH;
            int to = column * Tile.FLOAT_WIDTH + first % Tile.FLOAT_WIDTH;
            strip[to] = (float) panel[from];
            strip[to + 1] = (float) panel[from + DOUBLE_WIDTH];
            strip[to + 2] = (float) panel[from + 2 * DOUBLE_WIDTH];
            strip[to + 3] = (float) panel[from + 3 * DOUBLE_WIDTH];
        }
    }
}
