package dev.limen.hearing.sound;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Changes the rate of a sound that arrives sample by sample, so that only the result is ever held whole. The filter is
 * a Kaiser-windowed sinc, flat to 90% of the lower Nyquist frequency and 80 dB down from that frequency on.
 */
public final class Resampler {
    /** In cycles per sample at the lower rate, midway between the pass band and the stop band. */
    private static final double CUTOFF = 0.475;

    /** Samples at the lower rate on each side. This and the shape are Kaiser's values for that band and depth. */
    private static final int REACH = 52;

    private static final double SHAPE = 8.1;

    /** Instants are rounded to this fraction of a sample at the lower rate, which errs by less than the filter. */
    private static final int RESOLUTION = 16_384;

    private final double from;
    private final double to;
    private final long length;
    private final double stretch;
    private final int reach;
    private final int phases;
    private final float[] @Nullable [] taps;
    private final float[] recent;
    private final float[] result;
    private int held;
    private long added;
    private int made;

    /** The index in the input of {@code recent[0]}. */
    private long oldest;

    /**
     * For a sound of this many samples. At an unchanged rate they pass through as they are.
     *
     * @throws dev.limen.InvalidInputException if a rate is outside 1 Hz to 10 MHz, or the result would have over 2^30
     *     samples
     */
    public Resampler(double from, double to, long length) {
        this.from = Sound.checkRate(from);
        this.to = Sound.checkRate(to);
        this.length = length;
        result = new float[Sound.checkLength(Math.ceil(length * to / from))];
        stretch = Math.max(1, from / to);
        reach = Sound.checkLength(4 * Math.ceil(REACH * stretch / 2)) / 2;
        phases = (int) Math.ceil(RESOLUTION / stretch);
        taps = new float[phases + 1][];
        recent = new float[4 * reach + 4096];
        held = reach - 1;
        oldest = -held;
    }

    /**
     * Takes the next sample.
     *
     * @throws dev.limen.InvalidInputException unless it is from -1e15 to 1e15
     * @throws IllegalStateException if the sound already has all its samples
     */
    public void add(float sample) {
        Sound.checkSample(added, sample);
        if (++added > length) {
            throw new IllegalStateException("more than the " + length + " samples announced");
        }
        if (from == to) {
            result[made++] = sample;
            return;
        }
        recent[held++] = sample;
        if (held == recent.length) {
            drain();
        }
    }

    /**
     * The whole sound, once every sample is added. Silence is taken to lie before and after it.
     *
     * @throws dev.limen.InvalidInputException if the sound has no samples
     * @throws IllegalStateException if samples are still missing
     */
    public Sound finish() {
        if (added != length) {
            throw new IllegalStateException(added + " samples, not the " + length + " announced");
        }
        while (made < result.length) {
            Arrays.fill(recent, held, recent.length, 0);
            held = recent.length;
            drain();
        }
        return new Sound(to, result);
    }

    /** Computes every output whose inputs have arrived, and keeps the inputs that later outputs may need. */
    private void drain() {
        for (; made < result.length; made++) {
            double instant = made * from / to;
            long before = (long) instant;
            int first = (int) (before - reach + 1 - oldest);
            if (first + 2 * reach > held) {
                break;
            }
            result[made] = dot(taps((int) Math.round((instant - before) * phases)), recent, first);
        }
        int dropped = held - 2 * reach;
        System.arraycopy(recent, dropped, recent, 0, 2 * reach);
        held -= dropped;
        oldest += dropped;
    }

    /** Computed on first use, since the usual pairs of rates need only a few phases. */
    private float[] taps(int phase) {
        float[] row = taps[phase];
        if (row == null) {
            row = new float[2 * reach];
            double scale = 1 / (stretch * besselI0(SHAPE));
            for (int n = 0; n < row.length; n++) {
                double t = (n - reach + 1 - (double) phase / phases) / stretch;
                double sinc = t == 0 ? 2 * CUTOFF : StrictMath.sin(2 * Math.PI * CUTOFF * t) / (Math.PI * t);
                double inside = 1 - t * t / (REACH * REACH);
                row[n] = inside > 0 ? (float) (scale * sinc * besselI0(SHAPE * Math.sqrt(inside))) : 0;
            }
            taps[phase] = row;
        }
        return row;
    }

    private static double besselI0(double x) {
        double sum = 1;
        double term = 1;
        for (int k = 1; term > 1e-12 * sum; k++) {
            term *= x * x / (4.0 * k * k);
            sum += term;
        }
        return sum;
    }

    /** Four running sums, so that no addition waits for the one before it. */
    private static float dot(float[] weights, float[] values, int first) {
        float a = 0;
        float b = 0;
        float c = 0;
        float d = 0;
        for (int n = 0; n < weights.length; n += 4) {
            a += weights[n] * values[first + n];
            b += weights[n + 1] * values[first + n + 1];
            c += weights[n + 2] * values[first + n + 2];
            d += weights[n + 3] * values[first + n + 3];
        }
        return (a + b) + (c + d);
    }
}
