package dev.limen.training;

import dev.limen.stats.Bounded;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A group's values under one condition, by person and time. People may lack sessions. A value is any measure of
 * performance, such as a threshold or its logarithm.
 */
public record GroupScores(NavigableMap<String, NavigableMap<Double, Bounded>> people) {
    /** Leaves out the people who have no value. */
    public static GroupScores of(Map<String, ? extends Map<? extends Number, Bounded>> byPersonAndTime) {
        NavigableMap<String, NavigableMap<Double, Bounded>> people = new TreeMap<>();
        byPersonAndTime.forEach((name, own) -> own.forEach((time, value) ->
                people.computeIfAbsent(name, unseen -> new TreeMap<>()).put(time.doubleValue(), value)));
        return new GroupScores(Collections.unmodifiableNavigableMap(people));
    }

    /** Every time that anyone has, in order. */
    public List<Double> times() {
        return List.copyOf(counts().keySet());
    }

    /** The times that at least half of the people have, so that one who trained for longer does not set the end. */
    public List<Double> usualTimes() {
        NavigableMap<Double, Long> counts = counts();
        counts.values().removeIf(have -> have < Math.max((people.size() + 1) / 2, Math.min(2, people.size())));
        return List.copyOf(counts.keySet());
    }

    /** The times that are usual both here and in other scores. */
    List<Double> usualTimesWith(GroupScores other) {
        return usualTimes().stream().filter(other.usualTimes()::contains).toList();
    }

    private NavigableMap<Double, Long> counts() {
        return people.values().stream()
                .flatMap(person -> person.keySet().stream())
                .collect(Collectors.groupingBy(time -> time, TreeMap::new, Collectors.counting()));
    }

    /** The values at some times, of each person who has them all. */
    public NavigableMap<String, List<Bounded>> complete(List<Double> times) {
        NavigableMap<String, List<Bounded>> found = new TreeMap<>();
        people.forEach((name, own) -> {
            if (own.keySet().containsAll(times)) {
                found.put(name, times.stream().map(own::get).toList());
            }
        });
        return found;
    }

    /** The value at the last of some times less that at the first, for each person who has both. */
    public NavigableMap<String, Bounded> changes(List<Double> times) {
        NavigableMap<String, Bounded> changes = new TreeMap<>();
        complete(ends(times))
                .forEach((name, pair) -> changes.put(name, pair.get(1).minus(pair.get(0))));
        return changes;
    }

    /** The first and the last. */
    public static List<Double> ends(List<Double> times) {
        return List.of(times.get(0), times.get(times.size() - 1));
    }
}
