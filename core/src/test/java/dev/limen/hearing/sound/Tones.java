package dev.limen.hearing.sound;

import java.util.SplittableRandom;

/** Sounds for tests. */
final class Tones {
    private Tones() {}

    static Sound sine(double rate, double hertz, int length) {
        float[] samples = new float[length];
        for (int n = 0; n < length; n++) {
            samples[n] = (float) Math.sin(2 * Math.PI * hertz * n / rate);
        }
        return Sound.of(rate, samples);
    }

    static Sound noise(int length) {
        SplittableRandom random = new SplittableRandom(1);
        float[] samples = new float[length];
        for (int n = 0; n < length; n++) {
            samples[n] = (float) random.nextDouble(-1, 1);
        }
        return Sound.of(FrontEnd.RATE, samples);
    }

    static Sound pips(double hertz, double intervalMs) {
        return new Pips(hertz, intervalMs, 15).synthesize(FrontEnd.RATE, Math.max(300, intervalMs + 15));
    }
}
