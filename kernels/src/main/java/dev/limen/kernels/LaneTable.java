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

    /** Room for {@link #column} to work in, which each thread needs of its own. */
    public final class Scratch {
        private final float[][] indicators = Lanes.rows(matrix == null ? 0 : matrix.inputRows());
        private final float[] panel = matrix == null ? new float[0] : matrix.panel();
        private final int[] columns = new int[matrix == null ? COUNT : 0];
    }

    /** into[r] = scale x table[r][index]. */
    public void column(float[] index, float scale, Scratch scratch, float[][] into) {
        if (matrix != null) {
            for (int c = 0; c < scratch.indicators.length; c++) {
                Rows.addWhereEqual(index, NUMBERS[c], scale, NUMBERS[0], scratch.indicators[c]);
            }
            matrix.multiply(scratch.indicators, scratch.panel, into);
            return;
        }
        Rows.floors(index, 0, 1, (float) (table[0].length - 1), scratch.columns);
        for (int r = 0; r < table.length; r++) {
            gather(table[r], scratch.columns, scale, into[r]);
        }
    }

    private static void gather(float[] values, int[] columns, float scale, float[] into) {
        for (int lane = 0; lane < COUNT; lane++) {
            into[lane] = scale * values[columns[lane]];
        }
    }
}
