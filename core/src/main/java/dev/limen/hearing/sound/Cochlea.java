package dev.limen.hearing.sound;

import dev.limen.kernels.Biquads;
import dev.limen.kernels.Biquads.Section;
import java.util.ArrayList;
import java.util.List;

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
        double magnitude(double multiple) {
            double w = StrictMath.pow(2, octaves);
            return length(w * w - multiple * multiple, 2 * damping * w * multiple);
        }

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
        {new Roots(-3.43184, 1.20166), new Roots(-1.71650, 1.83261)},
        {new Roots(-0.43536, 0.70106), new Roots(-0.36132, 0.31436)},
        {new Roots(0.06871, 0.43490), new Roots(0.32005, 0.12545)},
        {new Roots(0.13094, 0.08819), new Roots(0.01966, 0.07410)},
        {new Roots(0.02536, 0.01556), new Roots(0.02042, 0.01762)},
        {new Roots(0.05126, 0.01554), new Roots(0.03807, 0.01293)},
        {new Roots(0.09956, 0.02975), new Roots(0.06915, 0.03607)},
        {new Roots(0.38118, 0.11534), new Roots(-0.03671, 0.15108)},
        {new Roots(1.67779, 2.23694), new Roots(0.77476, 2.56103)},
        {new Roots(4.65119, 3.12940), new Roots(3.76632, 11.16304)}
    };

    private static final int TILT_POINTS = 64;

    static final Biquads BANK = design();

    private Cochlea() {}

    /**
     * Gains are about 1 at the peak, but are set an octave below it. Aliasing disturbs the highest filters' peaks, and
     * any step in gain between neighbours would show in their difference as a tone that is not there.
     */
    private static Biquads design() {
        double[] gains = new double[FILTERS];
        Section[][] sections = new Section[FILTERS][];
        for (int k = 0; k < FILTERS; k++) {
            double peak = 2 * Math.PI * FrontEnd.frequencyHz(k) / FrontEnd.RATE;
            List<Section> cascade = new ArrayList<>();
            for (Roots[] section : PROTOTYPE) {
                double[] zeros = section[0].digital(peak);
                double[] poles = section[1].digital(peak);
                cascade.add(new Section(zeros[0], zeros[1], poles[0], poles[1]));
            }
            cascade.add(tilt(cascade, peak));
            sections[k] = cascade.toArray(Section[]::new);
            gains[k] = prototypeGain(0.5) / prototypeGain(1) / gain(cascade, peak / 2);
        }
        return new Biquads(gains, sections);
    }

    /**
     * The mapping aliases, which lifts a filter's upper skirt by some decibels. A factor 1 + b / z adds about b cos w to
     * the log gain, and so takes out the first term of the error's cosine series.
     */
    private static Section tilt(List<Section> cascade, double peak) {
        double sum = 0;
        for (int n = 0; n < TILT_POINTS; n++) {
            double w = Math.PI * (n + 0.5) / TILT_POINTS;
            sum += StrictMath.cos(w) * StrictMath.log(prototypeGain(w / peak) / gain(cascade, w));
        }
        return new Section(2 * sum / TILT_POINTS, 0, 0, 0);
    }

    /** At a multiple of the peak's frequency, and up to a constant. */
    private static double prototypeGain(double multiple) {
        double gain = 1;
        for (Roots[] section : PROTOTYPE) {
            gain *= section[0].magnitude(multiple) / section[1].magnitude(multiple);
        }
        return gain;
    }

    private static double gain(List<Section> cascade, double w) {
        double cos = StrictMath.cos(w);
        double sin = StrictMath.sin(w);
        double gain = 1;
        for (Section section : cascade) {
            gain *= length((1 + section.b2()) * cos + section.b1(), (1 - section.b2()) * sin)
                    / length((1 + section.a2()) * cos + section.a1(), (1 - section.a2()) * sin);
        }
        return gain;
    }

    /** Far cheaper than {@link StrictMath#hypot}, whose guard against overflow is not needed. */
    private static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }
}
