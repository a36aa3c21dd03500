package dev.limen.bench;

import dev.limen.hearing.sound.FrontEnd;
import dev.limen.hearing.sound.Sound;
import java.util.Arrays;
import java.util.Locale;
import java.util.SplittableRandom;

/** Prints the seconds that the auditory spectrogram of a second of noise takes, warm and on one thread: the median. */
public final class AuditorySpectrogram {
    private static final int RUNS = 201;

    private AuditorySpectrogram() {}

    public static void main(String[] args) {
        SplittableRandom random = new SplittableRandom(1);
        float[] samples = new float[(int) FrontEnd.RATE];
        for (int n = 0; n < samples.length; n++) {
            samples[n] = (float) random.nextDouble(-1, 1);
        }
        Sound noise = Sound.of(FrontEnd.RATE, samples);
        double[] seconds = new double[RUNS];
        // The first pass warms the JIT, and the second overwrites it.
        for (int run = 0; run < 2 * RUNS; run++) {
            long start = System.nanoTime();
            FrontEnd.standard().spectrogram(noise);
            seconds[run % RUNS] = (System.nanoTime() - start) / 1e9;
        }
        Arrays.sort(seconds);
        System.out.printf(Locale.ROOT, "%.6f%n", seconds[RUNS / 2]);
    }
}
