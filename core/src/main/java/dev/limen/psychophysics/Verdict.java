package dev.limen.psychophysics;

import dev.limen.stats.Measure;
import java.util.Locale;

/** What the interval of a change shows. */
public enum Verdict {
    LEARNED,
    NO_CLEAR_CHANGE,
    GOT_WORSE,
    CANNOT_SAY;

    /** From a change that learning takes below 0. */
    public static Verdict of(Measure change) {
        if (change.lower().isEmpty() && change.upper().isEmpty()) {
            return CANNOT_SAY;
        }
        return change.isBelow(0) ? LEARNED : change.isAbove(0) ? GOT_WORSE : NO_CLEAR_CHANGE;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
