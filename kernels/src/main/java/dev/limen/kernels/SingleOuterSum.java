package dev.limen.kernels;

import static dev.limen.kernels.FloatTile.ROWS;
import static dev.limen.kernels.FloatTile.WIDTH;

/** The lower triangle of the product of the weighted samples, as columns, with the samples as rows. */
final class SingleOuterSum implements OuterSum {
    private final int size;
    private final float[][] panels;
    private final float[][] columns = new float[ROWS][BATCH];
    private final float[] shortWeights = new float[BATCH];
    private final float[][][] strips;
    private boolean empty = true;

    SingleOuterSum(int size) {
        this.size = size;
        panels = new float[(size + WIDTH - 1) / WIDTH][BATCH * WIDTH];
        strips = new float[size / ROWS][][];
        for (int first = 0; first < size; first += ROWS) {
            strips[first / ROWS] = new float[ROWS][(first / WIDTH + 1) * WIDTH];
        }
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
            weigh(panels[first / WIDTH], first % WIDTH, shortWeights, count, columns);
            for (int column = 0; column <= first; column += WIDTH) {
                FloatTile.multiply(columns, 0, panels[column / WIDTH], 0, count, kept, strips[first / ROWS], column);
            }
        }
        empty = false;
    }

    private static void weigh(float[] panel, int column, float[] weights, int count, float[][] into) {
        float[] a = into[0];
        float[] b = into[1];
        float[] c = into[2];
        float[] d = into[3];
        for (int sample = 0; sample < count; sample++) {
            int at = sample * WIDTH + column;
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
            total.addToRow(row, strips[row / ROWS][row % ROWS]);
        }
        empty = true;
    }
}
