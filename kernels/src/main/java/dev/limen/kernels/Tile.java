package dev.limen.kernels;

import static dev.limen.kernels.Species.DOUBLES;
import static dev.limen.kernels.Species.DOUBLE_STEP;
import static dev.limen.kernels.Species.FLOATS;
import static dev.limen.kernels.Species.STEP;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;

/**
 * Four rows by two vectors of a matrix product, held in registers while the sum runs. Operands are <em>panels</em>:
 * rows of a fixed width, one after another, which lets the JIT drop the bounds checks. Each entry is one chain of fused
 * multiply-adds, so the vector width cannot change it. Java has no generics over primitives, hence the two methods.
 */
final class Tile {
    static final int ROWS = 4;

    /** A panel is two vectors wide. */
    static final int FLOAT_WIDTH = 2 * STEP;

    static final int DOUBLE_WIDTH = 2 * DOUBLE_STEP;

    /** The widest panel of floats on any processor. */
    static final int WIDEST = 2 * Species.MOST_LANES;

    private Tile() {}

    /** c[row + i][j] += factor x the sum over k of a[k][column + i] b[k][j]. */
    static void addProducts(double[] a, int column, double[] b, int from, int to, double factor, double[] c, int row) {
        DoubleVector left0 = DoubleVector.zero(DOUBLES);
        DoubleVector left1 = left0;
        DoubleVector left2 = left0;
        DoubleVector left3 = left0;
        DoubleVector right0 = left0;
        DoubleVector right1 = left0;
        DoubleVector right2 = left0;
        DoubleVector right3 = left0;
        for (int k = from * DOUBLE_WIDTH; k < to * DOUBLE_WIDTH; k += DOUBLE_WIDTH) {
            DoubleVector left = DoubleVector.fromArray(DOUBLES, b, k);
            DoubleVector right = DoubleVector.fromArray(DOUBLES, b, k + DOUBLE_STEP);
            DoubleVector x = DoubleVector.broadcast(DOUBLES, a[k + column]);
            left0 = x.fma(left, left0);
            right0 = x.fma(right, right0);
            x = DoubleVector.broadcast(DOUBLES, a[k + column + 1]);
            left1 = x.fma(left, left1);
            right1 = x.fma(right, right1);
            x = DoubleVector.broadcast(DOUBLES, a[k + column + 2]);
            left2 = x.fma(left, left2);
            right2 = x.fma(right, right2);
            x = DoubleVector.broadcast(DOUBLES, a[k + column + 3]);
            left3 = x.fma(left, left3);
            right3 = x.fma(right, right3);
        }
        DoubleVector times = DoubleVector.broadcast(DOUBLES, factor);
        int at = row * DOUBLE_WIDTH;
        int next = at + DOUBLE_STEP;
        times.fma(left0, DoubleVector.fromArray(DOUBLES, c, at)).intoArray(c, at);
        times.fma(right0, DoubleVector.fromArray(DOUBLES, c, next)).intoArray(c, next);
        times.fma(left1, DoubleVector.fromArray(DOUBLES, c, at + DOUBLE_WIDTH)).intoArray(c, at + DOUBLE_WIDTH);
        times.fma(right1, DoubleVector.fromArray(DOUBLES, c, next + DOUBLE_WIDTH))
                .intoArray(c, next + DOUBLE_WIDTH);
        times.fma(left2, DoubleVector.fromArray(DOUBLES, c, at + 2 * DOUBLE_WIDTH))
                .intoArray(c, at + 2 * DOUBLE_WIDTH);
        times.fma(right2, DoubleVector.fromArray(DOUBLES, c, next + 2 * DOUBLE_WIDTH))
                .intoArray(c, next + 2 * DOUBLE_WIDTH);
        times.fma(left3, DoubleVector.fromArray(DOUBLES, c, at + 3 * DOUBLE_WIDTH))
                .intoArray(c, at + 3 * DOUBLE_WIDTH);
        times.fma(right3, DoubleVector.fromArray(DOUBLES, c, next + 3 * DOUBLE_WIDTH))
                .intoArray(c, next + 3 * DOUBLE_WIDTH);
    }

    /**
     * c[first + i][column ...] = the sum over k, from that column to {@code to}, of a[first + i][k] b[k][column ...],
     * where b is the panel that starts at the column.
     */
    static void multiply(float[][] a, int first, float[] b, int column, int to, float[][] c) {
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
        for (int k = column; k < to; k++) {
            FloatVector left = FloatVector.fromArray(FLOATS, b, k * FLOAT_WIDTH);
            FloatVector right = FloatVector.fromArray(FLOATS, b, k * FLOAT_WIDTH + STEP);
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
        left0.intoArray(c[first], column);
        right0.intoArray(c[first], column + STEP);
        left1.intoArray(c[first + 1], column);
        right1.intoArray(c[first + 1], column + STEP);
        left2.intoArray(c[first + 2], column);
        right2.intoArray(c[first + 2], column + STEP);
        left3.intoArray(c[first + 3], column);
        right3.intoArray(c[first + 3], column + STEP);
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

    /**
     * The substitution that follows a tile: solves four rows of a panel, from the last up.
     * {@code triangle[i][k]} is what row i takes of a later row k, and its diagonal what row i is then multiplied by.
     */
    static void solveRows(double[][] triangle, double[] panel, int row) {
        for (int at = row * DOUBLE_WIDTH; at < (row + 1) * DOUBLE_WIDTH; at += DOUBLE_STEP) {
            DoubleVector x3 = DoubleVector.fromArray(DOUBLES, panel, at + 3 * DOUBLE_WIDTH)
                    .mul(triangle[3][3]);
            DoubleVector x2 = DoubleVector.fromArray(DOUBLES, panel, at + 2 * DOUBLE_WIDTH)
                    .sub(x3.mul(triangle[2][3]))
                    .mul(triangle[2][2]);
            DoubleVector x1 = DoubleVector.fromArray(DOUBLES, panel, at + DOUBLE_WIDTH)
                    .sub(x3.mul(triangle[1][3]))
                    .sub(x2.mul(triangle[1][2]))
                    .mul(triangle[1][1]);
            DoubleVector.fromArray(DOUBLES, panel, at)
                    .sub(x3.mul(triangle[0][3]))
                    .sub(x2.mul(triangle[0][2]))
                    .sub(x1.mul(triangle[0][1]))
                    .mul(triangle[0][0])
                    .intoArray(panel, at);
            x1.intoArray(panel, at + DOUBLE_WIDTH);
            x2.intoArray(panel, at + 2 * DOUBLE_WIDTH);
            x3.intoArray(panel, at + 3 * DOUBLE_WIDTH);
        }
    }

    /** Multiplies each of the first rows of a panel by a factor of its own. */
    static void scaleRows(double[] panel, double[] factors, int count) {
        for (int at = 0; at < count * DOUBLE_WIDTH; at += DOUBLE_STEP) {
            DoubleVector.fromArray(DOUBLES, panel, at)
                    .mul(factors[at / DOUBLE_WIDTH])
                    .intoArray(panel, at);
        }
    }
}
