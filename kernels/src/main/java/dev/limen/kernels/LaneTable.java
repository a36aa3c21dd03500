package dev.limen.kernels;

import static dev.limen.kernels.Lanes.COUNT;

import org.jspecify.annotations.Nullable;

/** A fixed table from which each lane takes the column that its index names. */
public final class LaneTable {
    /** With up to this many columns, multiplying by indicator rows (0 or 1) is faster than a lookup in each lane. */
    private static final int MOST_INDICATORS = 6;

    private static final float[][] NUMBERS = Lanes.numbers(MOST_INDICATORS);

    private final float[][] table;
    private final @Nullable LaneMatrix matrix;

    /** Takes rows of one length. */
    public LaneTable(float[][] table) {
        this.table = table;
        matrix = table[0].length <= MOST_INDICATORS ? new LaneMatrix(table) : null;
    }

    /** Scratch rows for {@link #column}, which each thread needs of its own. */
    public float[][] scratch() {
        return Lanes.rows(matrix == null ? 0 : matrix.inputRows());
    }

    /** into[r] = scale x table[r][index]. */
    public void column(float[] index, float scale, float[][] scratch, float[][] into) {
        if (matrix != null) {
            for (int c = 0; c < scratch.length; c++) {
                Rows.addWhereEqual(index, NUMBERS[c], scale, NUMBERS[0], scratch[c]);
            }
            matrix.multiply(scratch, matrix.panel(), into);
            return;
        }
        int[] columns = new int[COUNT];
        for (int lane = 0; lane < COUNT; lane++) {
            columns[lane] = Totals.whole(index[lane]);
        }
        for (int r = 0; r < table.length; r++) {
            gather(table[r], columns, scale, into[r]);
        }
    }

    private static void gather(float[] values, int[] columns, float scale, float[] into) {
        for (int lane = 0; lane < COUNT; lane++) {
            into[lane] = scale * values[columns[lane]];
        }
    }
}
