package dev.limen.psychophysics;

import dev.limen.Workers;
import dev.limen.internal.Seeds;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntFunction;

/** The names of the groups in a fit, in order. Each group's random numbers depend on its name, not its position. */
record NamedGroups(List<List<String>> names, long seed) {
    SplittableRandom random(int group, long... path) {
        return Seeds.stream(seed, String.join("\n", names.get(group)), path);
    }

    /** Runs a task for each group's position, reports each as one step of progress, and gives the results by name. */
    <T> Map<List<String>, T> map(Workers workers, IntFunction<T> task) {
        List<T> results = workers.map(names.size(), n -> {
            T result = task.apply(n);
            workers.progress().advance(1);
            return result;
        });
        Map<List<String>, T> byName = new LinkedHashMap<>();
        names.forEach(name -> byName.put(name, results.get(byName.size())));
        return Collections.unmodifiableMap(byName);
    }
}
