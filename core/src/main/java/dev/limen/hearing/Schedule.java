package dev.limen.hearing;

import dev.limen.internal.Checks;
import java.util.Collections;
import java.util.List;

/**
 * What a listener does on each day, with a night's sleep after each.
 *
 * @param familiar the discriminations that the listener's prior trials were of: at most one for each task
 */
public record Schedule(List<Discrimination> familiar, List<Day> days) {
    public static final int MAX_DAYS = 1000;
    public static final int MAX_SESSION_TRIALS = 100_000;

    /** Adaptive tracks of one task, one after another, for a number of trials in all. The last may be cut short. */
    public record Session(Discrimination discrimination, int trials) {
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

        public static Day of(Session... sessions) {
            return new Day(List.of(sessions), List.of());
        }
    }

    public Schedule {
        familiar = List.copyOf(familiar);
        days = List.copyOf(days);
        Checks.count("days", days.size(), 1, MAX_DAYS + 1);
        long tasks = familiar.stream().map(Discrimination::task).distinct().count();
        Checks.count("the familiar discriminations, one for each task,", familiar.size(), tasks, tasks);
    }

    /** The same training on every day, as in the paper. */
    public static Schedule of(Discrimination discrimination, int trialsPerDay, int days) {
        Checks.count("days", days, 1, MAX_DAYS);
        return new Schedule(
                List.of(discrimination), Collections.nCopies(days, Day.of(new Session(discrimination, trialsPerDay))));
    }

    /** The trials of one task, over all days. */
    public long trials(Task task) {
        return days.stream()
                .flatMap(day -> day.sessions().stream())
                .filter(session -> session.discrimination().task() == task)
                .mapToLong(Session::trials)
                .sum();
    }

    public long trials() {
        return trials(Task.INTERVAL) + trials(Task.FREQUENCY);
    }
}
