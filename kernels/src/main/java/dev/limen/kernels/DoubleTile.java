package dev.limen.kernels;

import static dev.limen.kernels.Species.DOUBLES;
import static dev.limen.kernels.Species.DOUBLE_STEP;

import jdk.incubator.vector.DoubleVector;

/**
 * Four rows by two vectors of a matrix product, held in registers while the sum runs. Operands are <em>panels</em>:
 * rows of a fixed width, one after another, which lets the JIT drop the bounds checks. Each entry is one chain of fused
 * multiply-adds, so the vector width cannot change it.
 */
final class DoubleTile {
    static final int ROWS = 4;

    /** A panel is two vectors wide. */
    static final int WIDTH = 2 * DOUBLE_STEP;

    private DoubleTile() {}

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
        for (int k = from * WIDTH; k < to * WIDTH; k += WIDTH) {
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
        int at = row * WIDTH;
        int next = at + DOUBLE_STEP;
        times.fma(left0, DoubleVector.fromArray(DOUBLES, c, at)).intoArray(c, at);
        times.fma(right0, DoubleVector.fromArray(DOUBLES, c, next)).intoArray(c, next);
        times.fma(left1, DoubleVector.fromArray(DOUBLES, c, at + WIDTH)).intoArray(c, at + WIDTH);
        times.fma(right1, DoubleVector.fromArray(DOUBLES, c, next + WIDTH)).intoArray(c, next + WIDTH);
        times.fma(left2, DoubleVector.fromArray(DOUBLES, c, at + 2 * WIDTH)).intoArray(c, at + 2 * WIDTH);
        times.fma(right2, DoubleVector.fromArray(DOUBLES, c, next + 2 * WIDTH)).intoArray(c, next + 2 * WIDTH);
        times.fma(left3, DoubleVector.fromArray(DOUBLES, c, at + 3 * WIDTH)).intoArray(c, at + 3 * WIDTH);
        times.fma(right3, DoubleVector.fromArray(DOUBLES, c, next + 3 * WIDTH)).intoArray(c, next + 3 * WIDTH);
    }

    /**
     * The substitution that follows a tile: solves four rows of a panel, from the last up. {@code triangle[i][k]} is
     * the weight of a later row k in row i, and the diagonal is the factor that then scales row i.
     */
    static void solveRows(double[][] triangle, double[] panel, int row) {
        for (int at = row * WIDTH; at < (row + 1) * WIDTH; at += DOUBLE_STEP) {
            DoubleVector x3 =
                    DoubleVector.fromArray(DOUBLES, panel, at + 3 * WIDTH).mul(triangle[3][3]);
            DoubleVector x2 = DoubleVector.fromArray(DOUBLES, panel, at + 2 * WIDTH)
                    .sub(x3.mul(triangle[2][3]))
                    .mul(triangle[2][2]);
            DoubleVector x1 = DoubleVector.fromArray(DOUBLES, panel, at + WIDTH)
                    .sub(x3.mul(triangle[1][3]))
                    .sub(x2.mul(triangle[1][2]))
                    .mul(triangle[1][1]);
            DoubleVector.fromArray(DOUBLES, panel, at)
                    .sub(x3.mul(triangle[0][3]))
                    .sub(x2.mul(triangle[0][2]))
                    .sub(x1.mul(triangle[0][1]))
                    .mul(triangle[0][0])
                    .intoArray(panel, at);
            x1.intoArray(panel, at + WIDTH);
            x2.intoArray(panel, at + 2 * WIDTH);
            x3.intoArray(panel, at + 3 * WIDTH);
        }
    }

    /** Negates a panel's rows, from one on, into half of the width of a panel of floats. */
    static void narrowNegated(double[] panel, int firstRow, float[] into, int column) {
        for (int at = firstRow * WIDTH; at < panel.length; at += WIDTH) {
            for (int j = 0; j < WIDTH; j++) {
                into[2 * at + column + j] = (float) -panel[at + j];
            }
        }
    }

    /** Multiplies each of the first rows of a panel by a factor of its own. */
    static void scaleRows(double[] panel, double[] factors, int count) {
        for (int at = 0; at < count * WIDTH; at += DOUBLE_STEP) {
            DoubleVector.fromArray(DOUBLES, panel, at).mul(factors[at / WIDTH]).intoArray(panel, at);
        }
    }
}
