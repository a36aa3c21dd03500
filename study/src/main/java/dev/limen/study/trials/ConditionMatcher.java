package dev.limen.study.trials;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.hearing.Discrimination;
import dev.limen.hearing.Schedule;
import dev.limen.hearing.Task;
import dev.limen.psychophysics.Staircase;
import dev.limen.psychophysics.TrackRule;
import dev.limen.study.AuditoryStudy;
import dev.limen.study.files.internal.Labels;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Tells which of an auditory study's conditions some sessions belong to, by their tasks and numbers of trials. */
record ConditionMatcher(AuditoryStudy study) {
    /** A counted session may be off by this share, as when a few trials were lost or repeated. */
    private static final double SLACK = 0.1;

    /** From best to worst. */
    private enum Fit {
        WHOLE,
        DAYS_MISSING,
        UNFINISHED,
        NONE
    }

    /**
     * A session's trials.
     *
     * @param counted whether they are the rows of a table of trials, which may be unfinished, or were stated
     */
    record Load(Slot slot, int trials, boolean counted) {
        /** If not, it has whatever trials a condition gives it. */
        boolean isStated() {
            return trials != ListenerRow.UNSTATED;
        }
    }

    /** Those of a condition on a day. A name that the study lacks stands for all of its conditions. */
    List<Task> tasks(String condition, int day) {
        Collection<String> names = study.conditions().containsKey(condition)
                ? List.of(condition)
                : study.conditions().keySet();
        return study.tasks().stream()
                .filter(task -> names.stream()
                        .anyMatch(name -> session(name, new Slot(task, day)).isPresent()))
                .toList();
    }

    Optional<Schedule.Session> session(String condition, Slot slot) {
        return Optional.ofNullable(study.conditions().get(condition)).stream()
                .filter(schedule -> slot.day() <= schedule.days().size())
                .flatMap(schedule -> schedule.days().get(slot.day() - 1).sessions().stream())
                .filter(session -> session.discrimination().task().equals(slot.task()))
                .findFirst();
    }

    /** The conditions that could hold the sessions, in the study's order. */
    List<String> possible(List<Load> loads) {
        return study.conditions().keySet().stream()
                .filter(condition -> fit(condition, loads) != Fit.NONE)
                .toList();
    }

    /** The condition that holds all of one person's sessions with the least missing. */
    Optional<String> best(List<Load> loads) {
        Map<Fit, List<String>> byFit = possible(loads).stream()
                .collect(Collectors.groupingBy(condition -> fit(condition, loads), TreeMap::new, Collectors.toList()));
        return byFit.values().stream().findFirst().flatMap(ConditionMatcher::only);
    }

    static Optional<String> only(List<String> conditions) {
        if (conditions.size() > 1) {
            throw new InvalidInputException("the task and trials fit the conditions " + String.join(" and ", conditions)
                    + " alike; add a column condition that names one, or " + parameter("constant") + " condition=NAME");
        }
        return conditions.stream().findFirst();
    }

    private Fit fit(String condition, List<Load> loads) {
        int exact = 0;
        int near = 0;
        for (Load load : loads) {
            int planned = planned(condition, load);
            int excess = trials(condition, load) - planned;
            if (load.counted() ? excess > SLACK * planned : excess != 0) {
                return Fit.NONE;
            }
            exact += excess == 0 ? 1 : 0;
            near += -excess <= SLACK * planned ? 1 : 0;
        }
        if (exact < loads.size()) {
            // Without a limit, every light regime would pass for an unfinished heavy one.
            return 2 * near >= loads.size() ? Fit.UNFINISHED : Fit.NONE;
        }
        long present = loads.stream()
                .filter(load -> session(condition, load.slot()).isPresent())
                .count();
        long all = Optional.ofNullable(study.conditions().get(condition)).stream()
                .flatMap(schedule -> schedule.days().stream())
                .mapToLong(day -> day.sessions().size())
                .sum();
        return present == 0 ? Fit.NONE : present == all ? Fit.WHOLE : Fit.DAYS_MISSING;
    }

    /** Whether a session has about the trials that a condition gives it. */
    boolean isNear(String condition, Load load) {
        int planned = planned(condition, load);
        return Math.abs(trials(condition, load) - planned) <= SLACK * planned;
    }

    /** As the table has them, or else the condition. They stay unstated on a day of rest. */
    int trials(String condition, Load load) {
        return load.isStated() || planned(condition, load) == 0 ? load.trials() : planned(condition, load);
    }

    /** Training may have gone on past the study's days, and a table may label a test by the training before it. */
    int planned(String condition, Load load) {
        Optional<Schedule.Session> own = session(condition, load.slot());
        if (load.slot().day() > study.days()) {
            int last = session(condition, new Slot(load.slot().task(), study.days()))
                    .map(Schedule.Session::trials)
                    .orElse(0);
            if (own.isEmpty() || (!load.counted() && load.trials() == last)) {
                return last;
            }
        }
        return own.map(Schedule.Session::trials).orElse(0);
    }

    /** For sessions that fit no condition: a name in the default style, which none of the study's has. */
    String newName(List<Load> loads) {
        Map<Task, List<Integer>> trials = new TreeMap<>();
        loads.forEach(load -> trials.computeIfAbsent(load.slot().task(), task -> new ArrayList<>())
                .add(load.trials()));
        String name = trials.entrySet().stream()
                .map(task ->
                        task.getKey().label() + "-" + (usual(task.getValue()) < 0 ? "other" : usual(task.getValue())))
                .collect(Collectors.joining("+"));
        return study.conditions().containsKey(name) ? name + "-unmatched" : name;
    }

    /** The commonest count; of several, the largest, since the others may be unfinished. */
    static int usual(Collection<Integer> counts) {
        return counts.stream().collect(Collectors.groupingBy(count -> count, Collectors.counting())).entrySet().stream()
                .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .orElseThrow()
                .getKey();
    }

    /** The study's order, and then by name. */
    Comparator<String> order() {
        List<String> known = List.copyOf(study.conditions().keySet());
        return Comparator.comparingInt((String name) -> known.contains(name) ? known.indexOf(name) : known.size())
                .thenComparing(Labels.NATURAL_ORDER);
    }

    /** What a session's tracks are read under. All of a study's tasks share one rule, but for its levels. */
    Discrimination discrimination(String condition, Slot slot) {
        List<Discrimination> known = study.conditions().values().stream()
                .flatMap(schedule -> schedule.familiar().stream())
                .toList();
        return session(condition, slot)
                .map(Schedule.Session::discrimination)
                .or(() -> known.stream()
                        .filter(one -> one.task().equals(slot.task()))
                        .findFirst())
                .orElseGet(() -> like(known.get(0), slot.task()));
    }

    /** A staircase takes the other task's usual levels. Any other rule's levels mean nothing in that task. */
    private static Discrimination like(Discrimination known, Task task) {
        Discrimination usual = Discrimination.of(task);
        TrackRule rule = known.track() instanceof Staircase staircase
                ? staircase.withLevels(usual.family().levels(staircase.levels().scale()))
                : usual.track();
        return new Discrimination(usual.family(), rule, known.form().plain());
    }
}
