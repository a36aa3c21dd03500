package dev.limen.kernels;

import static dev.limen.kernels.FloatTile.ROWS;
import static dev.limen.kernels.FloatTile.WIDTH;

import java.util.Arrays;

/** The lower triangle of the product of the weighted samples, as columns, with the samples as rows. */
final class SingleOuterSum implements OuterSum {
    private final int size;
    private final float[][] panels;
    private final float[][] columns;
    private final float[] shortWeights = new float[BATCH];
    private final float[][] sums;
    private boolean empty = true;

    SingleOuterSum(int size) {
        this.size = size;
        panels = new float[(size + WIDTH - 1) / WIDTH][BATCH * WIDTH];
        columns = new float[size][BATCH];
        sums = new float[size][];
        Arrays.setAll(sums, row -> new float[(row / WIDTH + 1) * WIDTH]);
    }

    @Override
    public void set(int sample, float[] a, float[] b) {
        FloatTile.setRow(panels, sample, a, b);
    }

    @Override
    public void add(double keep, double[] weights, int count) {
        for (int sample = 0; sample < count; sample++) {
            shortWeights[sample] = (float) weights[sample];
        }
        float kept = empty ? 0 : (float) keep;
        for (int first = 0; first < size; first += ROWS) {
            weigh(panels[first / WIDTH], first, shortWeights, count, columns);
        }
        // One panel at a time, which stays in the first-level cache.
        for (int column = 0; column < size; column += WIDTH) {
            for (int first = column; first < size; first += ROWS) {
                FloatTile.multiply(columns, first, panels[column / WIDTH], 0, count, kept, sums, column);
            }
        }
        empty = false;
    }

    private static void weigh(float[] panel, int first, float[] weights, int count, float[][] into) {
        float[] a = into[first];
        float[] b = into[first + 1];
        float[] c = into[first + 2];
        float[] d = into[first + 3];
        for (int sample = 0; sample < count; sample++) {
            int at = sample * WIDTH + first % WIDTH;
            float weight = weights[sample];
            a[sample] = weight * panel[at];
            b[sample] = weight * panel[at + 1];
            c[sample] = weight * panel[at + 2];
            d[sample] = weight * panel[at + 3];
        }
    }

    @Override
    public void moveTo(PanelMatrix total) {
        for (int row = 0; row < size && !empty; row++) {
            total.addToRow(row, sums[row]);
        }
        empty = true;
    }
}
