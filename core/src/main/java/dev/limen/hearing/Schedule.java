package dev.limen.hearing;

import dev.limen.internal.Checks;
import java.util.Collections;
import java.util.List;

/**
 * What a listener does on each day, with a night's sleep after each.
 *
 * @param familiar the discriminations that the listener practised in its prior trials: at most one for each task
 */
public record Schedule(List<Discrimination> familiar, List<Day> days) {
    public static final int MAX_DAYS = 1000;
    public static final int MAX_SESSION_TRIALS = 100_000;

    /** Adaptive tracks of one task, one after another, for a number of trials in all. The last may be cut short. */
    public record Session(Discrimination discrimination, int trials) {
        /**
         * Checks the values.
         *
         * @throws dev.limen.InvalidInputException unless the trials are from 1 to 100,000
         */
        public Session {
            Checks.count("a session's trials", trials, 1, MAX_SESSION_TRIALS);
        }
    }

    /**
     * A day's sessions, in order; none on a day of rest.
     *
     * @param naps after how many of the day's trials the listener sleeps, which consolidates as a night does
     */
    public record Day(List<Session> sessions, List<Integer> naps) {
        public Day {
            sessions = List.copyOf(sessions);
            naps = List.copyOf(naps);
        }

        /** A day with these sessions and no naps. */
        public static Day of(Session... sessions) {
            return new Day(List.of(sessions), List.of());
        }
    }

    /**
     * Checks the values.
     *
     * @throws dev.limen.InvalidInputException unless there are 1 to 1,001 days, and at most one familiar discrimination
     *     for each task
     */
    public Schedule {
        familiar = List.copyOf(familiar);
        days = List.copyOf(days);
        Checks.count("days", days.size(), 1, MAX_DAYS + 1);
        long tasks = familiar.stream().map(Discrimination::task).distinct().count();
        Checks.count("the familiar discriminations, one for each task,", familiar.size(), tasks, tasks);
    }

    /**
     * The same training on every day, as in the paper.
     *
     * @throws dev.limen.InvalidInputException unless the days are from 1 to 1,000, and the trials from 1 to 100,000
     */
    public static Schedule of(Discrimination discrimination, int trialsPerDay, int days) {
        Checks.count("days", days, 1, MAX_DAYS);
        return new Schedule(
                List.of(discrimination), Collections.nCopies(days, Day.of(new Session(discrimination, trialsPerDay))));
    }

    /** The trials of one task, over all days. */
    public long trials(Task task) {
        return days.stream()
                .flatMap(day -> day.sessions().stream())
                .filter(session -> session.discrimination().task().equals(task))
                .mapToLong(Session::trials)
                .sum();
    }

    /** The trials of all tasks, over all days. */
    public long trials() {
        return days.stream()
                .flatMap(day -> day.sessions().stream())
                .mapToLong(Session::trials)
                .sum();
    }
}
