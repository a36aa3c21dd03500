package dev.limen.kernels;

import static dev.limen.kernels.Species.FLOATS;
import static dev.limen.kernels.Species.MOST_LANES;
import static dev.limen.kernels.Species.STEP;

import jdk.incubator.vector.FloatVector;

/** Inner products of long arrays. Each logical lane keeps its own sum, so the processor's width changes no bit. */
public final class Dot {
    /** The length of the pieces into which arrays are cut. Four of them stay in the first-level cache. */
    public static final int STRIP = 2048;

    private Dot() {}

    /** An array of zeros for a strip, or for what is left of a length, rounded up to whole vectors. */
    public static float[] strip(int left) {
        return new float[Frame.padded(Math.min(STRIP, left))];
    }

    /** Adds to each image's products its inner product with each of the rows. No image is shorter than the rows. */
    public static void add(float[][] images, float[][] rows, double[][] products) {
        float[] sums = new float[4 * MOST_LANES];
        for (int first = 0; first < rows.length; first += 4) {
            for (int n = 0; n < images.length; n++) {
                for (int lane = 0; lane < MOST_LANES; lane += STEP) {
                    sumFour(images[n], rows, first, sums, lane);
                }
                addLanes(sums, products[n], first);
            }
        }
    }

    private static void addLanes(float[] sums, double[] products, int first) {
        for (int r = 0; r < Math.min(4, products.length - first); r++) {
            float total = 0;
            for (int at = r * MOST_LANES; at < (r + 1) * MOST_LANES; at += 4) {
                total += (sums[at] + sums[at + 1]) + (sums[at + 2] + sums[at + 3]);
            }
            products[first + r] += total;
        }
    }

    private static void sumFour(float[] image, float[][] rows, int first, float[] sums, int lane) {
        float[] a = rows[first];
        float[] b = Rows.at(rows, first + 1);
        float[] c = Rows.at(rows, first + 2);
        float[] d = Rows.at(rows, first + 3);
        FloatVector w = FloatVector.zero(FLOATS);
        FloatVector x = w;
        FloatVector y = w;
        FloatVector z = w;
        for (int at = lane; at < a.length; at += MOST_LANES) {
            FloatVector own = FloatVector.fromArray(FLOATS, image, at);
            w = own.fma(FloatVector.fromArray(FLOATS, a, at), w);
            x = own.fma(FloatVector.fromArray(FLOATS, b, at), x);
            y = own.fma(FloatVector.fromArray(FLOATS, c, at), y);
            z = own.fma(FloatVector.fromArray(FLOATS, d, at), z);
        }
        w.intoArray(sums, lane);
        x.intoArray(sums, lane + MOST_LANES);
        y.intoArray(sums, lane + 2 * MOST_LANES);
        z.intoArray(sums, lane + 3 * MOST_LANES);
    }
}
