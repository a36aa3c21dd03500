package dev.limen.kernels;

import static dev.limen.kernels.Lanes.COUNT;
import static dev.limen.kernels.Species.FLOATS;
import static dev.limen.kernels.Species.STEP;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jdk.incubator.vector.FloatVector;

/**
 * A fixed matrix that multiplies one vector in each lane. Trailing zeros cost nothing, so a triangular matrix takes
 * half the time whatever the order of its rows. Each sum runs from the first column to the last, so equal rows give
 * equal bits.
 */
public final class LaneMatrix {
    private final int rows;
    private final int columns;

    /** The rows that are not all zeros. */
    private final int filled;

    /** The rows, longest first, with the last repeated to fill its tile. */
    private final float[][] entries;

    private final int[] lengths;
    private final int[] longestFirst;

    /** Takes rows of one length. */
    public LaneMatrix(float[][] matrix) {
        rows = matrix.length;
        int[] sorted = IntStream.range(0, rows)
                .boxed()
                .sorted(Comparator.comparingInt(r -> -length(matrix[r])))
                .mapToInt(r -> r)
                .toArray();
        longestFirst = IntStream.range(0, PanelMatrix.padded(rows))
                .map(n -> sorted[Math.min(n, sorted.length - 1)])
                .toArray();
        entries = IntStream.of(longestFirst).mapToObj(r -> matrix[r].clone()).toArray(float[][]::new);
        lengths = Stream.of(entries).mapToInt(LaneMatrix::length).toArray();
        columns = lengths[0];
        filled = (int)
                IntStream.of(lengths).limit(rows).filter(length -> length > 0).count();
    }

    private static int length(float[] row) {
        int length = row.length;
        while (length > 0 && row[length - 1] == 0) {
            length--;
        }
        return length;
    }

    /** The rows of input that {@link #multiply} needs: the columns, padded to an even number. */
    public int inputRows() {
        return columns + columns % 2;
    }

    /** Scratch for {@link #multiply}, which each thread needs of its own. */
    public float[] panel() {
        return new float[columns * FloatTile.WIDTH];
    }

    /** into = this x input. The values in {@code into} must be finite. */
    public void multiply(float[][] input, float[] panel, float[][] into) {
        float[][] sorted = new float[longestFirst.length][];
        for (int n = 0; n < sorted.length; n++) {
            sorted[n] = into[longestFirst[n]];
        }
        for (int n = filled; n < rows; n++) {
            Arrays.fill(sorted[n], 0);
        }
        for (int lane = 0; lane < COUNT; lane += FloatTile.WIDTH) {
            pack(input, columns, lane, panel);
            for (int first = 0; first < filled; first += FloatTile.ROWS) {
                FloatTile.multiply(entries, first, panel, 0, lengths[first], 0, sorted, lane);
            }
        }
    }

    private static void pack(float[][] input, int count, int lane, float[] panel) {
        for (int c = 0; c < count; c++) {
            FloatVector.fromArray(FLOATS, input[c], lane).intoArray(panel, c * FloatTile.WIDTH);
            FloatVector.fromArray(FLOATS, input[c], lane + STEP).intoArray(panel, c * FloatTile.WIDTH + STEP);
        }
    }
}
