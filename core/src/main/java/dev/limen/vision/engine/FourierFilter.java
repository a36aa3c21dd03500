package dev.limen.vision.engine;

import dev.limen.InvalidInputException;
import java.util.function.IntToDoubleFunction;
import org.jtransforms.dht.DoubleDHT_2D;
import org.jtransforms.utils.CommonUtils;

/**
 * Filters images of one size by gains that are the same at opposite frequencies. For such a filter the Hartley transform
 * does the work of Fourier's in real numbers. Safe to share between threads.
 */
public final class FourierFilter {
    static {
        // Otherwise the library starts threads of its own, beside those that the user has asked for.
        CommonUtils.setThreadsBeginN_2D(Long.MAX_VALUE);
    }

    private final int pixels;
    private final DoubleDHT_2D transform;

    public FourierFilter(int width, int height) {
        if (width < 2 || height < 2) {
            throw new InvalidInputException("a filter needs images of at least 2 x 2 pixels");
        }
        pixels = width * height;
        transform = new DoubleDHT_2D(height, width);
    }

    /** Filters each of some images that lie one below another. The gains are in the transform's order, row by row. */
    public double[] apply(IntToDoubleFunction images, int length, IntToDoubleFunction gain) {
        return images(spectra(images, length), gain);
    }

    /** The first half of {@link #apply}, which serves any number of filters. */
    double[] spectra(IntToDoubleFunction images, int length) {
        double[] spectra = new double[length];
        double[] one = new double[pixels];
        for (int from = 0; from < length; from += pixels) {
            for (int n = 0; n < pixels; n++) {
                one[n] = images.applyAsDouble(from + n);
            }
            transform.forward(one);
            System.arraycopy(one, 0, spectra, from, pixels);
        }
        return spectra;
    }

    /** The images that some {@link #spectra} give under a filter. */
    double[] images(double[] spectra, IntToDoubleFunction gain) {
        double[] images = new double[spectra.length];
        double[] one = new double[pixels];
        for (int from = 0; from < spectra.length; from += pixels) {
            for (int n = 0; n < pixels; n++) {
                one[n] = spectra[from + n] * gain.applyAsDouble(n);
            }
            transform.inverse(one, true);
            System.arraycopy(one, 0, images, from, pixels);
        }
        return images;
    }
}
