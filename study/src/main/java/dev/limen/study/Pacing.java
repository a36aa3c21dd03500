package dev.limen.study;

import java.util.List;

/**
 * The instructions, breaks and rests of an experiment on people.
 *
 * @param instructions the study's own words, shown with the standard ones; may be empty
 * @param breakEvery a break comes at the first block's end after this many trials
 * @param hoursBetweenSessions the least rest before a participant can start the next session
 */
public record Pacing(String instructions, int breakEvery, double hoursBetweenSessions) {
    static final List<String> KEYS = List.of("instructions", "break_every", "hours_between_sessions");

    static Pacing read(Setting experiment, long usualBreak, double usualHours) {
        double rest = experiment.get("hours_between_sessions", usualHours).between(0, 10_000);
        return new Pacing(
                experiment.find("instructions").map(Setting::text).orElse(""),
                experiment.get("break_every", usualBreak).count(1, Integer.MAX_VALUE),
                rest);
    }
}
