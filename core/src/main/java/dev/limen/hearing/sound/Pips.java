package dev.limen.hearing.sound;

import dev.limen.InvalidInputException;
import dev.limen.internal.Checks;
import java.util.Locale;

/**
 * Two identical tone pips of amplitude 1, with 5 ms raised-cosine ramps, or half the pip if that is shorter.
 *
 * @param intervalMs from onset to onset
 */
public record Pips(double frequencyHz, double intervalMs, double pipMs) {
    private static final double RAMP_MS = 5;

    /** The channels' range, in whole hertz. */
    static final double LOWEST_HZ = Math.floor(FrontEnd.frequencyHz(0));

    static final double HIGHEST_HZ = Math.ceil(FrontEnd.frequencyHz(FrontEnd.CHANNELS - 1));

    /**
     * Checks the values.
     *
     * @throws InvalidInputException if the frequency is outside the auditory channels, the length is not above 0, or
     *     the interval is shorter than a pip
     */
    public Pips {
        checkFrequency("the pips'", frequencyHz);
        Checks.aboveZero("the pips' length", pipMs);
        Checks.aboveZero("the pips' interval", intervalMs);
        if (intervalMs < pipMs) {
            throw new InvalidInputException("the interval runs from onset to onset, so it must be at least the pips' "
                    + pipMs + " ms, not " + intervalMs);
        }
    }

    /**
     * Returns a frequency, if the auditory channels cover it.
     *
     * @throws InvalidInputException if they do not
     * @hidden
     */
    public static double checkFrequency(String whose, double hertz) {
        if (!(hertz >= LOWEST_HZ && hertz <= HIGHEST_HZ)) {
            throw new InvalidInputException(String.format(
                    Locale.ROOT,
                    "%s frequency must be from %.0f to %.0f Hz, the range of the auditory channels, not %s",
                    whose,
                    LOWEST_HZ,
                    HIGHEST_HZ,
                    hertz));
        }
        return hertz;
    }

    /**
     * The pips as a sound. The first starts at time 0, and the second need not start on a sample.
     *
     * @throws InvalidInputException if the sampling rate is above 10 MHz or not over twice the frequency, or the sound
     *     is too short for both pips or has over 2^30 samples
     */
    public Sound synthesize(double rate, double totalMs) {
        if (Sound.checkRate(rate) <= 2 * frequencyHz) {
            throw new InvalidInputException(
                    "pips of " + frequencyHz + " Hz need a sampling rate over twice that, not " + rate);
        }
        if (!(totalMs >= intervalMs + pipMs)) {
            throw new InvalidInputException(
                    "the sound must last at least " + (intervalMs + pipMs) + " ms to hold both pips, not " + totalMs);
        }
        float[] samples = new float[Sound.checkLength(Math.rint(totalMs * rate / 1000))];
        for (int n = 0; n < samples.length; n++) {
            double ms = n * 1000.0 / rate;
            samples[n] = (float) (pip(ms) + pip(ms - intervalMs));
        }
        return new Sound(rate, samples);
    }

    private double pip(double ms) {
        double inside = Math.min(ms, pipMs - ms);
        if (inside <= 0) {
            return 0;
        }
        double ramp = Math.min(RAMP_MS, pipMs / 2);
        double envelope = inside < ramp ? 0.5 - 0.5 * StrictMath.cos(Math.PI * inside / ramp) : 1;
        return envelope * StrictMath.sin(2 * Math.PI * frequencyHz * ms / 1000);
    }
}
