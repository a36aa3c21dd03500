package dev.limen.vision;

/** Gaussian noise with a mean of 0, added to an image. Images are arrays of grey levels, row by row. */
public interface NoiseField {
    /**
     * Noise that is independent in each pixel.
     *
     * @throws dev.limen.InvalidInputException unless the SD is above 0
     */
    static NoiseField white(double sd) {
        return new WhiteNoise(sd);
    }

    /** Adds one sample of the noise. A seed always gives the same sample. */
    void addTo(float[] levels, int width, long seed);

    /** The noise's covariance matrix times an image, as a new array. */
    double[] covarianceTimes(float[] image, int width);
}
