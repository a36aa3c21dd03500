package dev.limen.lab;

/** A request that does not fit where a participant's run stands. */
public final class Conflict extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** What the browser should do about it. */
    public enum Remedy {
        /** Stop: another tab has taken over. */
        ELSEWHERE,
        /** Ask where the run stands. */
        STALE
    }

    private final Remedy kind;

    Conflict(Remedy kind, String message) {
        super(message);
        this.kind = kind;
    }

    public Remedy kind() {
        return kind;
    }
}
