package dev.limen.hearing;

import dev.limen.InvalidInputException;
import dev.limen.hearing.sound.FrontEnd;
import dev.limen.hearing.sound.Sound;
import dev.limen.kernels.PanelMatrix;
import dev.limen.kernels.Whitener;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleFunction;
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
    private final DoubleFunction<double[]> source;
    private final Map<Integer, Level> levels = new ConcurrentHashMap<>();
    private final Level standard;

    /** {@code source} gives the features at a level, of which the first {@code frequencies} are of frequency. */
    Features(int frequencies, DoubleFunction<double[]> source) {
        this.frequencies = frequencies;
        this.source = source;
        count = source.apply(0).length;
        standard = at(0);
    }

    /** From the audio, with each part scaled so that the standard's peak is 1. */
    static Features of(Discrimination discrimination, FrontEnd frontEnd) {
        Sound standard = discrimination.sound(0, FrontEnd.RATE);
        double frequencyPeak =
                Arrays.stream(frontEnd.frequencyProfile(standard)).max().orElseThrow();
        double intervalPeak =
                Arrays.stream(frontEnd.intervalProfile(standard)).max().orElseThrow();
        if (!(frequencyPeak > 0 && intervalPeak > 0)) {
            throw new InvalidInputException(
                    "the front end hears no interval in the standard; leave a gap between the pips");
        }
        return new Features(FrontEnd.CHANNELS, delta -> {
            Sound sound = discrimination.sound(delta, FrontEnd.RATE);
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

    Level standard() {
        return standard;
    }

    /**
     * A level is rounded to 16 bits, about 1 part in 50,000, so that levels which differ only by rounding error share a
     * sound.
     */
    Level at(double delta) {
        int key = (Float.floatToRawIntBits((float) delta) + 0x80) & ~0xff;
        Level known = levels.get(key);
        return known != null ? known : levels.computeIfAbsent(key, this::compute);
    }

    private Level compute(int key) {
        double[] exact = source.apply(Float.intBitsToFloat(key));
        float[] values = Whitener.vector(size());
        for (int n = 0; n < count; n++) {
            // The far tail of a feature would be a subnormal float, and slow every product that it is in.
            values[n] = Math.abs(exact[n]) < 1e-9 ? 0 : (float) exact[n];
        }
        values[size() - 1] = 1;
        return new Level(values);
    }
}
