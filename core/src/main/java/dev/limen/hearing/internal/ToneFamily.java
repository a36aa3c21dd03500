package dev.limen.hearing.internal;

import dev.limen.InvalidInputException;
import dev.limen.hearing.SoundFamily;
import dev.limen.hearing.Task;
import dev.limen.hearing.sound.Pips;
import dev.limen.hearing.sound.Sound;
import dev.limen.internal.Checks;
import dev.limen.psychophysics.TrackRule.Levels;
import dev.limen.psychophysics.TrackRule.Scale;
import java.util.List;
import java.util.Map;

/**
 * One tone with raised-cosine ramps, whose comparison is louder, longer or modulated faster.
 *
 * @param toneMs with its ramps
 * @param amHz the rate of a sinusoidal modulation at full depth, which starts from its trough; 0 for a steady tone
 */
public record ToneFamily(Task task, double frequencyHz, double toneMs, double amHz) implements SoundFamily {
    private static final double RAMP_MS = 10;

    public ToneFamily {
        Checks.indexOf("task with a tone", task.label(), List.of("level", "duration", "am_rate"));
        Checks.between("the tone's length in ms", toneMs, 2 * RAMP_MS, 5000);
        if (task.equals(Task.AM_RATE) && !(amHz * toneMs >= 2000)) {
            throw new InvalidInputException(
                    "the tone must hold two cycles of its modulation to have a rate; raise am_hz or am_ms");
        }
    }

    public static ToneFamily usual(Task task) {
        return task.equals(Task.AM_RATE) ? new ToneFamily(task, 1000, 1000, 8) : new ToneFamily(task, 1000, 200, 0);
    }

    private double change(Task changed, double delta) {
        return task.equals(changed) ? delta : 0;
    }

    private double hertz(double semitones) {
        return Pips.checkFrequency("the tone's", frequencyHz * StrictMath.pow(2, semitones / 12));
    }

    @Override
    public Sound sound(double delta, double semitones, double rate) {
        double hertz = hertz(semitones);
        double length = longestMs(delta, semitones);
        double modulation = amHz + change(Task.AM_RATE, delta);
        Checks.between("the sampling rate for this tone", rate, 2 * (hertz + modulation) + 1, 1e7);
        double amplitude = peak(delta);
        float[] samples = new float[(int) Math.ceil(length * rate / 1000)];
        for (int n = 0; n < samples.length; n++) {
            double ms = n * 1000.0 / rate;
            double inside = Math.min(ms, length - ms);
            double ramp = inside < RAMP_MS ? raised(inside / RAMP_MS / 2) : 1;
            double envelope = modulation > 0 ? ramp * raised(modulation * n / rate) : ramp;
            samples[n] = (float) (amplitude * envelope * StrictMath.sin(2 * Math.PI * (hertz * n / rate % 1)));
        }
        return Sound.of(rate, samples);
    }

    private static double raised(double cycles) {
        return 0.5 - 0.5 * StrictMath.cos(2 * Math.PI * cycles);
    }

    @Override
    public double longestMs(double delta, double semitones) {
        // Any faster, and the sidebands are heard as tones of their own.
        Checks.between("the modulation's rate in Hz", amHz + change(Task.AM_RATE, delta), 0, hertz(semitones) / 2);
        return Checks.between("the tone's length in ms", toneMs + change(Task.DURATION, delta), 0, 10_000);
    }

    @Override
    public double peak(double delta) {
        return StrictMath.pow(10, change(Task.LEVEL, delta) / 20);
    }

    /** In shares of 8 dB, or of the standard's length or rate. Halves of halves add up without rounding error. */
    @Override
    public Levels levels(Scale scale) {
        double size = task.equals(Task.LEVEL) ? 8 : task.equals(Task.DURATION) ? toneMs : amHz;
        return scale == Scale.ADDITIVE
                ? new Levels(scale, size / 2, 0, 1.5 * size, List.of(size / 8, size / 8, size / 8, size / 32), 1)
                : new Levels(scale, size / 2, size / 512, 1.5 * size, List.of(2.0, 2.0, 2.0, Math.sqrt(2)), 1);
    }

    @Override
    public String question() {
        return task.equals(Task.LEVEL) ? "louder" : task.equals(Task.DURATION) ? "longer" : "faster";
    }

    @Override
    public List<Map.Entry<String, Double>> standard() {
        return amHz > 0
                ? List.of(Map.entry("frequency_hz", frequencyHz), Map.entry("am_ms", toneMs), Map.entry("am_hz", amHz))
                : List.of(Map.entry("frequency_hz", frequencyHz), Map.entry("tone_ms", toneMs));
    }
}
