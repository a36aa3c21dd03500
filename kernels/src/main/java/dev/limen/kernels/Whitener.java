package dev.limen.kernels;

import static dev.limen.kernels.Species.STEP;
import static dev.limen.kernels.Tile.ROWS;

import java.util.Arrays;

/**
 * Multiplies vectors by a V for which |V x|^2 is x' M^-1 x. M is factorised and inverted in double precision, where its
 * conditioning matters; the many products are in single.
 */
public final class Whitener {
    /** The vectors in a batch, which is a {@code float[size * BATCH]} with one vector in each column. */
    public static final int BATCH = Tile.FLOAT_WIDTH;

    /** For each four rows of V, their columns from the diagonal on. */
    private final float[][] strips;

    /** For matrices of a size that {@link PanelMatrix#padded} gives. */
    public Whitener(int size) {
        strips = new float[size / ROWS][];
        Arrays.setAll(strips, strip -> new float[ROWS * (size - ROWS * strip)]);
    }

    /** Takes a new M, which is left as it is. The other two matrices are scratch space of its size. */
    public void prepare(PanelMatrix matrix, PanelMatrix factor, PanelMatrix inverse) {
        factor.combine(0, 1, matrix);
        factor.factorise();
        inverse.invertTransposeOf(factor);
        for (int strip = 0; strip < strips.length; strip++) {
            inverse.copyStrip(ROWS * strip, strips[strip]);
        }
    }

    public void whiten(float[] batch, float[] into) {
        for (int j = 0; j < BATCH; j += 2 * STEP) {
            for (int strip = 0; strip < strips.length; strip++) {
                Tile.multiply(strips[strip], batch, j, into, ROWS * strip);
            }
        }
    }
}
