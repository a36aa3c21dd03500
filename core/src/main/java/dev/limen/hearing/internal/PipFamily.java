package dev.limen.hearing.internal;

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
 * The two-pip sounds of the interval and frequency tasks.
 *
 * @param lower whether a comparison's frequency is below the standard's, not above; its interval is always longer
 */
public record PipFamily(Task task, Pips pips, boolean lower) implements SoundFamily {
    public PipFamily {
        Checks.between("the standard's interval in ms", pips.intervalMs(), 10, 1000);
    }

    public static boolean has(Task task) {
        return task.equals(Task.INTERVAL) || task.equals(Task.FREQUENCY);
    }

    private boolean timed() {
        return task.equals(Task.INTERVAL);
    }

    private Pips at(double delta, double semitones) {
        double hertz = pips.frequencyHz() * StrictMath.pow(2, semitones / 12);
        return timed()
                ? new Pips(hertz, pips.intervalMs() + delta, pips.pipMs())
                : new Pips(hertz + (lower ? -delta : delta), pips.intervalMs(), pips.pipMs());
    }

    @Override
    public Sound sound(double delta, double semitones, double rate) {
        Pips own = at(delta, semitones);
        return own.synthesize(rate, own.intervalMs() + own.pipMs() + 10).trimmed();
    }

    @Override
    public double longestMs(double delta, double semitones) {
        double interval =
                Math.max(at(0, semitones).intervalMs(), at(delta, semitones).intervalMs());
        return Checks.between("the interval in ms", interval, 10, 10_000) + pips.pipMs();
    }

    /**
     * Additive: from 0, up to 150, by 10 ms or 5 Hz until the third reversal and then by 1. Geometric: from a tenth of
     * the standard, by a factor of 2 and then of its root.
     */
    @Override
    public Levels levels(Scale scale) {
        if (scale == Scale.ADDITIVE) {
            double first = timed() ? 10 : 5;
            return new Levels(scale, 0, 0, 150, List.of(first, first, first, 1.0), 1);
        }
        double start = (timed() ? pips.intervalMs() : pips.frequencyHz()) / 10;
        double max = start * StrictMath.pow(2, timed() ? 5.5 : 2.5);
        return new Levels(scale, start, start / 512, max, List.of(2.0, 2.0, 2.0, Math.sqrt(2)), 1);
    }

    @Override
    public String question() {
        return timed() ? "longer" : lower ? "lower" : "higher";
    }

    @Override
    public List<Map.Entry<String, Double>> standard() {
        return List.of(
                Map.entry("frequency_hz", pips.frequencyHz()),
                Map.entry("interval_ms", pips.intervalMs()),
                Map.entry("pip_ms", pips.pipMs()));
    }
}
