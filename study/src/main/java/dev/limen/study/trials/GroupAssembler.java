package dev.limen.study.trials;

import dev.limen.InvalidInputException;
import dev.limen.hearing.Schedule;
import dev.limen.hearing.Task;
import dev.limen.hearing.analysis.GroupCurve;
import dev.limen.study.files.internal.Labels;
import dev.limen.study.files.tabular.Omissions;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Sorts people's sessions and rows of means into groups, and says where they depart from the study. */
final class GroupAssembler {
    private record Key(String condition, Task task) {
        String inWords() {
            return "the " + task.label() + " task under " + condition;
        }
    }

    private record StatedMean(GroupCurve.DayMean day, String place) {}

    /** A group so far. It has sessions or means, never both. */
    private record Parts(
            List<DailyThresholds.ListenerSession> sessions,
            Map<Integer, StatedMean> means,
            Map<Integer, List<Integer>> trials,
            List<ConditionMatcher.Load> loads) {}

    private final ConditionMatcher matcher;
    private final Map<Key, Parts> groups;
    private final Set<String> unknown;
    private final Set<String> unplanned;
    private final Set<String> otherLength;
    private final List<String> inDoubt = new ArrayList<>();
    private final Omissions scoring = new Omissions();

    GroupAssembler(ConditionMatcher matcher) {
        this.matcher = matcher;
        groups = new TreeMap<>(
                Comparator.comparing(Key::condition, matcher.order()).thenComparing(Key::task));
        unknown = new TreeSet<>(matcher.order());
        unplanned = new TreeSet<>(matcher.order());
        otherLength = new TreeSet<>(matcher.order());
    }

    /** A row of means. Nothing links it to other rows, so unless its condition is named it must fit one by itself. */
    void add(String named, ConditionMatcher.Load load, GroupCurve.DayMean day, String place) {
        String condition = !named.isEmpty()
                ? named
                : InvalidInputException.naming(place, () -> ConditionMatcher.only(matcher.possible(List.of(load))))
                        .orElseGet(() -> unscheduled(load));
        StatedMean earlier = parts(condition, load).means().put(day.day(), new StatedMean(day, place));
        if (earlier != null) {
            throw new InvalidInputException(
                    place + ": " + condition + " already has " + load.slot().inWords() + ", at " + earlier.place()
                            + "; remove the copy, or tell the groups apart in a column condition");
        }
    }

    /** A mean from after the study's last day stays with the days before it. */
    private String unscheduled(ConditionMatcher.Load load) {
        Slot last = new Slot(
                load.slot().task(), Math.min(load.slot().day(), matcher.study().days()));
        List<String> before = matcher.possible(List.of(new ConditionMatcher.Load(last, load.trials(), false)));
        return before.size() == 1 ? before.get(0) : matcher.newName(List.of(load));
    }

    /** People come after all rows of means, and in the order that they are to be listed. */
    void add(ListenerSessions person) {
        String name = person.name();
        String condition = person.condition(matcher);
        if (person.isInDoubt(matcher)) {
            inDoubt.add(name);
        }
        for (SessionRecord recorded : person.records()) {
            Slot slot = recorded.load().slot();
            Parts parts = parts(condition, recorded.load());
            if (!parts.means().isEmpty()) {
                StatedMean mean = parts.means().values().iterator().next();
                throw new InvalidInputException(recorded.place() + ": " + new Key(condition, slot.task()).inWords()
                        + " also has group means, at " + mean.place() + "; give either its people or its means");
            }
            String first =
                    parts.sessions().isEmpty() ? name : parts.sessions().get(0).subject();
            if (Condition.isSimulated(first) != Condition.isSimulated(name)) {
                throw new InvalidInputException(recorded.place() + ": " + first + " and " + name + " are both under "
                        + condition + ", but simulated listeners are never pooled with people; analyse them apart");
            }
            parts.sessions().add(recorded.scored(name, matcher.discrimination(condition, slot), scoring));
        }
    }

    private Parts parts(String condition, ConditionMatcher.Load load) {
        Optional<Integer> planned = matcher.session(condition, load.slot()).map(Schedule.Session::trials);
        if (!matcher.study().conditions().containsKey(condition)) {
            unknown.add(condition);
        } else if (planned.isEmpty()) {
            unplanned.add(condition);
        } else if (matcher.planned(condition, load) != matcher.trials(condition, load)) {
            otherLength.add(condition);
        }
        Parts parts = groups.computeIfAbsent(
                new Key(condition, load.slot().task()),
                key -> new Parts(new ArrayList<>(), new TreeMap<>(), new TreeMap<>(), new ArrayList<>()));
        parts.loads().add(load);
        parts.trials()
                .computeIfAbsent(load.slot().day(), day -> new ArrayList<>())
                .add(load.counted() ? planned.orElse(load.trials()) : matcher.trials(condition, load));
        return parts;
    }

    List<DailyThresholds.Group> groups() {
        List<DailyThresholds.Group> all = new ArrayList<>();
        groups.forEach((key, parts) -> {
            Map<Integer, Integer> trials = new HashMap<>();
            parts.trials().forEach((day, counts) -> trials.put(day, ConditionMatcher.usual(counts)));
            trials.values().removeIf(count -> count == ListenerRow.UNSTATED);
            List<GroupCurve.DayMean> means =
                    parts.means().values().stream().map(StatedMean::day).toList();
            GroupCurve curve = means.isEmpty()
                    ? GroupCurve.of(key.condition(), key.task(), DailyThresholds.byPersonAndDay(parts.sessions()))
                    : new GroupCurve(key.condition(), key.task(), means, 0);
            Slot after = new Slot(key.task(), matcher.study().days() + 1);
            OptionalInt test = matcher.session(key.condition(), after).isPresent()
                    ? OptionalInt.of(after.day())
                    : OptionalInt.empty();
            long near = parts.loads().stream()
                    .filter(load -> matcher.isNear(key.condition(), load))
                    .count();
            all.add(new DailyThresholds.Group(
                    curve,
                    Map.copyOf(trials),
                    List.copyOf(parts.sessions()),
                    test,
                    2 * near >= parts.loads().size()));
        });
        return List.copyOf(all);
    }

    List<String> notes() {
        List<String> notes = new ArrayList<>(scoring.sentences());
        list(notes, "Groups that match no condition of the study", unknown, "");
        list(notes, "Conditions with data for a day or task that the study does not give them", unplanned, "");
        list(notes, "Conditions with sessions of another length than the study's", otherLength, " They are used.");
        list(
                notes,
                "People who also fit a part of another condition",
                inDoubt,
                " Each is under the one that fits best; a column condition would settle it.");
        list(
                notes,
                "People with fewer days than others of their group",
                lacking(),
                " Check that each has one spelling.");
        return notes;
    }

    /** A mistyped name splits a person in two, and this is the only sign of it. */
    private Set<String> lacking() {
        Set<String> names = new TreeSet<>(Labels.NATURAL_ORDER);
        for (Parts parts : groups.values()) {
            parts.sessions().stream()
                    .collect(Collectors.groupingBy(DailyThresholds.ListenerSession::subject, Collectors.counting()))
                    .forEach((name, days) -> {
                        if (days < parts.trials().size()) {
                            names.add(name);
                        }
                    });
        }
        return names;
    }

    private static void list(List<String> notes, String what, Collection<String> names, String after) {
        if (!names.isEmpty()) {
            notes.add(what + ": " + Labels.some(names) + "." + after);
        }
    }
}
