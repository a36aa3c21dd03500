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

    public void setRow(int row, double[] values) {
        for (int from = 0; from < values.length; from += DOUBLE_WIDTH) {
            System.arraycopy(
                    values,
                    from,
                    panels[from / DOUBLE_WIDTH],
                    row * DOUBLE_WIDTH,
                    Math.min(DOUBLE_WIDTH, values.length - from));
        }
    }

    public void scaleRow(int row, double factor) {
        combineRows(row, factor, row, 0, 0, panels.length);
    }

    private void combineRows(int row, double keep, int other, double factor, int fromPanel, int toPanel) {
        for (int p = fromPanel; p < toPanel; p++) {
            Tile.combineRows(panels[p], row, keep, other, factor);
        }
    }

    /** this = keep x this + other, for matrices of one shape that hold only finite values. */
    public void add(double keep, PanelMatrix other) {
        for (int p = 0; p < panels.length; p++) {
            add(panels[p], keep, other.panels[p]);
        }
    }

    private static void add(double[] own, double keep, double[] other) {
        for (int i = 0; i < own.length; i++) {
            own[i] = keep * own[i] + other[i];
        }
    }

    public void clear() {
        for (double[] panel : panels) {
            Arrays.fill(panel, 0);
        }
    }

    /** Symmetric: this = keep x this + the sum of the outer products of the first rows of {@code samples}. */
    public void addOuterProducts(double keep, PanelMatrix samples, int count) {
        for (int p = 0; p < panels.length; p++) {
            for (int row = p * DOUBLE_WIDTH; keep != 1 && row < rows; row++) {
                Tile.combineRows(panels[p], row, keep, row, 0);
            }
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
     * from the last row up, the order in which each step is a tile and then a few operations on whole rows.
     */
    public void factorise() {
        for (int first = rows - ROWS; first >= 0; first -= ROWS) {
            int own = first / DOUBLE_WIDTH;
            for (int p = 0; p <= own; p++) {
                Tile.addProducts(
                        panels[own], first % DOUBLE_WIDTH, panels[p], first + ROWS, rows, -1, panels[p], first);
            }
            for (int row = first + ROWS - 1; row >= first; row--) {
                for (int k = row + 1; k < first + ROWS; k++) {
                    combineRows(row, 1, k, -get(k, row), 0, own + 1);
                }
                if (!(get(row, row) > 0)) {
                    throw new ArithmeticException("the matrix is not positive definite");
                }
                combineRows(row, 1 / Math.sqrt(get(row, row)), row, 0, 0, own + 1);
            }
        }
    }

    /** Makes this the inverse of the transpose of a factor: upper triangular. */
    void invertTransposeOf(PanelMatrix factor) {
        clear();
        for (int first = rows - ROWS; first >= 0; first -= ROWS) {
            int own = first / DOUBLE_WIDTH;
            for (int p = own; p < panels.length; p++) {
                int end = Math.min(rows, (p + 1) * DOUBLE_WIDTH);
                Tile.addProducts(
                        factor.panels[own], first % DOUBLE_WIDTH, panels[p], first + ROWS, end, -1, panels[p], first);
            }
            for (int row = first + ROWS - 1; row >= first; row--) {
                set(row, row, 1);
                for (int k = row + 1; k < first + ROWS; k++) {
                    combineRows(row, 1, k, -factor.get(k, row), own, panels.length);
                }
                combineRows(row, 1 / factor.get(row, row), row, 0, own, panels.length);
            }
        }
    }
}
