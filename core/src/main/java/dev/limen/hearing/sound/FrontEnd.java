package dev.limen.hearing.sound;

import dev.limen.internal.Checks;
import dev.limen.kernels.Lanes;

/**
 * Turns a sound into the features of Little and Pardo 2010. Neither profile is normalised, and both have the same bits
 * on every machine. A sound at another rate than {@link #RATE} is resampled first.
 *
 * @param intervalBins how many lags, evenly spaced in their logarithm from 10 to 1000 ms
 * @param hairCell whether the cochlea's output is compressed and low-pass filtered
 */
public record FrontEnd(int intervalBins, boolean hairCell) {
    public static final int CHANNELS = 128;
    public static final double RATE = 16_000;

    /**
     * Checks the values.
     *
     * @throws dev.limen.InvalidInputException unless the bins are from 2 to 1,000
     * @throws IllegalStateException if Java was started without {@code --add-modules jdk.incubator.vector}
     */
    public FrontEnd {
        Checks.count("the number of interval bins", intervalBins, 2, 1000);
        Lanes.requireVectorApi();
    }

    /** The default: 100 interval bins, and no hair cell. */
    public static FrontEnd standard() {
        return new FrontEnd(100, false);
    }

    /** Where a channel's filter peaks. Channels count from 0, 24 to the octave. */
    public static double frequencyHz(int channel) {
        return 440 * StrictMath.pow(2, (channel - 30.5) / 24);
    }

    /** The centre of an interval bin, counted from 0. */
    public double lagMs(int bin) {
        return Intervals.lagMs(bin, intervalBins);
    }

    /**
     * The auditory spectrogram of a sound.
     *
     * @throws dev.limen.InvalidInputException if the sound would have over 2^30 samples at {@link #RATE}
     */
    public Spectrogram spectrogram(Sound sound) {
        return new Spectrogram(sound.resampled(RATE), hairCell);
    }

    /**
     * The time average of the auditory spectrogram, lowest channel first.
     *
     * @throws dev.limen.InvalidInputException if the sound would have over 2^30 samples at {@link #RATE}
     */
    public double[] frequencyProfile(Sound sound) {
        return Periphery.run(sound.resampled(RATE), hairCell, (frame, channels) -> {});
    }

    /**
     * The autocorrelation of the sound's onsets through Gaussian windows of SD 1/4 octave, shortest lag first.
     *
     * @throws dev.limen.InvalidInputException if the sound would have over 2^30 samples at {@link #RATE}
     */
    public double[] intervalProfile(Sound sound) {
        return Intervals.profile(Onsets.of(sound.resampled(RATE)), intervalBins);
    }

    /**
     * The square of the strongest onset: the peak that two such onsets would give {@link #intervalProfile}.
     *
     * @hidden
     */
    public double onsetPower(Sound sound) {
        return Onsets.of(sound.resampled(RATE)).stream()
                .mapToDouble(onset -> onset.strength() * onset.strength())
                .max()
                .orElse(0);
    }
}
