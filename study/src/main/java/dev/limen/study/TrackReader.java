package dev.limen.study;

import dev.limen.internal.Checks;
import dev.limen.psychophysics.QuestPlus;
import dev.limen.psychophysics.Staircase;
import dev.limen.psychophysics.TrackRule;
import dev.limen.psychophysics.TrackRule.Levels;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Reads an adaptive track: its rule from one table, and its levels from that or another. */
final class TrackReader {
    static final String[] LEVEL_KEYS = {"start", "min", "max", "steps", "levels", "thresholds"};

    private static final List<String> STAIRCASE_KEYS = List.of(
            "scale", "down", "up", "up_ratio", "one_down_start", "reversals", "min_reversals", "discard_reversals");
    private static final List<String> QUEST_KEYS = List.of("levels", "thresholds", "slopes", "lapses", "guess", "pc");

    /** Those of the rule. */
    static final List<String> KEYS = Stream.of(List.of("method", "trials"), STAIRCASE_KEYS, QUEST_KEYS)
            .flatMap(List::stream)
            .toList();

    private static final int MOST = 100_000;

    private final Setting track;

    TrackReader(Setting track) {
        this.track = track;
    }

    /**
     * The default levels are not entered in the study, because they can depend on the stimuli.
     *
     * @param chance the task's proportion correct by guessing
     */
    TrackRule read(Setting levels, String usualScale, double chance, Function<TrackRule.Scale, Levels> usualLevels) {
        if (isQuestPlus(track)) {
            refuse(levels, STAIRCASE_KEYS, "a staircase, not QUEST+; remove it");
            refuse(levels, List.of("start", "steps"), "a staircase: QUEST+ chooses among its levels; remove it");
            return questPlus(levels, chance, usualLevels.apply(TrackRule.Scale.GEOMETRIC));
        }
        refuse(levels, QUEST_KEYS, "QUEST+; remove it, or add method = \"quest_plus\"");
        TrackRule.Scale scale = track.get("scale", usualScale).oneOf(TrackRule.Scale.class);
        Levels usual = usualLevels.apply(scale);
        double min = level(levels, "min", Setting::atLeastZero, usual).orElse(usual.min());
        double max = level(levels, "max", Setting::aboveZero, usual).orElse(usual.max());
        double start = level(levels, "start", Setting::atLeastZero, usual)
                .orElse(usual.series().isEmpty() ? usual.start() : max);
        List<Double> steps =
                levels.find("steps").map(list -> list.each(Setting::aboveZero)).orElse(usual.steps());
        double upRatio = track.get("up_ratio", 1.0).aboveZero();
        return rule(levels.blame(() -> new Levels(scale, start, min, max, steps, upRatio, usual.series())));
    }

    private static Optional<Double> level(Setting table, String key, ToDoubleFunction<Setting> check, Levels usual) {
        return table.find(key).map(found -> exactly(found, check, usual));
    }

    private static double exactly(Setting given, ToDoubleFunction<Setting> check, Levels usual) {
        double level = check.applyAsDouble(given);
        return given.blame(() -> usual.exactly(level));
    }

    /** Where a track of contrast starts. */
    static double start(Setting table, double usual) {
        double start = table.find("start").map(Setting::aboveZero).orElse(usual);
        return table.blame(() -> Checks.aboveZero("the first contrast", start));
    }

    /** A track of contrast. {@code max} is how far it may rise by default. */
    static TrackRule ofContrast(Setting table, double start, double max, double chance) {
        return new TrackReader(table).read(table, "geometric", chance, scale -> {
            List<Double> steps = scale == TrackRule.Scale.GEOMETRIC
                    ? List.of(1.5, 1.5, 1.5, 1.2)
                    : List.of(start / 5, start / 5, start / 5, start / 20);
            return new Levels(scale, start, start / 1000, Math.max(start, max), steps, 1);
        });
    }

    /** A track that belongs to no study, and so has no task to give it a range of levels. Its guess rate is a half. */
    static TrackRule alone(Setting table) {
        table.allowing(KEYS, LEVEL_KEYS);
        if (isQuestPlus(table) && !table.has("levels")) {
            table.require("min", "0.01");
            table.require("max", "1");
        }
        double start = isQuestPlus(table) ? 1 : table.require("start", "0.5").aboveZero();
        return ofContrast(table, start, 1000 * start, 0.5);
    }

