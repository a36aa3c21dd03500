package dev.limen.kernels;

import static dev.limen.kernels.FloatTile.ROWS;
import static dev.limen.kernels.FloatTile.WIDEST;
import static dev.limen.kernels.FloatTile.WIDTH;
import static dev.limen.kernels.Species.STEP;

/**
 * Turns each vector x into the y for which |y|^2 is x' M^-1 x: the solution of L' y = x, where M = L' L. M is factorised
 * in double precision, where its conditioning matters; the many substitutions are in single. They go a block of {@link
 * FloatTile#WIDEST} entries at a time, so only L's diagonal blocks are inverted. It holds scratch space, so it is for one
 * thread.
 */
public final class Whitener {
    private final int size;
    /** The inverse of each diagonal block of L, and below it the rest of L, negated. */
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
        inverse.invertBlocksOf(factor, WIDEST);
        for (int first = 0; first < size; first += ROWS) {
            inverse.copyStrip(first, blockEnd(first), panels[first / WIDTH]);
        }
        for (int column = 0; column < size; column += DoubleTile.WIDTH) {
            factor.copyNegated(column, blockEnd(column), panels[column / WIDTH]);
        }
    }

    private int blockEnd(int index) {
        return Math.min(size, length(index + 1));
    }

    public void whiten(float[][] vectors, float[][] into) {
        for (int n = 0; n < vectors.length; n++) {
            System.arraycopy(vectors[n], 0, into[n], 0, size);
        }
        for (int block = length(size) - WIDEST; block >= 0; block -= WIDEST) {
            int end = blockEnd(block);
            for (int column = block; column < end && end < size; column += WIDTH) {
                multiply(into, column, end, size, 1);
            }
            // From left to right, a panel needs no entry that an earlier one has replaced.
            for (int column = block; column < end; column += WIDTH) {
                multiply(into, column, column, end, 0);
            }
        }
    }

    private void multiply(float[][] vectors, int column, int from, int to, float keep) {
        for (int first = 0; first < vectors.length; first += ROWS) {
            FloatTile.multiply(vectors, first, panels[column / WIDTH], from, to, keep, vectors, column);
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
