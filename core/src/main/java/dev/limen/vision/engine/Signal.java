package dev.limen.vision.engine;

import dev.limen.vision.GreyImage;

/** One template's signal at contrast 1: gain x (level - zero), worked in double precision from the stored image. */
public final class Signal {
    private final GreyImage image;
    private final double zero;
    private final double gain;
    private final double unscaledEnergy;

    public Signal(GreyImage image, double zero, double gain) {
        this(image, zero, gain, sumOfSquares(image, zero));
    }

    private Signal(GreyImage image, double zero, double gain, double unscaledEnergy) {
        this.image = image;
        this.zero = zero;
        this.gain = gain;
        this.unscaledEnergy = unscaledEnergy;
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
        return gain * (image.level(pixel) - zero);
    }

    /** The grey levels at a contrast, row by row. */
    public float[] levels(double background, double contrast) {
        float[] levels = new float[image.pixels()];
        for (int pixel = 0; pixel < levels.length; pixel++) {
            levels[pixel] = (float) (background + contrast * at(pixel));
        }
        return levels;
    }

    /** E in Eq. 3 of Peterson et al. 2009. */
    public double energy() {
        return gain * gain * unscaledEnergy;
    }

    public Signal times(double factor) {
        return new Signal(image, zero, gain * factor, unscaledEnergy);
    }

    public Signal aboutMean() {
        double sum = 0;
        for (int pixel = 0; pixel < image.pixels(); pixel++) {
            sum += image.level(pixel);
        }
        return new Signal(image, sum / image.pixels(), gain);
    }
}
