package dev.limen.vision.engine;

import dev.limen.vision.GreyImage;
import java.util.Arrays;
import java.util.function.Consumer;

/** One template's signal at contrast 1: gain x (level - zero), worked in double precision from the stored image. */
public final class Signal {
    private final GreyImage image;
    private final double zero;
    private final double gain;
    private final Deviations unscaled;

    /** A trial's intervals lie one below another. The image fills the one that starts at this pixel. */
    private final int offset;

    public Signal(GreyImage image, double zero, double gain) {
        this(image, zero, gain, Deviations.of(image, zero), 0);
    }

    private Signal(GreyImage image, double zero, double gain, Deviations unscaled, int offset) {
        this.image = image;
        this.zero = zero;
        this.gain = gain;
        this.unscaled = unscaled;
        this.offset = offset;
    }

    /** Of an image's levels from its zero: the sum of their squares, and the largest in size. */
    private record Deviations(double squares, double largest) {
        static Deviations of(GreyImage image, double zero) {
            double squares = 0;
            double largest = 0;
            for (int pixel = 0; pixel < image.pixels(); pixel++) {
                double size = Math.abs(image.level(pixel) - zero);
                squares += size * size;
                if (size > largest) {
                    largest = size;
                }
            }
            return new Deviations(squares, largest);
        }
    }

    public GreyImage image() {
        return image;
    }

    /** The signal at a pixel, counted row by row. */
    public double at(int pixel) {
        int own = pixel - offset;
        return own >= 0 && own < image.pixels() ? gain * (image.level(own) - zero) : 0;
    }

    /** The grey levels of so many pixels at a contrast, row by row. */
    public float[] levels(int pixels, double background, double contrast) {
        float[] levels = new float[pixels];
        Arrays.fill(levels, (float) background);
        for (int own = 0; own < Math.min(image.pixels(), pixels - offset); own++) {
            levels[offset + own] = (float) (background + contrast * (gain * (image.level(own) - zero)));
        }
        return levels;
    }

    /** E in Eq. 3 of Peterson et al. 2009. */
    public double energy() {
        return gain * gain * unscaled.squares();
    }

    /** The largest size of the signal in any pixel. */
    public double peak() {
        return Math.abs(gain) * unscaled.largest();
    }

    /** Whether this stands for a trial without a signal. */
    public boolean isAbsent() {
        return gain == 0;
    }

    public Signal times(double factor) {
        return new Signal(image, zero, gain * factor, unscaled, offset);
    }

    /** This signal in an interval, counted from 0. */
    public Signal inInterval(int interval) {
        return new Signal(image, zero, gain, unscaled, interval * image.pixels());
    }

    public Signal aboutMean() {
        double sum = 0;
        for (int pixel = 0; pixel < image.pixels(); pixel++) {
            sum += image.level(pixel);
        }
        double mean = sum / image.pixels();
        return new Signal(image, mean, gain, Deviations.of(image, mean), offset);
    }

    /** The signal that a change to its image's levels gives. */
    public Signal changed(Consumer<float[]> change) {
        float[] levels = inInterval(0).levels(image.pixels(), 0, 1);
        change.accept(levels);
        GreyImage other = GreyImage.of(image.width(), image.height(), (x, y) -> levels[y * image.width() + x]);
        return isAbsent() ? this : new Signal(other, 0, 1, Deviations.of(other, 0), offset);
    }
}
