package dev.limen.kernels;

/** Each sample is scaled by the root of its weight, so that one matrix is both factors of the product. */
final class DoubleOuterSum implements OuterSum {
    private final PanelMatrix samples;
    private final PanelMatrix sum;
    private final double[] roots = new double[BATCH];

    DoubleOuterSum(int size) {
        samples = new PanelMatrix(BATCH, size);
        sum = new PanelMatrix(size, size);
    }

    @Override
    public void set(int sample, float[] a, float[] b) {
        samples.setRow(sample, a, b, sum.rows());
    }

    @Override
    public void add(double keep, double[] weights, int count) {
        for (int sample = 0; sample < count; sample++) {
            roots[sample] = Math.sqrt(weights[sample]);
        }
        samples.scaleRows(roots, count);
        sum.combine(keep, 0, sum);
        sum.addOuterProducts(samples, count);
    }

    @Override
    public void moveTo(PanelMatrix total) {
        total.combine(1, 1, sum);
        sum.combine(0, 0, sum);
    }
}
