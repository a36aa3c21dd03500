package dev.limen.hearing;

import dev.limen.InvalidInputException;
import dev.limen.hearing.sound.Pips;
import dev.limen.hearing.sound.Sound;
import dev.limen.internal.Checks;
import dev.limen.psychophysics.TrackRule;

/**
 * A two-interval task: tell a standard from a comparison that differs from it by the level of a track.
 *
 * @param lower whether a comparison's frequency is below the standard's, not above; its interval is always longer
 */
public record Discrimination(Task task, Pips standard, boolean lower, TrackRule track) {
    /** Two 15 ms pips of 1 kHz, 100 ms apart. */
    public static final Pips STANDARD = new Pips(1000, 100, 15);

    /** The proportion correct by guessing. */
    public static final double CHANCE = 0.5;

    /** The silence between a trial's two intervals. */
    public static final double GAP_SECONDS = 0.5;

    /** Silence after the latest pip, in which the cochlear filters ring down. */
    private static final double TAIL_MS = 60;

    /**
     * Checks the values.
     *
     * @throws InvalidInputException if the track can go below 0, the standard's interval is outside 10 to 1,000 ms, or
     *     the track's highest level gives an interval above 10,000 ms or a frequency outside the auditory channels
     */
    public Discrimination {
        Checks.atLeastZero("the track's min", track.lowest());
        Checks.between("the standard's interval in ms", standard.intervalMs(), 10, 1000);
        Pips furthest = InvalidInputException.naming(
                "at the track's max", () -> comparison(task, standard, lower, track.highest()));
        Checks.between("the interval in ms at the track's max", furthest.intervalMs(), 10, 10_000);
    }

    /** The task with the standard and the track of Little and Pardo 2010. */
    public static Discrimination of(Task task) {
        return new Discrimination(
                task, STANDARD, false, TrackRule.threeDownOneUp(task.levels(TrackRule.Scale.ADDITIVE, STANDARD)));
    }

    private static Pips comparison(Task task, Pips standard, boolean lower, double delta) {
        return task == Task.INTERVAL
                ? new Pips(standard.frequencyHz(), standard.intervalMs() + delta, standard.pipMs())
                : new Pips(standard.frequencyHz() + (lower ? -delta : delta), standard.intervalMs(), standard.pipMs());
    }

    /**
     * A whole trial: the standard and the comparison in either order, with {@link #GAP_SECONDS} between them.
     *
     * @throws InvalidInputException for the same reasons as {@link #sound}
     */
    public Sound trial(double delta, boolean comparisonFirst, double rate) {
        return sound(comparisonFirst ? delta : 0, rate).then(GAP_SECONDS, sound(comparisonFirst ? 0 : delta, rate));
    }

    /**
     * The comparison at a level, or the standard at 0. All have the same length, so length is not a cue.
     *
     * @throws InvalidInputException if the level gives pips that are invalid or do not fit in that length, or the
     *     sampling rate is too low for them or above 10 MHz
     */
    public Sound sound(double delta, double rate) {
        Pips longest = comparison(task, standard, lower, track.highest());
        return comparison(task, standard, lower, delta)
                .synthesize(rate, longest.intervalMs() + longest.pipMs() + TAIL_MS);
    }
}
