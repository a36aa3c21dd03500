package dev.limen.study.trials;

import dev.limen.InvalidInputException;
import dev.limen.study.files.tabular.Row;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Collects one listener's sessions, and finds their condition. */
final class ListenerSessions {
    private static final String ONE_CONDITION =
            "a person belongs to one condition, so give different people different names";

    private final String name;
    private final String place;
    private final Map<Slot, SessionRecord> records = new TreeMap<>();

    /** Empty until a row names it. */
    private String condition = "";

    private String conditionPlace = "";

    ListenerSessions(String name, Row first) {
        if (name.chars().anyMatch(Character::isISOControl)) {
            throw first.error("column subject holds a tab, line break or other hidden character; retype the name");
        }
        this.name = name;
        place = first.place();
    }

    void under(String named, Row row) {
        if (condition.isEmpty()) {
            condition = named;
            conditionPlace = row.place();
        } else if (!condition.equals(named)) {
            throw row.error(name + " is under " + named + " here and under " + condition + " at " + conditionPlace
                    + "; " + ONE_CONDITION);
        }
    }

    void add(SessionRecord.Stated stated, Row row) {
        SessionRecord earlier = records.put(stated.load().slot(), stated);
        if (earlier != null) {
            throw twice(row, earlier);
        }
    }

    TrialSessionRecord trials(Slot slot, Row row) {
        SessionRecord recorded = records.computeIfAbsent(slot, key -> new TrialSessionRecord(row.place(), slot));
        if (recorded instanceof TrialSessionRecord trials) {
            return trials;
        }
        throw twice(row, recorded);
    }

    private InvalidInputException twice(Row row, SessionRecord earlier) {
        return row.error(name + " already has " + earlier.load().slot().inWords() + ", at " + earlier.place()
                + "; remove the copy, or give different people different names");
    }

    Collection<SessionRecord> records() {
        return records.values();
    }

    private List<ConditionMatcher.Load> loads() {
        return records.values().stream().map(SessionRecord::load).toList();
    }

    String condition(ConditionMatcher matcher) {
        if (!condition.isEmpty()) {
            return condition;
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
        return condition.isEmpty() && matcher.possible(loads()).size() > 1;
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
            throw new InvalidInputException("some rows fit " + String.join(" and others ", parts) + "; " + ONE_CONDITION
                    + ", or name the condition in a column condition");
        }
    }
}
