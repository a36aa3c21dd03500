package dev.limen.study;

import dev.limen.hearing.Discrimination;
import dev.limen.hearing.Task;
import dev.limen.hearing.sound.Pips;
import dev.limen.psychophysics.TrackRule;
import dev.limen.psychophysics.TrackRule.Levels;
import java.util.List;

/** Reads an auditory study's {@code [stimuli]} and {@code [track]}. */
final class DiscriminationReader {
    private static final int MOST = 100_000;

    private final Setting track;
    private final Pips standard;
    private final boolean lower;

    DiscriminationReader(Setting root) {
        Setting stimuli = root.get("stimuli", Setting.Entries.empty())
                .allowing("frequency_hz", "interval_ms", "pip_ms", "comparison_frequency");
        standard = pips(stimuli, Discrimination.STANDARD);
        lower = stimuli.get("comparison_frequency", "higher")
                .oneOf("higher", "lower")
                .equals("lower");
        track = root.get("track", Setting.Entries.empty())
                .allowing(
                        "scale",
                        "down",
                        "up",
                        "up_ratio",
                        "one_down_start",
                        "trials",
                        "reversals",
                        "min_reversals",
                        "discard_reversals",
                        "interval",
                        "frequency");
        for (Task task : Task.values()) {
            track.get(task.label(), Setting.Entries.empty()).allowing("start", "min", "max", "steps");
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

    /** At the study's standard, but for what a table changes of it. */
    Discrimination of(Task task, Setting changes) {
        return at(task, pips(changes, standard), changes);
    }

    private Discrimination at(Task task, Pips pips, Setting blamed) {
        TrackRule rule = rule(levels(task, pips));
        return blamed.blame(() -> new Discrimination(task, pips, lower, rule));
    }

    /** The defaults are not entered in the study, because a geometric track's depend on the standard. */
    private Levels levels(Task task, Pips pips) {
        TrackRule.Scale scale = track.get("scale", "additive").oneOf(TrackRule.Scale.class);
        Levels usual = task.levels(scale, pips);
        Setting own = track.require(task.label(), "");
        double start = own.find("start").map(Setting::atLeastZero).orElse(usual.start());
        double min = own.find("min").map(Setting::atLeastZero).orElse(usual.min());
        double max = own.find("max").map(Setting::aboveZero).orElse(usual.max());
        List<Double> steps = own.find("steps")
                .map(list -> list.elements().stream().map(Setting::aboveZero).toList())
                .orElse(usual.steps());
        double upRatio = track.get("up_ratio", 1.0).aboveZero();
        return own.blame(() -> new Levels(scale, start, min, max, steps, upRatio));
    }

    private TrackRule rule(Levels levels) {
        TrackRule usual = TrackRule.threeDownOneUp(levels);
        int down = count("down", usual.down());
        int up = count("up", usual.up());
        boolean oneDownStart = track.get("one_down_start", false).flag();
        int reversals = track.find("reversals").isPresent() ? count("reversals", 0) : TrackRule.NO_LIMIT;
        // A track that stops by reversals is not also cut off at the usual number of trials.
        int trials = track.find("trials").isEmpty() && reversals != TrackRule.NO_LIMIT
                ? TrackRule.NO_LIMIT
                : count("trials", usual.trials());
        int least = count("min_reversals", usual.averaging().least());
        int discard = count("discard_reversals", usual.averaging().discard());
        return track.blame(() -> new TrackRule(
                down, up, oneDownStart, levels, trials, reversals, new TrackRule.Averaging(least, discard)));
    }

    private int count(String key, int usual) {
        return (int) track.get(key, (long) usual).whole(0, MOST);
    }
}
