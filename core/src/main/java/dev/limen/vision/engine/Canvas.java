package dev.limen.vision.engine;

import dev.limen.vision.Region;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The pixels of a trial. Its intervals lie one below another, and a mask covers the same part of each.
 *
 * @param height of one interval
 * @param pixelSize the side of the squares over which the signal and the noise are averaged
 */
public record Canvas(
        int width,
        int height,
        int intervals,
        int pixelSize,
        @Nullable Region mask) {
    /** In all the intervals. */
    public int pixels() {
        return width * height * intervals;
    }

    public Region whole() {
        return new Region(0, 0, width, height);
    }

    public boolean isMasked(int x, int y) {
        return mask != null && mask.contains(x, y % height);
    }

    /** Whether a pixel, counted row by row, is in a window and not masked. */
    public boolean isVisible(int pixel, Region window) {
        int x = pixel % width;
        int y = pixel / width % height;
        return window.contains(x, y) && !isMasked(x, y);
    }

    /** Sets the masked pixels of some intervals to 0. */
    public void cover(float[] levels) {
        for (int top = 0; mask != null && top * width < levels.length; top += height) {
            for (int y = top + mask.y(); y < top + mask.y() + mask.height(); y++) {
                Arrays.fill(levels, y * width + mask.x(), y * width + mask.x() + mask.width(), 0);
            }
        }
    }

    /**
     * Replaces each square of some intervals by the mean of its visible pixels. The last square of a row or column
     * takes in what is left over, so that none has stronger noise than the others.
     */
    public void average(float[] levels) {
        if (pixelSize == 1) {
            return;
        }
        int[] squares = new int[levels.length];
        double[] sums = new double[square(pixels() - 1) + 1];
        int[] counts = new int[sums.length];
        for (int pixel = 0; pixel < levels.length; pixel++) {
            squares[pixel] = square(pixel);
            if (!isMasked(pixel % width, pixel / width)) {
                sums[squares[pixel]] += levels[pixel];
                counts[squares[pixel]]++;
            }
        }
        for (int pixel = 0; pixel < levels.length; pixel++) {
            levels[pixel] = (float) (sums[squares[pixel]] / Math.max(1, counts[squares[pixel]]));
        }
        cover(levels);
    }

    /** The number of the square that a pixel is in. */
    int square(int pixel) {
        int across = Math.max(1, width / pixelSize);
        int down = Math.max(1, height / pixelSize);
        int y = pixel / width;
        int row = y / height * down + Math.min(down - 1, y % height / pixelSize);
        return row * across + Math.min(across - 1, pixel % width / pixelSize);
    }
}
