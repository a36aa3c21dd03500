package dev.limen.study;

import dev.limen.hearing.Discrimination;
import dev.limen.hearing.Task;
import dev.limen.hearing.sound.Pips;
import dev.limen.psychophysics.TrackRule;

/** Reads an auditory study's {@code [stimuli]} and {@code [track]}. */
final class DiscriminationReader {
    private final Setting track;
    private final TrackReader tracks;
    private final Pips standard;
    private final boolean lower;

    DiscriminationReader(Setting root) {
        Setting stimuli = root.get("stimuli", Setting.Entries.empty())
                .allowing("frequency_hz", "interval_ms", "pip_ms", "comparison_frequency");
        standard = pips(stimuli, Discrimination.STANDARD);
        lower = stimuli.get("comparison_frequency", "higher")
                .oneOf("higher", "lower")
                .equals("lower");
        track = root.get("track", Setting.Entries.empty());
        TrackReader.checkKeys(track, "interval", "frequency");
        tracks = new TrackReader(track);
        for (Task task : Task.values()) {
            track.get(task.label(), Setting.Entries.empty()).allowing(TrackReader.LEVEL_KEYS);
        }
    }

    private static Pips pips(Setting table, Pips usual) {
        double frequency = table.get("frequency_hz", usual.frequencyHz()).aboveZero();
        double interval = table.get("interval_ms", usual.intervalMs()).aboveZero();
        double pip = table.get("pip_ms", usual.pipMs()).aboveZero();
        return table.blame(() -> new Pips(frequency, interval, pip));
    }

    /** At the study's standard. */
    Discrimination of(Task task) {
        return at(task, standard, track);
    }

    /** The task with the study's standard, changed by the keys of a table. */
    Discrimination of(Task task, Setting changes) {
        return at(task, pips(changes, standard), changes);
    }

    private Discrimination at(Task task, Pips pips, Setting blamed) {
        TrackRule rule = tracks.read(
                track.require(task.label(), ""), "additive", Discrimination.CHANCE, scale -> task.levels(scale, pips));
        return blamed.blame(() -> new Discrimination(task, pips, lower, rule));
    }
}
