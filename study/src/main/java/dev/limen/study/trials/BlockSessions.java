package dev.limen.study.trials;

import dev.limen.InvalidInputException;
import dev.limen.internal.ParameterNames;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * When the blocks of some {@link Trials} were done.
 *
 * @param times by condition, the session of each of its blocks; empty unless there are several sessions, in order
 * @param labels by time; empty unless the sessions have labels such as pre and post
 * @param notes how the sessions were read, or why they could not be
 * @param places by condition, numbers that put each session's blocks in order; empty if that is not known
 */
public record BlockSessions(
        Map<Condition, List<Double>> times,
        Map<Double, String> labels,
        List<String> notes,
        Map<Condition, List<Double>> places) {
    public static final BlockSessions NONE = new BlockSessions(Map.of(), Map.of(), List.of());

    /** With more, the column counts something else, and the group's curve would take very long. */
    private static final int MOST = 400;

    public BlockSessions(Map<Condition, List<Double>> times, Map<Double, String> labels, List<String> notes) {
        this(times, labels, notes, Map.of());
    }

    /** A session in a table of results: its label, or else its number. */
    public Object cell(double time) {
        return labels.isEmpty() ? time : labels.getOrDefault(time, "");
    }

    BlockSessions withPlaces(Map<Condition, List<Double>> value) {
        return new BlockSessions(times, labels, notes, value);
    }

    /**
     * From the text of each block's session, which is empty where it has none. The column's first job is to tell blocks
     * apart, so unless an order was {@code asked} for, sessions that have none stop no other analysis.
     */
    static BlockSessions of(Map<Condition, List<String>> texts, Timeline timeline, boolean asked) {
        Map<String, Set<String>> people = new HashMap<>();
        texts.forEach((condition, own) -> people.computeIfAbsent(condition.subject(), name -> new HashSet<>())
                .addAll(own));
        if (people.values().stream().allMatch(own -> own.size() < 2)) {
            return NONE;
        }
        try {
            return ordered(texts, people, timeline);
        } catch (InvalidInputException unordered) {
            if (asked) {
                throw unordered;
            }
            return new BlockSessions(
                    Map.of(),
                    Map.of(),
                    List.of("There are no results by session: " + unordered.message(ParameterNames::parameter) + "."));
        }
    }

    private static BlockSessions ordered(
            Map<Condition, List<String>> texts, Map<String, Set<String>> people, Timeline timeline) {
        if (people.values().stream().anyMatch(own -> own.contains(""))) {
            throw new InvalidInputException("some trials have no session; fill in that column on every row");
        }
        Timeline.SessionTimes settled = timeline.settle(people.values());
        Map<String, Map<String, Double>> own = new HashMap<>();
        people.forEach((name, seen) -> own.put(name, settled.of(seen)));
        Map<Condition, List<Double>> times = new HashMap<>();
        texts.forEach((condition, blocks) -> times.put(
                condition,
                blocks.stream()
                        .map(own.getOrDefault(condition.subject(), Map.of())::get)
                        .toList()));
        if (times.values().stream().flatMap(List::stream).distinct().count() > MOST) {
            throw new InvalidInputException(
                    "the limit is " + MOST + " values in the column session; number each person's sessions from 1");
        }
        return new BlockSessions(
                times, settled.labels(), settled.note().stream().toList());
    }
}
