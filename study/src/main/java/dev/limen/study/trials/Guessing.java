package dev.limen.study.trials;

import dev.limen.hearing.Cohort;
import dev.limen.hearing.SessionResult;
import dev.limen.hearing.Subject;
import java.util.List;

/** A track reverses on guesses too, so a session near chance gives a value. It is no threshold, and is left out. */
public final class Guessing {
    private static final double NEAR_CHANCE = 0.55;

    private Guessing() {}

    /** False where the proportion correct is NaN. */
    public static boolean isNearChance(double pc) {
        return pc < NEAR_CHANCE;
    }

    /** Whether a session's tracks gave a value that is left out. */
    public static boolean isGuessed(SessionResult result) {
        return isNearChance(result.proportionCorrect()) && result.threshold().isPresent();
    }

    /** The listeners as people would be analysed: their sessions near chance have no blocks. */
    public static Cohort leftOut(Cohort cohort) {
        return new Cohort(cohort.subjects().stream()
                .map(subject -> new Subject(
                        subject.sessions().stream().map(Guessing::leftOut).toList(), subject.firstTrack()))
                .toList());
    }

    public static SessionResult leftOut(SessionResult result) {
        return isGuessed(result)
                ? new SessionResult(result.day(), result.session(), List.of(), result.correct())
                : result;
    }

    /** None if there are no such sessions. */
    public static List<String> note(long sessions) {
        return sessions == 0
                ? List.of()
                : List.of("Sessions near chance, which have no threshold and are left out: " + sessions + ".");
    }
}
