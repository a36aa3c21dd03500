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

    private final PanelMatrix factor;
    private final PanelMatrix inverse;

    /** For each four rows of V, their columns from the diagonal on. */
    private final float[][] strips;

    /** For matrices of a size that {@link PanelMatrix#padded} gives. */
    public Whitener(int size) {
        factor = new PanelMatrix(size, size);
        inverse = new PanelMatrix(size, size);
        strips = new float[size / ROWS][];
        Arrays.setAll(strips, strip -> new float[ROWS * (size - ROWS * strip)]);
    }

    /** Takes a new M, which is left as it is. */
    public void prepare(PanelMatrix matrix) {
        factor.add(0, matrix);
        factor.factorise();
        inverse.invertTransposeOf(factor);
        for (int strip = 0; strip < strips.length; strip++) {
            pack(ROWS * strip, strips[strip]);
        }
    }

    private void pack(int first, float[] strip) {
        for (int k = 0; k < strip.length / ROWS; k++) {
            for (int i = 0; i < ROWS; i++) {
                strip[ROWS * k + i] = (float) inverse.get(first + i, first + k);
            }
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
