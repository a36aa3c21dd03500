package dev.limen.kernels;

/** A running, weighted sum of outer products x x', taken a batch of samples at a time. It is for one thread. */
public sealed interface OuterSum permits SingleOuterSum, DoubleOuterSum {
    /** The most samples in a batch. */
    int BATCH = 128;

    /** For a size that {@link PanelMatrix#padded} gives. Single precision is twice as fast. */
    static OuterSum of(int size, boolean single) {
        return single ? new SingleOuterSum(size) : new DoubleOuterSum(size);
    }

    /** Sets one sample of the batch to a + b. Both arrays come from {@link Whitener#vectors}. */
    void set(int sample, float[] a, float[] b);

    /** sum = keep x sum + the products of the first samples, each with its weight. */
    void add(double keep, double[] weights, int count);

    /** Adds the sum to a symmetric matrix, and starts again from 0. */
    void moveTo(PanelMatrix total);
}
