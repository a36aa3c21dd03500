package dev.limen.study.trials;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.hearing.Schedule;
import dev.limen.study.files.internal.Labels;
import dev.limen.study.trials.Timeline.SessionTimes;
import dev.limen.study.trials.Timeline.TimeKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** Turns the times in the column day into the study's days. Numbers from 1 up stay, since day 1 may just be missing. */
record StudyDays(SessionTimes times, ConditionMatcher matcher) {
    private double shift() {
        return Math.max(0, 1 - Collections.min(times.values().values()));
    }

    /** The day of each of the texts that one person, or one group's means, has. */
    Map<String, Integer> of(Set<String> own, String condition, String place) {
        Map<String, Double> found = times.of(own);
        Map<String, Integer> days = new HashMap<>();
        for (String text : own) {
            double time = Objects.requireNonNull(found.get(text));
            double day = times.note().isEmpty()
                    ? time + shift()
                    : workingDay((int) time, times.kind() == TimeKind.OWN_DATES ? condition : "");
            if (day != Math.rint(day) || day > Schedule.MAX_DAYS + 1) {
                throw new InvalidInputException(place + ": column day has \"" + text + "\" here or below, but days are"
                        + " whole numbers up to 1,001; write dates as in 2020-05-24, or list the days in "
                        + parameter("order"));
            }
            days.put(text, (int) day);
        }
        return days;
    }

    /** A day of rest has no date in the table. */
    private int workingDay(int session, String condition) {
        return IntStream.iterate(1, day -> day + 1)
                .filter(day -> day > matcher.study().days()
                        || !matcher.tasks(condition, day).isEmpty())
                .skip(session - 1L)
                .findFirst()
                .orElseThrow();
    }

    List<String> notes() {
        List<String> notes = new ArrayList<>();
        times.note()
                .ifPresent(note -> notes.add(note + " They fall on the study's days, apart from its days of rest."));
        if (!times.labels().isEmpty()) {
            notes.add("The study's days are: "
                    + Labels.some(times.labels().entrySet().stream()
                            .sorted(Map.Entry.comparingByKey())
                            .map(label -> label.getValue() + " = " + (int) (label.getKey() + shift()))
                            .toList())
                    + ".");
        } else if (times.kind() == TimeKind.NUMBERS && shift() > 0) {
            notes.add("Day " + (int) (1 - shift()) + " is taken as the study's day 1, and the others follow it. If"
                    + " training began on day 1, leave the days before it out with " + parameter("where")
                    + " \"day>0\".");
        }
        return notes;
    }
}
