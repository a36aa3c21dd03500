package dev.limen.hearing.internal;

import dev.limen.hearing.TrialForm;
import dev.limen.hearing.sound.Sound;
import java.util.List;
import java.util.SplittableRandom;
import org.jtransforms.fft.DoubleFFT_1D;
import org.jtransforms.utils.CommonUtils;

/**
 * Three noises, of which one has a narrow band inverted in the right ear. Over headphones that band is heard as a faint
 * tone. Every component has the same amplitude and a random phase, so neither ear alone can tell the noises apart.
 */
public final class HugginsPitch {
    public static final int INTERVALS = 3;
    public static final double NOISE_MS = 1000;

    /** A second at this rate has a component at each whole number of Hz. */
    private static final int RATE = 16_384;

    private static final int LOWEST_HZ = 100;
    private static final int HIGHEST_HZ = 6000;
    private static final int PITCH_HZ = 600;
    private static final int HALF_BAND_HZ = 36;
    private static final double RAMP_SAMPLES = 0.05 * RATE;

    static {
        // The library's own threads would keep the program from ending.
        CommonUtils.setThreadsBeginN_1D_FFT_2Threads(Long.MAX_VALUE);
        CommonUtils.setThreadsBeginN_1D_FFT_4Threads(Long.MAX_VALUE);
    }

    private HugginsPitch() {}

    /** The left ear's sound and the right's, which together have a peak of 1. The target counts from 1. */
    public static List<Sound> trial(int target, SplittableRandom random, double rate) {
        int step = (int) ((1 + TrialForm.GAP_SECONDS) * RATE);
        float[][] ears = new float[2][(INTERVALS - 1) * step + RATE];
        DoubleFFT_1D transform = new DoubleFFT_1D(RATE);
        for (int interval = 1; interval <= INTERVALS; interval++) {
            double[] phases = random.doubles(HIGHEST_HZ + 1, 0, 2 * Math.PI).toArray();
            for (int ear = 0; ear < 2; ear++) {
                double[] wave = new double[RATE];
                for (int hz = LOWEST_HZ; hz <= HIGHEST_HZ; hz++) {
                    int sign = ear == 1 && interval == target && Math.abs(hz - PITCH_HZ) <= HALF_BAND_HZ ? -1 : 1;
                    wave[2 * hz] = sign * StrictMath.cos(phases[hz]);
                    wave[2 * hz + 1] = sign * StrictMath.sin(phases[hz]);
                }
                transform.realInverse(wave, true);
                for (int n = 0; n < RATE; n++) {
                    double risen = Math.min(1, Math.min(n, RATE - n) / RAMP_SAMPLES);
                    ears[ear][(interval - 1) * step + n] = (float) (wave[n] * (1 - StrictMath.cos(Math.PI * risen)));
                }
            }
        }
        Sound left = Sound.of(RATE, ears[0]).resampled(rate);
        Sound right = Sound.of(RATE, ears[1]).resampled(rate);
        double gain = 1 / Math.max(left.peak(), right.peak());
        return List.of(left.times(gain), right.times(gain));
    }
}
