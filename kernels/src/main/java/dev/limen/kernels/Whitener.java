package dev.limen.kernels;

import static dev.limen.kernels.Species.STEP;
import static dev.limen.kernels.Tile.FLOAT_WIDTH;
import static dev.limen.kernels.Tile.ROWS;
import static dev.limen.kernels.Tile.WIDEST;

/**
 * Multiplies vectors by a V for which |V x|^2 is x' M^-1 x. M is factorised and inverted in double precision, where its
 * conditioning matters; the many products are in single. It holds scratch space, so it is for one thread.
 */
public final class Whitener {
    private final int size;

    /** The transpose of V. */
    private final float[][] panels;

    private final float[] sums = new float[WIDEST];

    /** For matrices of a size that {@link PanelMatrix#padded} gives. */
    public Whitener(int size) {
        this.size = size;
        panels = new float[(size + FLOAT_WIDTH - 1) / FLOAT_WIDTH][size * FLOAT_WIDTH];
    }

    /** At least a number of vectors of zeros, padded in number and in length as {@link #whiten} needs. */
    public static float[][] vectors(int count, int size) {
        return new float[PanelMatrix.padded(count)][(size + WIDEST - 1) / WIDEST * WIDEST];
    }

    /** Takes a new M, which is left as it is. The other two matrices are scratch space of its size. */
    public void prepare(PanelMatrix matrix, PanelMatrix factor, PanelMatrix inverse) {
        factor.combine(0, 1, matrix);
        factor.factorise();
        inverse.invertTransposeOf(factor);
        for (int first = 0; first < size; first += ROWS) {
            inverse.copyStrip(first, panels[first / FLOAT_WIDTH]);
        }
    }

    public void whiten(float[][] vectors, float[][] into) {
        for (int column = 0; column < size; column += FLOAT_WIDTH) {
            for (int first = 0; first < vectors.length; first += ROWS) {
                Tile.multiply(vectors, first, panels[column / FLOAT_WIDTH], column, size, into);
            }
        }
    }

    /** |a + b|^2, summed in an order that does not depend on the vector width. */
    public double squaredLength(float[] a, float[] b) {
        for (int j = 0; j < WIDEST; j += STEP) {
            Tile.addSquares(a, b, j, sums);
        }
        double total = 0;
        for (int j = 0; j < WIDEST; j += 4) {
            total += (sums[j] + sums[j + 1]) + (sums[j + 2] + sums[j + 3]);
        }
        return total;
    }
}
