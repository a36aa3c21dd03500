package dev.limen.hearing.sound;

import static dev.limen.hearing.sound.FrontEnd.CHANNELS;
import static dev.limen.hearing.sound.FrontEnd.RATE;

import dev.limen.kernels.Biquads;
import dev.limen.kernels.Biquads.Section;
import dev.limen.kernels.Frame;
import dev.limen.kernels.LeakyDifference;
import java.util.Arrays;

/**
 * The stages of Wang and Shamma 1994, run a frame at a time. As in the original, neither low-pass filter is scaled to a
 * gain of 1.
 */
final class Periphery {
    /** Samples in a frame of 8 ms. */
    static final int FRAME = 128;

    private static final double INTEGRATION_MS = 8;
    private static final double MEMBRANE_MS = 0.5;

    /** The hair cell transduces y as 1 / (1 + exp(-y / this)). */
    private static final double CRITICAL_LEVEL = 0.1;

    private static final Biquads MEMBRANE = membrane();

    /** Receives the channels' levels at the end of each frame. */
    interface FrameSink {
        void frame(int index, LeakyDifference channels);
    }

    private Periphery() {}

    /** The last frame is filled up with silence. */
    static int frames(Sound sound) {
        return (sound.length() + FRAME - 1) / FRAME;
    }

    /** Each channel's mean level over all samples. A mean over the frames' ends would depend on when a pip starts. */
    static double[] run(Sound sound, boolean hairCell, FrameSink listener) {
        float[] samples = new float[FRAME];
        Frame frame = new Frame(Cochlea.FILTERS, FRAME);
        float[][] cochlea = Cochlea.BANK.atRest();
        float[][] membrane = MEMBRANE.atRest();
        LeakyDifference channels = new LeakyDifference(CHANNELS, (float) retained(INTEGRATION_MS));
        double[] means = new double[CHANNELS];
        int frames = frames(sound);
        double share = 1.0 / frames / FRAME;
        for (int index = 0; index < frames; index++) {
            sound.copy(index * FRAME, samples);
            frame.fill(samples);
            Cochlea.BANK.filter(frame, cochlea);
            if (hairCell) {
                // The logistic is 1/2 + tanh(y / 2 level) / 2. The constant cancels between neighbours.
                frame.saturate((float) (0.5 / CRITICAL_LEVEL));
                MEMBRANE.filter(frame, membrane);
            }
            channels.integrate(frame);
            for (int c = 0; c < CHANNELS; c++) {
                means[c] += share * channels.sum(c);
            }
            listener.frame(index, channels);
        }
        return means;
    }

    /** One pole, with the gain of 1/2 that turns tanh into the logistic. */
    private static Biquads membrane() {
        double[] gains = new double[Cochlea.FILTERS];
        Section[][] sections = new Section[Cochlea.FILTERS][];
        Arrays.fill(gains, 0.5);
        Arrays.fill(sections, new Section[] {new Section(0, 0, -retained(MEMBRANE_MS), 0)});
        return new Biquads(gains, sections);
    }

    private static double retained(double timeConstantMs) {
        return StrictMath.exp(-1000 / (timeConstantMs * RATE));
    }
}
