package dev.limen.hearing;

import dev.limen.InvalidInputException;
import dev.limen.hearing.internal.PipFamily;
import dev.limen.hearing.sound.FrontEnd;
import dev.limen.hearing.sound.Sound;
import dev.limen.kernels.PanelMatrix;
import dev.limen.kernels.Whitener;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.DoubleStream;

/**
 * The noiseless features of a discrimination's sounds, computed once for each level and shared by all listeners.
 *
 * <p>A vector holds the frequency features, the interval features, zeros up to a size that the kernels take, and last
 * a constant 1. With that 1, a single matrix of second moments holds a posterior's count, mean and scatter.
 */
final class Features {
    /** A level's features. There is one of these for a level, so it is compared by identity. */
    static final class Level {
        final float[] values;

        private Level(float[] values) {
            this.values = values;
        }
    }

    private final int frequencies;
    private final int count;
    private final FeatureSource source;
    private final Map<Integer, Level> levels = new ConcurrentHashMap<>();

    /** The features at a level, under one of the trial form's roves. */
    interface FeatureSource {
        double[] at(double delta, int rove);
    }

    /** The first {@code frequencies} of the source's features are of frequency. */
    Features(int frequencies, FeatureSource source) {
        this.frequencies = frequencies;
        this.source = source;
        count = source.at(0, 0).length;
    }

    /** From the audio, with each part scaled so that the standard's peak is 1. */
    static Features of(Discrimination discrimination, FrontEnd frontEnd) {
        Sound standard = discrimination.sound(0, FrontEnd.RATE);
        double frequencyPeak =
                Arrays.stream(frontEnd.frequencyProfile(standard)).max().orElseThrow();
        // A steady tone has no interval, and scaling would make features of its ripple. So the least scale is that of
        // two onsets like the sound's strongest. Pips always have such a pair.
        double intervalPeak = Math.max(
                Arrays.stream(frontEnd.intervalProfile(standard)).max().orElseThrow(),
                PipFamily.has(discrimination.task()) ? 0 : frontEnd.onsetPower(standard));
        if (!(frequencyPeak > 0 && intervalPeak > 0)) {
            throw new InvalidInputException(
                    PipFamily.has(discrimination.task())
                            ? "the front end hears no interval in the standard; leave a gap between the pips"
                            : "the front end hears nothing of the standard of "
                                    + discrimination.task().label()
                                    + "; use a sound with frequencies from 180 to 7,000 Hz");
        }
        return new Features(FrontEnd.CHANNELS, (delta, rove) -> {
            Sound sound = discrimination.sound(delta, discrimination.form().rove(rove), FrontEnd.RATE);
            return DoubleStream.concat(
                            Arrays.stream(frontEnd.frequencyProfile(sound)).map(value -> value / frequencyPeak),
                            Arrays.stream(frontEnd.intervalProfile(sound)).map(value -> value / intervalPeak))
                    .toArray();
        });
    }

    /** The number of frequency features. */
    int frequencies() {
        return frequencies;
    }

    /** The number of features of both kinds. */
    int count() {
        return count;
    }

    /** The length of a vector. */
    int size() {
        return PanelMatrix.padded(count + 1);
    }

    /**
     * A level is rounded to 16 bits, about 1 part in 50,000, so that levels which differ only by rounding error share a
     * sound. The rove's number takes the bits that this frees.
     */
    Level at(double delta, int rove) {
        int key = ((Float.floatToRawIntBits((float) delta) + 0x80) & ~0xff) + rove;
        Level known = levels.get(key);
        return known != null ? known : levels.computeIfAbsent(key, this::compute);
    }

    private Level compute(int key) {
        double[] exact = source.at(Float.intBitsToFloat(key & ~0xff), key & 0xff);
        float[] values = Whitener.vector(size());
        for (int n = 0; n < count; n++) {
            // The far tail of a feature would be a subnormal float, and slow every product that it is in.
            values[n] = Math.abs(exact[n]) < 1e-9 ? 0 : (float) exact[n];
        }
        values[size() - 1] = 1;
        return new Level(values);
    }
}
