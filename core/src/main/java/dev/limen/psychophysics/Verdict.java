package dev.limen.psychophysics;

import dev.limen.stats.Measure;
import java.util.Locale;

/** What the interval of a change shows. */
public enum Verdict {
    LEARNED,
    NO_CLEAR_CHANGE,
    GOT_WORSE,
    CANNOT_SAY;

    /** The verdict on a change for which a value below 0 means learning. */
    public static Verdict of(Measure change) {
        if (change.lower().isEmpty() && change.upper().isEmpty()) {
            return CANNOT_SAY;
        }
        return change.isBelow(0) ? LEARNED : change.isAbove(0) ? GOT_WORSE : NO_CLEAR_CHANGE;
    }

    /** Its words in tables. */
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
