package dev.limen.vision;

import dev.limen.InvalidInputException;
import dev.limen.vision.engine.Signal;
import java.util.Locale;

/** An immutable image in grey levels: 0 to 255 on a display, with fractions kept. */
public final class GreyImage {
    /** The most pixels in one image: 4,096 x 4,096. */
    public static final int MAX_PIXELS = 1 << 24;

    /** The grey level at column {@code x} and row {@code y}, counted from 0 at the top left. */
    @FunctionalInterface
    public interface Painter {
        double levelAt(int x, int y);
    }

    private final int width;
    private final int height;
    private final float[] levels;

    private GreyImage(int width, int height, float[] levels) {
        this.width = width;
        this.height = height;
        this.levels = levels;
    }

    /**
     * An image made by asking the painter for each pixel once, row by row.
     *
     * @throws InvalidInputException if it has no pixels or more than {@link #MAX_PIXELS}, or a level is not finite
     */
    public static GreyImage of(int width, int height, Painter painter) {
        checkSize(width, height);
        float[] levels = new float[width * height];
        for (int y = 0; y < height; y++) {
            paintRow(painter, y, width, levels);
        }
        return owning(width, levels);
    }

    private static void paintRow(Painter painter, int y, int width, float[] levels) {
        for (int x = 0; x < width; x++) {
            levels[y * width + x] = (float) painter.levelAt(x, y);
        }
    }

    /** Keeps the array of levels, row by row, without copying it. The caller must not change it afterwards. */
    static GreyImage owning(int width, float[] levels) {
        for (int n = 0; n < levels.length; n++) {
            if (!Float.isFinite(levels[n])) {
                throw new InvalidInputException(
                        "the pixel at x = " + n % width + ", y = " + n / width + " is not a finite number");
            }
        }
        return new GreyImage(width, levels.length / width, levels);
    }

    /**
     * Refuses a size past the limit, so that a reader can ask before it decodes anything.
     *
     * @throws InvalidInputException if there are no pixels, or more than {@link #MAX_PIXELS}
     * @hidden
     */
    public static void checkSize(int width, int height) {
        if (width < 1 || height < 1 || (long) width * height > MAX_PIXELS) {
            throw new InvalidInputException(String.format(
                    Locale.ROOT,
                    "an image must have 1 to %,d pixels, not %d x %d; crop it or scale it down",
                    MAX_PIXELS,
                    width,
                    height));
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /**
     * The level at a column and a row, counted from 0 at the top left. The column is not checked.
     *
     * @throws IndexOutOfBoundsException if the row is outside the image
     */
    public double level(int x, int y) {
        return levels[y * width + x];
    }

    /** The number of pixels. */
    public int pixels() {
        return levels.length;
    }

    /**
     * The level of a pixel, counted row by row from 0.
     *
     * @throws IndexOutOfBoundsException if there is no such pixel
     */
    public float level(int pixel) {
        return levels[pixel];
    }

    /** The share of the pixels that a display of 256 levels cannot show. */
    public double clippedShare() {
        int clipped = 0;
        for (float level : levels) {
            clipped += level < -0.5f || level >= 255.5f ? 1 : 0;
        }
        return (double) clipped / levels.length;
    }

    /**
     * This image with its contrast scaled, so that its squared differences from the background sum to an energy.
     *
     * @throws InvalidInputException if the energy is negative, or the image is all background
     */
    public GreyImage withEnergy(double energy, double background) {
        double gain = Math.sqrt(energy / new Signal(this, background, 1).energy());
        return of(width, height, (x, y) -> background + gain * (level(x, y) - background));
    }

    /** The levels row by row, not copied: callers in this package only read them. */
    float[] levels() {
        return levels;
    }
}
