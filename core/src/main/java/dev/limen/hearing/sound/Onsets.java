package dev.limen.hearing.sound;

import java.util.ArrayList;
import java.util.List;

/** Finds where a sound's envelope rises. */
final class Onsets {
    /** One unbroken rise of the envelope: the centre of mass of its gain in power, and its height in RMS. */
    record Onset(double ms, double strength) {}

    /** Samples between readings of the envelope: 1 ms. */
    private static final int HOP = 16;

    /** The SD of the window, in samples: 2 ms, which leaves no ripple from a tone in the lowest channel. */
    private static final int SMOOTHING = 32;

    private static final int REACH = 6 * SMOOTHING;
    private static final double[] WINDOW = window();

    private Onsets() {}

    /** In order of time. Centres of mass place them far more finely than the envelope is read. */
    static List<Onset> of(Sound sound) {
        List<Onset> onsets = new ArrayList<>();
        float[] samples = new float[WINDOW.length];
        double before = 0;
        double last = 0;
        double trough = 0;
        double moment = 0;
        // The readings start and end in silence, so every rise is whole.
        for (int centre = -REACH; centre <= sound.length() + REACH + HOP; centre += HOP) {
            sound.copy(centre - REACH, samples);
            double power = power(samples);
            if (power > last) {
                moment += (power - last) * (centre - HOP / 2.0);
            } else {
                if (last > trough) {
                    double ms = moment / (last - trough) * 1000 / FrontEnd.RATE;
                    onsets.add(new Onset(ms, Math.sqrt(crest(before, last, power)) - Math.sqrt(trough)));
                }
                trough = power;
                moment = 0;
            }
            before = last;
            last = power;
        }
        return onsets;
    }

    /** The top of the parabola through three readings, so that a height does not depend on where the readings fall. */
    private static double crest(double before, double highest, double after) {
        return highest + (after - before) * (after - before) / (8 * ((highest - before) + (highest - after)));
    }

    private static double power(float[] samples) {
        double power = 0;
        for (int n = 0; n < WINDOW.length; n++) {
            double sample = samples[n];
            power += WINDOW[n] * sample * sample;
        }
        return power;
    }

    private static double[] window() {
        double[] window = new double[2 * REACH + 1];
        for (int n = 0; n < window.length; n++) {
            double z = (double) (n - REACH) / SMOOTHING;
            window[n] = StrictMath.exp(-0.5 * z * z) / (SMOOTHING * Math.sqrt(2 * Math.PI));
        }
        return window;
    }
}
