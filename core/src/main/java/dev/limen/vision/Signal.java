package dev.limen.vision;

/** One template's signal at contrast 1: gain x (level - zero), worked in double precision from the stored image. */
final class Signal {
    private final GreyImage image;
    private final double zero;
    private final double gain;
    private final double unscaledEnergy;

    Signal(GreyImage image, double zero, double gain) {
        this(image, zero, gain, sumOfSquares(image.levels(), zero));
    }

    private Signal(GreyImage image, double zero, double gain, double unscaledEnergy) {
        this.image = image;
        this.zero = zero;
        this.gain = gain;
        this.unscaledEnergy = unscaledEnergy;
    }

    private static double sumOfSquares(float[] levels, double zero) {
        double sum = 0;
        for (float level : levels) {
            sum += (level - zero) * (level - zero);
        }
        return sum;
    }

    GreyImage image() {
        return image;
    }

    /** The signal at a pixel, counted row by row. */
    double at(int pixel) {
        return gain * (image.levels()[pixel] - zero);
    }

    /** The grey levels at a contrast, row by row. */
    float[] levels(double background, double contrast) {
        float[] levels = new float[image.levels().length];
        for (int pixel = 0; pixel < levels.length; pixel++) {
            levels[pixel] = (float) (background + contrast * at(pixel));
        }
        return levels;
    }

    /** E in Eq. 3 of Peterson et al. 2009. */
    double energy() {
        return gain * gain * unscaledEnergy;
    }

    Signal times(double factor) {
        return new Signal(image, zero, gain * factor, unscaledEnergy);
    }

    Signal aboutMean() {
        double sum = 0;
        for (float level : image.levels()) {
            sum += level;
        }
        return new Signal(image, sum / image.levels().length, gain);
    }
}
