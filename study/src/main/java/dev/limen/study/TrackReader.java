package dev.limen.study;

import dev.limen.psychophysics.Staircase;
import dev.limen.psychophysics.TrackRule;
import dev.limen.psychophysics.TrackRule.Levels;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads an adaptive track: its rule from one table, and its levels from that or another. */
final class TrackReader {
    static final String[] LEVEL_KEYS = {"start", "min", "max", "steps"};

    private static final int MOST = 100_000;

    private final Setting track;

    TrackReader(Setting track) {
        this.track = track;
    }

    /** {@code otherKeys} are those that the table may hold beside the rule's. */
    static void checkKeys(Setting track, String... otherKeys) {
        Stream<String> own = Stream.of(
                "scale",
                "down",
                "up",
                "up_ratio",
                "one_down_start",
                "trials",
                "reversals",
                "min_reversals",
                "discard_reversals");
        track.allowing(Stream.concat(own, Stream.of(otherKeys)).toArray(String[]::new));
    }

    /** The default levels are not entered in the study, because they can depend on the stimuli. */
    TrackRule read(Setting levels, String usualScale, Function<TrackRule.Scale, Levels> usualLevels) {
        TrackRule.Scale scale = track.get("scale", usualScale).oneOf(TrackRule.Scale.class);
        Levels usual = usualLevels.apply(scale);
        double start = levels.find("start").map(Setting::atLeastZero).orElse(usual.start());
        double min = levels.find("min").map(Setting::atLeastZero).orElse(usual.min());
        double max = levels.find("max").map(Setting::aboveZero).orElse(usual.max());
        List<Double> steps = levels.find("steps")
                .map(list -> list.elements().stream().map(Setting::aboveZero).toList())
                .orElse(usual.steps());
        double upRatio = track.get("up_ratio", 1.0).aboveZero();
        return rule(levels.blame(() -> new Levels(scale, start, min, max, steps, upRatio)));
    }

    private TrackRule rule(Levels levels) {
        Staircase usual = TrackRule.threeDownOneUp(levels);
        int down = count("down", usual.down());
        int up = count("up", usual.up());
        boolean oneDownStart = track.get("one_down_start", false).flag();
        int reversals = track.find("reversals").isPresent() ? count("reversals", 0) : Staircase.NO_LIMIT;
        // A track that stops by reversals is not also cut off at the usual number of trials.
        int trials = track.find("trials").isEmpty() && reversals != Staircase.NO_LIMIT
                ? Staircase.NO_LIMIT
                : count("trials", usual.trials());
        int least = count("min_reversals", usual.averaging().least());
        int discard = count("discard_reversals", usual.averaging().discard());
        return track.blame(() -> new Staircase(
                down, up, oneDownStart, levels, trials, reversals, new Staircase.Averaging(least, discard)));
    }

    private int count(String key, int usual) {
        return (int) track.get(key, (long) usual).whole(0, MOST);
    }
}
