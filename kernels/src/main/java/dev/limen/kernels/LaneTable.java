package dev.limen.kernels;

import static dev.limen.kernels.Lanes.COUNT;

/** A fixed table from which each lane takes the column that its index names. Holds scratch rows: one for a thread. */
public final class LaneTable {
    /** Up to here, multiplying by rows of indicators beats looking up one lane at a time. */
    private static final int MOST_INDICATORS = 16;

    private interface Lookup {
        void fill(float[] index, float[][] into);
    }

    private final Lookup lookup;

    /** Takes rows of one length, and multiplies them by {@code scale}. */
    public LaneTable(float[][] table, float scale) {
        lookup = table[0].length <= MOST_INDICATORS ? byIndicators(table, scale) : byLane(table, scale);
    }

    /** into[r] = table[r][index]. */
    public void column(float[] index, float[][] into) {
        lookup.fill(index, into);
    }

    private static Lookup byIndicators(float[][] table, float scale) {
        LaneMatrix matrix = new LaneMatrix(table);
        float[][] indicators = Lanes.rows(matrix.inputRows());
        float[][] columns = Lanes.numbers(indicators.length);
        return (index, into) -> {
            for (int c = 0; c < columns.length; c++) {
                Rows.addWhereEqual(index, columns[c], scale, columns[0], indicators[c]);
            }
            matrix.multiply(indicators, into);
        };
    }

    private static Lookup byLane(float[][] table, float scale) {
        int[] columns = new int[COUNT];
        return (index, into) -> {
            for (int lane = 0; lane < COUNT; lane++) {
                columns[lane] = (int) index[lane];
            }
            for (int r = 0; r < table.length; r++) {
                gather(table[r], columns, scale, into[r]);
            }
        };
    }

    private static void gather(float[] values, int[] columns, float scale, float[] into) {
        for (int lane = 0; lane < COUNT; lane++) {
            into[lane] = scale * values[columns[lane]];
        }
    }
}
