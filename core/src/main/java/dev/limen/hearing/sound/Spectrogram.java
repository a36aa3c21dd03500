package dev.limen.hearing.sound;

import static dev.limen.hearing.sound.FrontEnd.CHANNELS;

/** The auditory spectrogram of Wang and Shamma 1994: each channel's level at the end of every 8 ms frame. */
public final class Spectrogram {
    public static final double FRAME_SECONDS = Periphery.FRAME / FrontEnd.RATE;

    private final float[] levels;
    private final double[] profile;

    Spectrogram(Sound sound, boolean hairCell) {
        float[] kept = new float[Periphery.frames(sound) * CHANNELS];
        profile = Periphery.run(sound, hairCell, (frame, channels) -> {
            for (int c = 0; c < CHANNELS; c++) {
                kept[frame * CHANNELS + c] = channels.level(c);
            }
        });
        levels = kept;
    }

    public int frames() {
        return levels.length / CHANNELS;
    }

    /**
     * A channel's level at the end of a frame. Both count from 0.
     *
     * @throws IndexOutOfBoundsException if there is no such frame
     */
    public float level(int frame, int channel) {
        return levels[frame * CHANNELS + channel];
    }

    /** The same as {@link FrontEnd#frequencyProfile}. */
    public double[] profile() {
        return profile.clone();
    }
}
