package dev.limen.internal;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sorts things into groups. The groups, and the members of each, keep the order in which they come. */
public final class Grouping {
    private Grouping() {}

    public static <T, K> Map<K, List<T>> by(Collection<T> things, Function<T, K> key) {
        return by(things.stream(), key);
    }

    public static <T, K> Map<K, List<T>> by(Stream<T> things, Function<T, K> key) {
        return things.collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()));
    }
}
