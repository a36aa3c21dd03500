package dev.limen.kernels;

import static dev.limen.kernels.Species.FLOATS;
import static dev.limen.kernels.Species.MOST_LANES;
import static dev.limen.kernels.Species.STEP;

import java.util.Arrays;
import java.util.function.IntFunction;
import jdk.incubator.vector.FloatVector;

/**
 * The inner products of images with some fixed rows of their length. Each logical lane keeps its own sum, so the
 * processor's width changes no bit. Safe to share between threads.
 */
public final class Dot {
    /** The length of the pieces into which rows are cut. Four of them stay in the first-level cache. */
    private static final int STRIP = 2048;

    /** Copies a range of one of several images to the start of an array. */
    public interface StripReader {
        void read(int image, int from, int to, float[] into);
    }

    private final int rows;
    private final int length;
    /** By strip and then by row, padded with zeros to whole vectors. */
    private final float[][][] strips;

    public Dot(int rows, int length, IntFunction<float[]> row) {
        this.rows = rows;
        this.length = length;
        strips = new float[(length + STRIP - 1) / STRIP][rows][];
        for (int r = 0; r < rows; r++) {
            float[] whole = row.apply(r);
            for (int from = 0; from < length; from += STRIP) {
                strips[from / STRIP][r] =
                        Arrays.copyOfRange(whole, from, from + Frame.padded(Math.min(STRIP, length - from)));
            }
        }
    }

    public double[] of(float[] image) {
        return of(1, (n, from, to, into) -> System.arraycopy(image, from, into, 0, to - from))[0];
    }

    /** By image, its product with each row. Images that are taken together share one pass through the rows. */
    public double[][] of(int count, StripReader reader) {
        double[][] products = new double[count][rows];
        float[][] images = new float[count][Frame.padded(Math.min(STRIP, length))];
        for (int from = 0; from < length; from += STRIP) {
            for (int n = 0; n < count; n++) {
                reader.read(n, from, Math.min(length, from + STRIP), images[n]);
            }
            add(images, strips[from / STRIP], products);
        }
        return products;
    }

    private static void add(float[][] images, float[][] rows, double[][] products) {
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
