package dev.limen.lab.design;

/**
 * A participant's next trial, and where it stands.
 *
 * @param nap whether the schedule puts a nap before it
 * @param done of the session's {@code total} trials
 * @param daysOff the days of rest that the schedule puts before this session
 */
public record NextTrial(PlannedTrial trial, Start starts, boolean nap, int done, int total, int daysOff) {
    /** The largest thing that a trial is the first of. */
    public enum Start {
        NOTHING,
        BLOCK,
        /** A block, with a break before it. */
        BREAK,
        /** A day's second task. */
        TASK,
        SESSION
    }

    public NextTrial starting(Start value) {
        return new NextTrial(trial, value, nap, done, total, daysOff);
    }
}
