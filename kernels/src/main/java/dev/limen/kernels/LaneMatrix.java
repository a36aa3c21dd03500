package dev.limen.kernels;

import static dev.limen.kernels.Lanes.COUNT;
import static dev.limen.kernels.Species.FLOATS;
import static dev.limen.kernels.Species.STEP;

import java.util.Comparator;
import java.util.stream.IntStream;
import jdk.incubator.vector.FloatVector;

/**
 * A fixed matrix that multiplies one vector in each lane. Trailing zeros cost nothing, so a triangular matrix takes
 * half the time whatever the order of its rows. Each sum runs from the first column to the last, so equal rows give
 * equal bits.
 */
public final class LaneMatrix {
    private static final int TILE_COLUMNS = 4;

    /** The input rows that stay in the first-level cache while every output row passes by. */
    private static final int PANEL_COLUMNS = 16;

    private static final float[] ZERO = Lanes.row();

    private final float[][] entries;
    private final int[] lengths;
    private final int[] longestFirst;

    /** Takes rows of one length. */
    public LaneMatrix(float[][] matrix) {
        int columns = wholeTiles(matrix[0].length);
        entries = new float[matrix.length][columns];
        lengths = new int[matrix.length];
        for (int r = 0; r < matrix.length; r++) {
            int length = 0;
            for (int c = 0; c < matrix[r].length; c++) {
                entries[r][c] = matrix[r][c];
                length = entries[r][c] == 0 ? length : c + 1;
            }
            lengths[r] = wholeTiles(length);
        }
        int[] byRow = lengths;
        longestFirst = IntStream.range(0, matrix.length)
                .boxed()
                .sorted(Comparator.comparingInt(r -> -byRow[r]))
                .mapToInt(r -> r)
                .toArray();
    }

    private static int wholeTiles(int columns) {
        return Math.max(1, (columns + TILE_COLUMNS - 1) / TILE_COLUMNS) * TILE_COLUMNS;
    }

    /** The rows of input that {@link #multiply} reads: the columns, padded with zeros to an even number. */
    public int inputRows() {
        return lengths[longestFirst[0]];
    }

    /** into = this x input. */
    public void multiply(float[][] input, float[][] into) {
        for (int panel = 0; panel < inputRows(); panel += PANEL_COLUMNS) {
            for (int n = 0; n < longestFirst.length; n += 2) {
                int r = longestFirst[n];
                int s = longestFirst[Math.min(n + 1, longestFirst.length - 1)];
                for (int c = panel; c < Math.min(panel + PANEL_COLUMNS, lengths[r]); c += TILE_COLUMNS) {
                    tile(
                            entries[r],
                            entries[s],
                            c,
                            input,
                            c == 0 ? ZERO : into[r],
                            c == 0 ? ZERO : into[s],
                            into[r],
                            into[s]);
                }
            }
        }
    }

    /** Two rows by four columns: the eight entries stay in registers. */
    private static void tile(
            float[] p, float[] q, int c, float[][] input, float[] baseP, float[] baseQ, float[] intoP, float[] intoQ) {
        FloatVector p0 = FloatVector.broadcast(FLOATS, p[c]);
        FloatVector p1 = FloatVector.broadcast(FLOATS, p[c + 1]);
        FloatVector p2 = FloatVector.broadcast(FLOATS, p[c + 2]);
        FloatVector p3 = FloatVector.broadcast(FLOATS, p[c + 3]);
        FloatVector q0 = FloatVector.broadcast(FLOATS, q[c]);
        FloatVector q1 = FloatVector.broadcast(FLOATS, q[c + 1]);
        FloatVector q2 = FloatVector.broadcast(FLOATS, q[c + 2]);
        FloatVector q3 = FloatVector.broadcast(FLOATS, q[c + 3]);
        float[] in0 = input[c];
        float[] in1 = input[c + 1];
        float[] in2 = input[c + 2];
        float[] in3 = input[c + 3];
        for (int i = 0; i < COUNT; i += STEP) {
            FloatVector x0 = FloatVector.fromArray(FLOATS, in0, i);
            FloatVector x1 = FloatVector.fromArray(FLOATS, in1, i);
            FloatVector x2 = FloatVector.fromArray(FLOATS, in2, i);
            FloatVector x3 = FloatVector.fromArray(FLOATS, in3, i);
            FloatVector sumP = x0.fma(p0, FloatVector.fromArray(FLOATS, baseP, i));
            FloatVector sumQ = x0.fma(q0, FloatVector.fromArray(FLOATS, baseQ, i));
            x3.fma(p3, x2.fma(p2, x1.fma(p1, sumP))).intoArray(intoP, i);
            x3.fma(q3, x2.fma(q2, x1.fma(q1, sumQ))).intoArray(intoQ, i);
        }
    }
}
