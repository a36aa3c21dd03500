package dev.limen.study.jobs;

/** What the auditory tables say of a session. */
final class SessionNotes {

    static final String ONE_SUBJECT = "one subject gives no standard error";

    static final String NEAR_CHANCE = "near chance: the track follows guesses, not hearing";

    private SessionNotes() {}

    /** Why there is no threshold, if there is none. */
    static String of(boolean guessed, boolean hasThreshold) {
        return guessed ? NEAR_CHANCE : hasThreshold ? "" : "no block has enough reversals";
    }

    static String phase(boolean test) {
        return test ? "test" : "training";
    }
}
