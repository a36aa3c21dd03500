package dev.limen.kernels;

import static dev.limen.kernels.FloatTile.ROWS;
import static dev.limen.kernels.FloatTile.WIDEST;
import static dev.limen.kernels.FloatTile.WIDTH;
import static dev.limen.kernels.Species.STEP;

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
        panels = new float[(size + WIDTH - 1) / WIDTH][size * WIDTH];
    }

    /** At least a number of vectors of zeros, padded in number and in length as {@link #whiten} needs. */
    public static float[][] vectors(int count, int size) {
        return new float[PanelMatrix.padded(count)][length(size)];
    }

    /** One such vector. */
    public static float[] vector(int size) {
        return new float[length(size)];
    }

    private static int length(int size) {
        return (size + WIDEST - 1) / WIDEST * WIDEST;
    }

    /** Takes a new M, which is left as it is. The other two matrices are scratch space of its size. */
    public void prepare(PanelMatrix matrix, PanelMatrix factor, PanelMatrix inverse) {
        factor.combine(0, 1, matrix);
        factor.factorise();
        inverse.invertTransposeOf(factor);
        for (int first = 0; first < size; first += ROWS) {
            inverse.copyStrip(first, panels[first / WIDTH]);
        }
    }

    public void whiten(float[][] vectors, float[][] into) {
        for (int column = 0; column < size; column += WIDTH) {
            for (int first = 0; first < vectors.length; first += ROWS) {
                FloatTile.multiply(vectors, first, panels[column / WIDTH], column, size, 0, into, column);
            }
        }
    }

    /** |a + b|^2, summed in an order that does not depend on the vector width. */
    public double squaredLength(float[] a, float[] b) {
        for (int j = 0; j < WIDEST; j += STEP) {
            FloatTile.addSquares(a, b, j, sums);
        }
        double total = 0;
        for (int j = 0; j < WIDEST; j += 4) {
            total += (sums[j] + sums[j + 1]) + (sums[j + 2] + sums[j + 3]);
        }
        return total;
    }
}
