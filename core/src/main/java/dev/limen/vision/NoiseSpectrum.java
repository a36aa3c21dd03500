package dev.limen.vision;

import dev.limen.InvalidInputException;
import dev.limen.internal.Checks;
import java.util.Arrays;

/**
 * How the power of Gaussian noise is spread over spatial frequency f, in cycles across the image's width. The noise is
 * periodic over the image, and its power at 0 cycles is that at 1. A task's noise SD stays the SD in a pixel.
 *
 * @param exponent power falls as 1/f to this power
 * @param low the lowest frequency that passes
 * @param high the highest, which may be infinite
 * @param notchLow no frequency above this and below {@code notchHigh} passes
 * @param floor the share of the variance that is white, and so is at every frequency
 */
public record NoiseSpectrum(double exponent, double low, double high, double notchLow, double notchHigh, double floor) {
    /** Equal power at every frequency, so that pixels are independent. */
    public static final NoiseSpectrum WHITE = powerLaw(0);

    /**
     * Checks the values.
     *
     * @throws InvalidInputException unless the exponent is from -6 to 6, the floor is from 0 to 1, and the band and the
     *     notch each run from a frequency of at least 0 to a higher one
     */
    public NoiseSpectrum {
        Checks.between("the exponent", exponent, -6, 6);
        Checks.between("the floor", floor, 0, 1);
        if (!(low >= 0 && high > low && notchLow >= 0 && notchHigh >= notchLow)) {
            throw new InvalidInputException("a band or a notch runs from a frequency of at least 0 to a higher one");
        }
    }

    /**
     * Power that falls as 1/f to some power.
     *
     * @throws InvalidInputException unless the exponent is from -6 to 6
     */
    public static NoiseSpectrum powerLaw(double exponent) {
        return new NoiseSpectrum(exponent, 0, Double.POSITIVE_INFINITY, 0, 0, 0);
    }

    public boolean isWhite() {
        return floor == 1 || (exponent == 0 && low == 0 && high == Double.POSITIVE_INFINITY && notchLow == notchHigh);
    }

    /**
     * The power at each frequency of an image's discrete Fourier transform, row by row. Its mean is 1.
     *
     * @throws InvalidInputException if no frequency passes, or one has so little power that the ideal observer could
     *     not err
     */
    public double[] power(int width, int height) {
        double[] power = shape(width, height);
        double mean = Arrays.stream(power).sum() / power.length;
        Arrays.setAll(power, n -> (1 - floor) * power[n] / mean + floor);
        if (Arrays.stream(power).min().orElseThrow() < 1e-9) {
            throw new InvalidInputException("this noise has no power, or almost none, at some frequencies. The ideal"
                    + " observer would see the signal there without noise, and the task would be trivial; add a white"
                    + " floor, such as floor = 0.01");
        }
        return power;
    }

    /**
     * The same before the floor is added, in any scale.
     *
     * @throws InvalidInputException if no frequency passes
     * @hidden
     */
    public double[] shape(int width, int height) {
        double[] power = new double[width * height];
        for (int n = 0; n < power.length; n++) {
            double f = cycles(n, width, height);
            boolean passes = f >= low && f <= high && !(f > notchLow && f < notchHigh);
            power[n] = passes ? StrictMath.pow(f == 0 ? 1 : f, -exponent) : 0;
        }
        if (Arrays.stream(power).allMatch(each -> each == 0)) {
            throw new InvalidInputException(
                    "no frequency of a " + width + " x " + height + " image passes this band; widen it");
        }
        return power;
    }

    /** The frequency of an entry of an image's Fourier transform, in cycles across its width. */
    static double cycles(int entry, int width, int height) {
        double across = Math.min(entry % width, width - entry % width);
        double down = Math.min(entry / width, height - entry / width) * (double) width / height;
        return Math.sqrt(across * across + down * down);
    }
}
