package dev.limen.study.jobs;

import dev.limen.stats.Bounded;
import dev.limen.training.SessionThreshold;
import java.util.List;
import java.util.Optional;

/** What the auditory tables say of a session. */
final class SessionNotes {

    static final String ONE_SUBJECT = "one subject gives no standard error";

    static final String NO_THRESHOLD = "no block has enough reversals or trials";

    private SessionNotes() {}

    /** For the columns threshold and bound. */
    static List<Object> cells(Optional<Bounded> threshold) {
        return threshold
                .map(found -> List.<Object>of(found.value(), found.bound().label()))
                .orElse(List.of(Double.NaN, ""));
    }

    /** Why there is no threshold, or only a bound. */
    static String of(Optional<Bounded> threshold, double pc, int intervals) {
        if (threshold.isEmpty()) {
            return NO_THRESHOLD;
        }
        if (!threshold.get().isBound()) {
            return "";
        }
        return SessionThreshold.isNearChance(pc, intervals) ? "near chance" : "the track did not reach the threshold";
    }

    static String phase(boolean test) {
        return test ? "test" : "training";
    }
}
