package dev.limen.hearing.sound;

import dev.limen.kernels.Biquads;
import dev.limen.kernels.Biquads.Section;

/**
 * The constant-Q filters of Wang and Shamma 1994. One analogue prototype follows the measured magnitude; each filter is
 * that prototype moved to its own frequency and mapped by z = exp(sT). Poles and zeros all lie in the left half-plane,
 * so every filter is stable and of minimum phase.
 */
final class Cochlea {
    /** One more than the channels, since each channel is the difference of two filters. */
    static final int FILTERS = FrontEnd.CHANNELS + 1;

    /** The roots of s^2 + 2 damping w s + w^2, where w lies some octaves from the filter's peak. */
    private record Roots(double octaves, double damping) {
        /** p and q of z^2 + p z + q, for a peak in radians per sample. */
        double[] digital(double peak) {
            double w = peak * StrictMath.pow(2, octaves);
            double spread = w * Math.sqrt(Math.abs(1 - damping * damping));
            double radius = StrictMath.exp(-damping * w);
            double sum = damping < 1
                    ? 2 * radius * StrictMath.cos(spread)
                    : StrictMath.exp(spread - damping * w) + StrictMath.exp(-spread - damping * w);
            return new double[] {-sum, radius * radius};
        }
    }

    /** Each section's zeros and poles: the least-squares fit that core/src/design/cochlea.py prints. */
    private static final Roots[][] PROTOTYPE = {
        {new Roots(-3.43183, 1.20166), new Roots(-1.71651, 1.83260)},
        {new Roots(-0.43536, 0.70107), new Roots(-0.36132, 0.31436)},
        {new Roots(0.06870, 0.43490), new Roots(0.32004, 0.12545)},
        {new Roots(0.13094, 0.08819), new Roots(0.01966, 0.07410)},
        {new Roots(0.02536, 0.01556), new Roots(0.02042, 0.01762)},
        {new Roots(0.05126, 0.01554), new Roots(0.03807, 0.01293)},
        {new Roots(0.09956, 0.02975), new Roots(0.06915, 0.03607)},
        {new Roots(0.38118, 0.11534), new Roots(-0.03670, 0.15109)},
        {new Roots(1.67779, 2.23692), new Roots(0.77476, 2.56100)},
        {new Roots(4.65118, 3.12942), new Roots(3.76632, 11.16309)}
    };

    static final Biquads BANK = design();

    private Cochlea() {}

    /** Each filter has a gain of 1 at its peak. */
    private static Biquads design() {
        double[] gains = new double[FILTERS];
        Section[][] sections = new Section[FILTERS][PROTOTYPE.length];
        for (int k = 0; k < FILTERS; k++) {
            double peak = 2 * Math.PI * FrontEnd.frequencyHz(k) / FrontEnd.RATE;
            gains[k] = 1;
            for (int s = 0; s < PROTOTYPE.length; s++) {
                double[] zeros = PROTOTYPE[s][0].digital(peak);
                double[] poles = PROTOTYPE[s][1].digital(peak);
                sections[k][s] = new Section(zeros[0], zeros[1], poles[0], poles[1]);
                gains[k] *= magnitude(poles, peak) / magnitude(zeros, peak);
            }
        }
        return new Biquads(gains, sections);
    }

    private static double magnitude(double[] quadratic, double w) {
        return StrictMath.hypot(
                (1 + quadratic[1]) * StrictMath.cos(w) + quadratic[0], (1 - quadratic[1]) * StrictMath.sin(w));
    }
}