    private static boolean isQuestPlus(Setting table) {
        return table.find("method")
                .filter(method -> method.oneOf("staircase", "quest_plus").equals("quest_plus"))
                .isPresent();
    }

    private TrackRule rule(Levels levels) {
        Staircase usual = TrackRule.threeDownOneUp(levels);
        int down = count("down", usual.down());
        int up = count("up", usual.up());
        boolean oneDownStart = track.get("one_down_start", false).flag();
        int reversals = track.has("reversals") ? count("reversals", 0) : Staircase.NO_LIMIT;
        // A track that stops by reversals is not also cut off at the usual number of trials.
        int trials = !track.has("trials") && reversals != Staircase.NO_LIMIT
                ? Staircase.NO_LIMIT
                : count("trials", usual.trials());
        int least = count("min_reversals", usual.averaging().least());
        int discard = count("discard_reversals", usual.averaging().discard());
        return track.blame(() -> new Staircase(
                down, up, oneDownStart, levels, trials, reversals, new Staircase.Averaging(least, discard)));
    }

    private Optional<Setting> find(Setting levels, String key) {
        return levels.find(key).or(() -> track.find(key));
    }

    private void refuse(Setting levels, List<String> keys, String owner) {
        for (String key : keys) {
            find(levels, key).ifPresent(found -> {
                throw found.error("this key is for " + owner);
            });
        }
    }

    private TrackRule questPlus(Setting table, double chance, Levels usual) {
        Optional<List<Double>> listed =
                find(table, "levels").map(list -> values(list, level -> exactly(level, Setting::aboveZero, usual)));
        if (listed.isPresent()) {
            refuse(table, List.of("min", "max"), "tracks with no list of levels; remove one of the two");
        }
        double min = listed.map(Collections::min)
                .or(() -> level(table, "min", Setting::aboveZero, usual))
                .orElse(usual.min());
        double max = listed.map(Collections::max)
                .or(() -> level(table, "max", Setting::aboveZero, usual))
                .orElse(usual.max());
        List<Double> levels = listed.orElseGet(() -> usual.series().isEmpty()
                ? ladder(table, min, max)
                : usual.series().stream()
                        .filter(level -> level >= min && level <= max)
                        .toList());
        List<Double> thresholds = find(table, "thresholds")
                .map(list -> values(list, Setting::aboveZero))
                .orElseGet(() -> ladder(table, min, max));
        List<Double> slopes = track.find("slopes")
                .map(list -> values(list, Setting::aboveZero))
                .orElse(List.of(1.0, 1.5, 2.0, 3.0, 4.5));
        List<Double> lapses = track.find("lapses")
                .map(list -> values(list, Setting::atLeastZero))
                .orElse(List.of(0.0, 0.02, 0.04));
        double guess = track.find("guess").map(Setting::atLeastZero).orElse(chance);
        double pc = track.find("pc").map(Setting::aboveZero).orElse(QuestPlus.usualTarget(guess));
        int trials = count("trials", 60);
        return track.blame(
                () -> new QuestPlus(new QuestPlus.QuestGrid(levels, thresholds, slopes, lapses), guess, pc, trials));
    }

    /** From 21 to 121 values in equal ratios, about 1 dB apart. */
    private static List<Double> ladder(Setting table, double min, double max) {
        if (min >= max) {
            throw table.error("the lowest level, " + min + ", must be below the highest, " + max);
        }
        long count = Math.max(21, Math.min(121, 1 + Math.round(20 * StrictMath.log10(max / min))));
        return table.blame(() -> Range.numbers(min + ".." + max + ":log" + count));
    }

    /** A number, a range in quotes, or a list of either. */
    static List<Double> values(Setting list, ToDoubleFunction<Setting> check) {
        List<Double> values = new ArrayList<>();
        for (Setting element : list.elements()) {
            if (element.isText()) {
                String range = element.text().strip();
                element.blame(() -> Range.numbers(range))
                        .forEach(value -> values.add(check.applyAsDouble(element.holding(value))));
            } else {
                values.add(check.applyAsDouble(element));
            }
            list.check(() -> Range.checkCount(values.size()));
        }
        if (values.isEmpty()) {
            throw list.error("the list is empty; give at least one value");
        }
        return values;
    }

    private int count(String key, int usual) {
        return track.get(key, (long) usual).count(0, MOST);
    }
}
