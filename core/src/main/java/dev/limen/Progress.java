package dev.limen;

/** Hears how a long computation is going. It may be called from several threads at once. */
@FunctionalInterface
public interface Progress {
    /** Hears nothing. */
    Progress NONE = trials -> {};

    /** This many more simulated trials are on their way. */
    default void expect(long trials) {}

    /** This many more are done. */
    void advance(long trials);

    /** Some of a job's units were done by an earlier run, and are not done again. */
    default void resume(int done, int units) {}
}
