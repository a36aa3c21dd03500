package dev.limen.study.learning;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;

/**
 * One person's rows under one condition.
 *
 * @param key their level of each of {@link TrainingColumns#factors}
 * @param person their group's levels and then their name, since one name may be used in several groups
 * @param dates by time, where the table gives dates
 */
record PersonRows(
        List<String> key,
        List<String> person,
        NavigableMap<Double, List<TrainingRow>> sessions,
        Map<Double, String> dates) {
    String name() {
        return person.get(person.size() - 1);
    }
}
