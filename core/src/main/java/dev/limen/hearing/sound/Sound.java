package dev.limen.hearing.sound;

import dev.limen.InvalidInputException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Immutable mono samples, on a scale where a file's full range is -1 to 1. */
public final class Sound {
    private static final double HIGHEST_RATE = 1e7;

    /** Far above any recording's scale, and far below where the filters overflow. */
    private static final double LARGEST = 1e15;

    private final double rate;
    private final float[] samples;

    /** Kept once it is known, since recordings are part of the keys that features are found by. */
    private int hash;

    /** Keeps the array without copying it. */
    Sound(double rate, float[] samples) {
        this.rate = checkRate(rate);
        this.samples = samples;
        if (samples.length == 0) {
            throw new InvalidInputException("the sound has no samples; give it at least one");
        }
    }

    /**
     * A sound with a copy of these samples. The rate is in Hz.
     *
     * @throws InvalidInputException if there are no samples, one is outside -1e15 to 1e15, or the rate is outside 1 Hz
     *     to 10 MHz
     */
    public static Sound of(double rate, float[] samples) {
        float[] copy = samples.clone();
        for (int n = 0; n < copy.length; n++) {
            checkSample(n, copy[n]);
        }
        return new Sound(rate, copy);
    }

    static double checkRate(double rate) {
        if (!(rate >= 1 && rate <= HIGHEST_RATE)) {
            throw new InvalidInputException("the sampling rate must be from 1 Hz to 10 MHz, not " + rate);
        }
        return rate;
    }

    static int checkLength(double samples) {
        if (!(samples <= 1 << 30)) {
            throw new InvalidInputException("the sound would have over 2^30 samples; use a shorter one");
        }
        return (int) samples;
    }

    static float checkSample(long index, float value) {
        if (!(Math.abs(value) <= LARGEST)) {
            throw new InvalidInputException("sample " + (index + 1) + " is " + value
                    + "; replace it with a number from -1e15 to 1e15 (full scale is 1)");
        }
        return value;
    }

    public double rate() {
        return rate;
    }

    /** The number of samples. */
    public int length() {
        return samples.length;
    }

    /**
     * One sample, counted from 0.
     *
     * @throws IndexOutOfBoundsException if there is no such sample
     */
    public float sample(int index) {
        return samples[index];
    }

    public double seconds() {
        return samples.length / rate;
    }

    /** The largest sample, without its sign. */
    public double peak() {
        float peak = 0;
        for (float sample : samples) {
            peak = Math.max(peak, Math.abs(sample));
        }
        return peak;
    }

    /** Without the silence at its end. */
    public Sound trimmed() {
        int length = samples.length;
        while (length > 1 && samples[length - 1] == 0) {
            length--;
        }
        return new Sound(rate, Arrays.copyOf(samples, length));
    }

    /**
     * Cut off, or filled up with silence, to the nearest sample.
     *
     * @throws InvalidInputException if the result would have no samples, or over 2^30
     */
    public Sound lasting(double ms) {
        return new Sound(rate, Arrays.copyOf(samples, checkLength(Math.max(0, Math.rint(ms * rate / 1000)))));
    }

    /**
     * This sound, a silence, and then another of the same rate.
     *
     * @throws InvalidInputException if the result would have over 2^30 samples
     */
    public Sound then(double gapSeconds, Sound next) {
        int start = samples.length + (int) (gapSeconds * rate);
        float[] both = Arrays.copyOf(samples, checkLength((double) start + next.samples.length));
        System.arraycopy(next.samples, 0, both, start, next.samples.length);
        return new Sound(rate, both);
    }

    /**
     * The sound with every sample multiplied by a gain.
     *
     * @throws InvalidInputException if a sample would be outside -1e15 to 1e15
     */
    public Sound times(double gain) {
        float[] scaled = new float[samples.length];
        for (int n = 0; n < scaled.length; n++) {
            scaled[n] = checkSample(n, (float) (gain * samples[n]));
        }
        return new Sound(rate, scaled);
    }

    /**
     * The same sound at another rate, without the frequencies that the new rate cannot hold.
     *
     * @throws InvalidInputException if the rate is outside 1 Hz to 10 MHz, or the result would have over 2^30 samples
     */
    public Sound resampled(double newRate) {
        if (newRate == rate) {
            return this;
        }
        Resampler resampler = new Resampler(rate, newRate, samples.length);
        for (float sample : samples) {
            resampler.add(sample);
        }
        return resampler.finish();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Sound sound && rate == sound.rate && Arrays.equals(samples, sound.samples);
    }

    @Override
    public int hashCode() {
        if (hash == 0) {
            hash = Arrays.hashCode(samples);
        }
        return hash;
    }

    @Override
    public String toString() {
        return samples.length + " samples at " + rate + " Hz, hash " + hashCode();
    }

    /** Fills an array with the samples from an index on, and with silence where the sound has none. */
    void copy(int from, float[] into) {
        int first = Math.max(from, 0);
        int count = Math.min(from + into.length, samples.length) - first;
        if (count < into.length) {
            Arrays.fill(into, 0);
        }
        if (count > 0) {
            System.arraycopy(samples, first, into, first - from, count);
        }
    }
}
