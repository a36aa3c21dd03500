package dev.limen.vision.stimuli;

import dev.limen.InvalidInputException;
import dev.limen.internal.Checks;
import dev.limen.internal.Seeds;
import dev.limen.vision.GreyImage;
import dev.limen.vision.NoiseSpectrum;
import dev.limen.vision.engine.FourierFilter;
import dev.limen.vision.engine.PixelNoise;
import dev.limen.vision.engine.Signal;
import java.util.Arrays;
import java.util.Locale;

/**
 * Draws the usual stimuli of spatial vision on a background, at contrast 1. Lengths are in pixels, and frequencies in
 * cycles a pixel.
 */
public record Patterns(int width, int height, double background) {
    /** Two pixels a cycle. A finer pattern would be drawn as a coarser one. */
    public static final double FINEST = 0.5;

    /**
     * Where a pattern lies, from the image's centre, with x to the right and y up.
     *
     * @param sigma the SD of a Gaussian window; infinite for none
     * @param radius of a round window with a sharp edge; infinite for none
     */
    public record Window(double x, double y, double sigma, double radius) {}

    public Patterns {
        GreyImage.checkSize(width, height);
        Checks.aboveZero("the background of a pattern", background);
    }

    /**
     * A cosine in a window, with a peak of 1 in Weber contrast: a grating, a Gabor, or at frequency 0 a blob.
     *
     * @param orientation of the bars, in degrees clockwise from vertical
     * @param phase in degrees; at 0 a bright bar lies on the window's centre
     */
    public GreyImage cosine(Window window, double frequency, double orientation, double phase) {
        checkFrequency(frequency);
        double across = 2 * Math.PI * frequency * StrictMath.cos(Math.toRadians(orientation));
        double up = -2 * Math.PI * frequency * StrictMath.sin(Math.toRadians(orientation));
        return draw(
                window,
                (x, y) -> StrictMath.cos(across * right(window, x) + up * above(window, y) + Math.toRadians(phase)));
    }

    /** A sample of Gaussian noise in a band of frequencies. Before the window is applied, its RMS contrast is 1. */
    public GreyImage texture(Window window, double low, double high, long seed) {
        checkFrequency(low);
        checkFrequency(Math.nextDown(high));
        double[] passes = new NoiseSpectrum(0, Math.max(1e-9, low * width), high * width, 0, 0, 0).shape(width, height);
        float[] white = new float[passes.length];
        PixelNoise.white(1).addTo(white, width, Seeds.stream(seed, "texture").nextLong());
        double[] sample = new FourierFilter(width, height).apply(n -> white[n], white.length, n -> passes[n]);
        double rms = Math.sqrt(Arrays.stream(sample).map(level -> level * level).sum() / sample.length);
        return draw(window, (x, y) -> sample[y * width + x] / rms);
    }

    private static void checkFrequency(double frequency) {
        if (frequency >= FINEST) {
            throw new InvalidInputException(String.format(
                    Locale.ROOT,
                    "this frequency has %.3g pixels a cycle, and pixels can show only cycles longer than 2; lower it,"
                            + " or use smaller pixels",
                    1 / frequency));
        }
    }

    private GreyImage draw(Window window, GreyImage.Painter carrier) {
        if (Math.abs(window.x()) > width / 2.0 || Math.abs(window.y()) > height / 2.0) {
            throw new InvalidInputException("the pattern's centre is outside the image; a position is measured from"
                    + " the image's centre, so make it smaller or the image larger");
        }
        GreyImage image = GreyImage.of(width, height, (x, y) -> {
            double squared = right(window, x) * right(window, x) + above(window, y) * above(window, y);
            double exponent = squared / (2 * window.sigma() * window.sigma());
            // Past this the window is below the precision of a grey level.
            boolean outside = exponent > 18 || squared > window.radius() * window.radius();
            return background * (outside ? 1 : 1 + StrictMath.exp(-exponent) * carrier.levelAt(x, y));
        });
        if (new Signal(image, (float) background, 1).energy() == 0) {
            throw new InvalidInputException("the pattern covers no pixel; make it larger");
        }
        return image;
    }

    private double right(Window window, int x) {
        return x - (width - 1) / 2.0 - window.x();
    }

    private double above(Window window, int y) {
        return (height - 1) / 2.0 - y - window.y();
    }
}
