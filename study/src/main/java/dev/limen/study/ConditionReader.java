package dev.limen.study;

import dev.limen.hearing.Discrimination;
import dev.limen.hearing.Schedule;
import dev.limen.hearing.Schedule.Day;
import dev.limen.hearing.Schedule.Session;
import dev.limen.hearing.Task;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Reads one of an auditory study's {@code [[conditions]]}. */
final class ConditionReader {
    private final DiscriminationReader discriminations;
    private final int days;

    ConditionReader(DiscriminationReader discriminations, int days) {
        this.discriminations = discriminations;
        this.days = days;
    }

    /** By default the task and its trials, such as "interval-360". */
    static String name(Setting entry) {
        String trials = String.join(
                "-", entry.require("trials_per_day", "").each(count -> Long.toString(count.whole(0, Long.MAX_VALUE))));
        return entry.get("name", entry.require("task", "").text().toLowerCase(Locale.ROOT) + "-" + trials)
                .text();
    }

    Schedule schedule(Setting entry) {
        entry.allowing("name", "task", "trials_per_day", "then", "nap_after", "test", "fit_days");
        List<Setting> parts = new ArrayList<>(List.of(entry));
        entry.find("then").ifPresent(then -> parts.add(then.allowing("task", "trials_per_day")));
        List<Discrimination> familiar = new ArrayList<>();
        List<List<Integer>> trials = new ArrayList<>();
        for (Setting part : parts) {
            familiar.add(discriminations.of(task(part)));
            trials.add(trialsByDay(part.require("trials_per_day", "360")));
        }
        if (familiar.size() == 2
                && familiar.get(0).task().equals(familiar.get(1).task())) {
            throw parts.get(1).error("the second task must be another one; for a break within a task, use nap_after");
        }
        List<Integer> naps = entry.find("nap_after")
                .map(list -> list.distinct(count -> count.count(1, Integer.MAX_VALUE)))
                .orElse(List.of());

        List<Day> schedule = new ArrayList<>();
        int longest = 0;
        for (int day = 0; day < days; day++) {
            List<Session> sessions = new ArrayList<>();
            for (int part = 0; part < parts.size(); part++) {
                if (trials.get(part).get(day) > 0) {
                    sessions.add(
                            new Session(familiar.get(part), trials.get(part).get(day)));
                }
            }
            schedule.add(new Day(sessions, naps));
            longest = Math.max(
                    longest, sessions.stream().mapToInt(Session::trials).sum());
        }
        if (!naps.isEmpty() && Collections.max(naps) >= longest) {
            throw entry.require("nap_after", "")
                    .error("no day has more than " + longest + " trials, so this nap never comes; make it earlier");
        }
        entry.find("test").ifPresent(test -> schedule.add(Day.of(test(test, task(entry), familiar))));
        if (longest == 0 && schedule.size() == days) {
            throw entry.error("the condition has no trials; give it some, or a test");
        }
        return new Schedule(familiar, schedule);
    }

    private Session test(Setting test, Task trained, List<Discrimination> familiar) {
        Task task = discriminations.task(test.get("task", trained.label()));
        if (familiar.stream().noneMatch(known -> known.task().equals(task))) {
            familiar.add(discriminations.of(task));
        }
        return new Session(
                discriminations.of(task, test), test.get("trials", 300L).count(1, Schedule.MAX_SESSION_TRIALS));
    }

    private Task task(Setting part) {
        return discriminations.task(part.require("task", "\"interval\""));
    }

    private List<Integer> trialsByDay(Setting setting) {
        List<Integer> trials = setting.each(count -> count.count(0, Schedule.MAX_SESSION_TRIALS));
        if (setting.isList() && trials.size() != days) {
            throw setting.error("the list has " + trials.size() + " entries, but design.days is " + days
                    + "; give one for each day, with 0 for rest");
        }
        return setting.isList() ? trials : Collections.nCopies(days, trials.get(0));
    }
}
