package dev.limen.vision;

import dev.limen.vision.engine.PixelNoise;

/** Gaussian noise with a mean of 0, added to an image. Images are arrays of grey levels, row by row. */
public interface NoiseField {
    /**
     * Noise that is independent in each pixel.
     *
     * @throws dev.limen.InvalidInputException if the SD is negative
     */
    static NoiseField white(double sd) {
        return PixelNoise.white(sd);
    }

    /** Adds one sample of the noise. A seed always gives the same sample. */
    void addTo(float[] levels, int width, long seed);

    /** The noise's covariance matrix times an image, as a new array. */
    double[] covarianceTimes(float[] image, int width);
}
