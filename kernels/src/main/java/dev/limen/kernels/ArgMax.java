package dev.limen.kernels;

import static dev.limen.kernels.Lanes.COUNT;

import java.util.Arrays;
import java.util.SplittableRandom;

/** Which of several rows is largest in each lane. Rows that tie are equally likely to be named. */
public final class ArgMax {
    /** Each row that equals the maximum adds its index plus this to a sum. Twice this or more then means a tie. */
    private static final int MARK = 1 << 12;

    private final SplittableRandom tieBreaks;
    private final float[] top = Lanes.row();
    private final float[] unmarked = Lanes.row();

    public ArgMax(SplittableRandom tieBreaks) {
        this.tieBreaks = tieBreaks;
        Arrays.fill(unmarked, -MARK);
    }

    /** Takes at most 4,096 rows. */
    public void find(float[][] rows, float[] into) {
        Rows.max(rows, top);
        for (int r = 0; r < rows.length; r++) {
            Rows.addWhereEqual(rows[r], top, (float) (MARK + r), r == 0 ? unmarked : into, into);
        }
        if (Totals.max(into) >= MARK) {
            breakTies(rows, into);
        }
    }

    /** The largest values that {@link #find} last saw. */
    public float[] top() {
        return top;
    }

    private void breakTies(float[][] rows, float[] into) {
        for (int lane = 0; lane < COUNT; lane++) {
            if (into[lane] >= MARK) {
                into[lane] = (float) anyAtTop(rows, lane);
            }
        }
    }

    private int anyAtTop(float[][] rows, int lane) {
        int tied = 0;
        for (float[] row : rows) {
            tied += row[lane] == top[lane] ? 1 : 0;
        }
        int r = -1;
        for (int left = (int) (tieBreaks.nextDouble() * tied); left >= 0; ) {
            left -= rows[++r][lane] == top[lane] ? 1 : 0;
        }
        return r;
    }
}
