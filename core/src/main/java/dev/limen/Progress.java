package dev.limen;

/** Receives reports of how far a long computation has got. It may be called from several threads at once. */
@FunctionalInterface
public interface Progress {
    /** Ignores every report. */
    Progress NONE = trials -> {};

    /** Adds to the total amount of work, which is usually counted in simulated trials. */
    default void expect(long trials) {}

    /** Reports that this many more trials are done. */
    void advance(long trials);

    /** Some of a job's units were done by an earlier run, and are not done again. */
    default void resume(int done, int units) {}
}
