package dev.limen.vision.engine;

import dev.limen.vision.GreyImage;
import java.util.Arrays;
import java.util.function.Consumer;

/** One template's signal at contrast 1: gain x (level - zero), worked in double precision from the stored image. */
public final class Signal {
    private final GreyImage image;
    private final double zero;
    private final double gain;
    private final double unscaledEnergy;

    /** A trial's intervals lie one below another. The image fills the one that starts at this pixel. */
    private final int offset;

    public Signal(GreyImage image, double zero, double gain) {
        this(image, zero, gain, sumOfSquares(image, zero), 0);
    }

    private Signal(GreyImage image, double zero, double gain, double unscaledEnergy, int offset) {
        this.image = image;
        this.zero = zero;
        this.gain = gain;
        this.unscaledEnergy = unscaledEnergy;
        this.offset = offset;
    }

    private static double sumOfSquares(GreyImage image, double zero) {
        double sum = 0;
        for (int pixel = 0; pixel < image.pixels(); pixel++) {
            sum += (image.level(pixel) - zero) * (image.level(pixel) - zero);
        }
        return sum;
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
        return gain * gain * unscaledEnergy;
    }

    /** Whether this stands for a trial without a signal. */
    public boolean isAbsent() {
        return gain == 0;
    }

    public Signal times(double factor) {
        return new Signal(image, zero, gain * factor, unscaledEnergy, offset);
    }

    /** This signal in an interval, counted from 0. */
    public Signal inInterval(int interval) {
        return new Signal(image, zero, gain, unscaledEnergy, interval * image.pixels());
    }

    public Signal aboutMean() {
        double sum = 0;
        for (int pixel = 0; pixel < image.pixels(); pixel++) {
            sum += image.level(pixel);
        }
        double mean = sum / image.pixels();
        return new Signal(image, mean, gain, sumOfSquares(image, mean), offset);
    }

    /** The signal that a change to its image's levels gives. */
    public Signal changed(Consumer<float[]> change) {
        float[] levels = inInterval(0).levels(image.pixels(), 0, 1);
        change.accept(levels);
        GreyImage other = GreyImage.of(image.width(), image.height(), (x, y) -> levels[y * image.width() + x]);
        return isAbsent() ? this : new Signal(other, 0, 1, sumOfSquares(other, 0), offset);
    }
}
