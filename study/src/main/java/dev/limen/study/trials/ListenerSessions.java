package dev.limen.study.trials;

import dev.limen.InvalidInputException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One listener's sessions, and their condition.
 *
 * @param named the condition that the rows name, or empty
 */
record ListenerSessions(String name, String place, String named, List<SessionRecord> records) {
    static ListenerSessions of(String name, String named, List<ListenerRow> rows, Map<String, Integer> days) {
        Map<Slot, List<ListenerRow>> sessions =
                rows.stream().collect(Collectors.groupingBy(row -> slot(row, days), TreeMap::new, Collectors.toList()));
        List<SessionRecord> records = sessions.entrySet().stream()
                .map(session -> SessionRecord.of(name, session.getKey(), session.getValue()))
                .toList();
        // One value may come twice by chance, but not all of them in order.
        int half = rows.size() / 2;
        if (rows.size() % 2 == 0 && IntStream.range(0, half).allMatch(n -> areAlike(rows.get(n), rows.get(half + n)))) {
            throw rows.get(half).repeats(rows.get(0), name, slot(rows.get(0), days));
        }
        return new ListenerSessions(name, rows.get(0).place(), named, records);
    }

    private static Slot slot(ListenerRow row, Map<String, Integer> days) {
        return new Slot(row.task(), Objects.requireNonNull(days.get(row.day())));
    }

    private static boolean areAlike(ListenerRow one, ListenerRow other) {
        return List.of(one.task(), one.day(), one.block(), one.label(), one.reading())
                .equals(List.of(other.task(), other.day(), other.block(), other.label(), other.reading()));
    }

    private List<ConditionMatcher.Load> loads() {
        return records.stream().map(SessionRecord::load).toList();
    }

    String condition(ConditionMatcher matcher) {
        if (!named.isEmpty()) {
            return named;
        }
        return InvalidInputException.naming(
                place + ", subject " + name,
                () -> matcher.best(loads()).orElseGet(() -> {
                    refuseTwoConditions(matcher);
                    return matcher.newName(loads());
                }));
    }

    /** Whether the condition was chosen over another that the person could have done a part of. */
    boolean isInDoubt(ConditionMatcher matcher) {
        return named.isEmpty() && matcher.possible(loads()).size() > 1;
    }

    /** Labs often number the people of each group from 1, which looks like one person with a regime of their own. */
    private void refuseTwoConditions(ConditionMatcher matcher) {
        List<String> parts = loads().stream()
                .collect(Collectors.groupingBy(load -> List.of(load.slot().task(), load.counted() ? 0 : load.trials())))
                .values()
                .stream()
                .map(part -> matcher.possible(part).stream().findFirst())
                .flatMap(Optional::stream)
                .distinct()
                .sorted(matcher.order())
                .toList();
        if (parts.size() > 1) {
            throw new InvalidInputException(
                    "some rows fit " + String.join(" and others ", parts)
                            + "; a person belongs to one condition, so give different people different names, or name the condition in a column condition");
        }
    }
}
