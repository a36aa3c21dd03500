package dev.limen.kernels;

import static dev.limen.kernels.Species.FLOATS;
import static dev.limen.kernels.Species.STEP;

import jdk.incubator.vector.FloatVector;

/** {@link DoubleTile} in single precision. With more rows, the JIT no longer keeps the sums in registers. */
final class FloatTile {
    static final int ROWS = DoubleTile.ROWS;

    /** A panel is two vectors wide. */
    static final int WIDTH = 2 * STEP;

    /** The widest panel on any processor. */
    static final int WIDEST = 2 * Species.MOST_LANES;

    private FloatTile() {}

    /** c[first + i][column + j] = keep x itself + the sum over k of a[first + i][k] b[k][j], where b is a panel. */
    static void multiply(float[][] a, int first, float[] b, int from, int to, float keep, float[][] c, int column) {
        FloatVector left0 = FloatVector.zero(FLOATS);
        FloatVector left1 = left0;
        FloatVector left2 = left0;
        FloatVector left3 = left0;
        FloatVector right0 = left0;
        FloatVector right1 = left0;
        FloatVector right2 = left0;
        FloatVector right3 = left0;
        float[] a0 = a[first];
        float[] a1 = a[first + 1];
        float[] a2 = a[first + 2];
        float[] a3 = a[first + 3];
        for (int k = from; k < to; k++) {
            FloatVector left = FloatVector.fromArray(FLOATS, b, k * WIDTH);
            FloatVector right = FloatVector.fromArray(FLOATS, b, k * WIDTH + STEP);
            FloatVector x = FloatVector.broadcast(FLOATS, a0[k]);
            left0 = x.fma(left, left0);
            right0 = x.fma(right, right0);
            x = FloatVector.broadcast(FLOATS, a1[k]);
            left1 = x.fma(left, left1);
            right1 = x.fma(right, right1);
            x = FloatVector.broadcast(FLOATS, a2[k]);
            left2 = x.fma(left, left2);
            right2 = x.fma(right, right2);
            x = FloatVector.broadcast(FLOATS, a3[k]);
            left3 = x.fma(left, left3);
            right3 = x.fma(right, right3);
        }
        FloatVector old = FloatVector.broadcast(FLOATS, keep);
        int next = column + STEP;
        float[] row = c[first];
        old.fma(FloatVector.fromArray(FLOATS, row, column), left0).intoArray(row, column);
        old.fma(FloatVector.fromArray(FLOATS, row, next), right0).intoArray(row, next);
        row = c[first + 1];
        old.fma(FloatVector.fromArray(FLOATS, row, column), left1).intoArray(row, column);
        old.fma(FloatVector.fromArray(FLOATS, row, next), right1).intoArray(row, next);
        row = c[first + 2];
        old.fma(FloatVector.fromArray(FLOATS, row, column), left2).intoArray(row, column);
        old.fma(FloatVector.fromArray(FLOATS, row, next), right2).intoArray(row, next);
        row = c[first + 3];
        old.fma(FloatVector.fromArray(FLOATS, row, column), left3).intoArray(row, column);
        old.fma(FloatVector.fromArray(FLOATS, row, next), right3).intoArray(row, next);
    }

    /** Sets a row, across panels, to a + b. */
    static void setRow(float[][] panels, int row, float[] a, float[] b) {
        for (int n = 0; n < panels.length * WIDTH; n += STEP) {
            FloatVector.fromArray(FLOATS, a, n)
                    .add(FloatVector.fromArray(FLOATS, b, n))
                    .intoArray(panels[n / WIDTH], row * WIDTH + n % WIDTH);
        }
    }

    /** The squares of a + b, summed for every {@link #WIDEST}th entry from {@code j} on, into sums[j ...]. */
    static void addSquares(float[] a, float[] b, int j, float[] sums) {
        FloatVector sum = FloatVector.zero(FLOATS);
        for (int at = j; at < a.length; at += WIDEST) {
            FloatVector x = FloatVector.fromArray(FLOATS, a, at).add(FloatVector.fromArray(FLOATS, b, at));
            sum = x.fma(x, sum);
        }
        sum.intoArray(sums, j);
    }
}
