package dev.limen.study;

import dev.limen.internal.Checks;

/**
 * The instructions, breaks and rests of an experiment on people.
 *
 * @param instructions the study's own words, shown with the standard ones; may be empty
 * @param breakEvery a break comes at the first block's end after this many trials
 * @param hoursBetweenSessions the least rest before a participant can start the next session
 */
public record Pacing(String instructions, int breakEvery, double hoursBetweenSessions) {
    static final String[] KEYS = {"instructions", "break_every", "hours_between_sessions"};

    static Pacing read(Setting experiment, long usualBreak, double usualHours) {
        Setting hours = experiment.get("hours_between_sessions", usualHours);
        double rest = hours.number();
        return new Pacing(
                experiment.find("instructions").map(Setting::text).orElse(""),
                (int) experiment.get("break_every", usualBreak).whole(1, Integer.MAX_VALUE),
                hours.blame(() -> Checks.between("the value", rest, 0, 10_000)));
    }
}
