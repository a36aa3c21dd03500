package dev.limen.hearing.sound;

import dev.limen.hearing.sound.Onsets.Onset;
import java.util.List;

/** The autocorrelation of a sound's onsets, seen through Gaussian windows on a logarithmic axis of lag. */
final class Intervals {
    private static final double SHORTEST_MS = 10;
    private static final double LONGEST_MS = 1000;
    private static final double SD_OCTAVES = 0.25;

    /** SDs from its centre at which a window, by then under 2e-8, is cut off. */
    private static final double REACH = 6;

    /** Steps of the autocorrelation in a millisecond. */
    private static final int STEPS = 16;

    private Intervals() {}

    static double lagMs(int bin, int bins) {
        return SHORTEST_MS * StrictMath.pow(LONGEST_MS / SHORTEST_MS, bin / (bins - 1.0));
    }

    static double[] profile(List<Onset> onsets, int bins) {
        double[] autocorrelation = autocorrelation(onsets);
        double sd = SD_OCTAVES * StrictMath.log(2);
        double spacing = StrictMath.log(LONGEST_MS / SHORTEST_MS) / (bins - 1) / sd;
        double[] profile = new double[bins];
        for (int step = 1; step < autocorrelation.length; step++) {
            if (autocorrelation[step] > 0) {
                double position = StrictMath.log(step / (STEPS * SHORTEST_MS)) / sd;
                for (int bin = 0; bin < bins; bin++) {
                    double z = position - bin * spacing;
                    if (Math.abs(z) < REACH) {
                        profile[bin] += autocorrelation[step] * StrictMath.exp(-0.5 * z * z);
                    }
                }
            }
        }
        return profile;
    }

    /** Each pair of onsets is shared between the two steps nearest its lag, so the result is continuous in that. */
    private static double[] autocorrelation(List<Onset> onsets) {
        double span = onsets.isEmpty()
                ? 0
                : onsets.get(onsets.size() - 1).ms() - onsets.get(0).ms();
        double longest = Math.min(span, LONGEST_MS * StrictMath.pow(2, REACH * SD_OCTAVES));
        double[] sums = new double[(int) (longest * STEPS) + 2];
        for (int first = 0; first < onsets.size(); first++) {
            Onset early = onsets.get(first);
            for (int second = first + 1; second < onsets.size(); second++) {
                Onset late = onsets.get(second);
                double lag = late.ms() - early.ms();
                if (lag > longest) {
                    break;
                }
                int step = (int) (lag * STEPS);
                double beyond = lag * STEPS - step;
                double product = early.strength() * late.strength();
                sums[step] += product * (1 - beyond);
                sums[step + 1] += product * beyond;
            }
        }
        return sums;
    }
}
