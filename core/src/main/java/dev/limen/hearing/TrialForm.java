package dev.limen.hearing;

import dev.limen.InvalidInputException;
import dev.limen.internal.Checks;
import java.util.List;
import java.util.SplittableRandom;

/**
 * How a trial is made of a task's sounds.
 *
 * @param intervals 2, or 3 for oddity: one holds the comparison, and the others the standard
 * @param onsetMs from one interval's onset to the next; 0 for a silence of {@link #GAP_SECONDS} between them
 * @param decibels the changes of level that roving draws from, all equally likely
 * @param semitones the same for the standard's frequency
 * @param eachInterval whether each interval has a draw of its own; if not, a trial's intervals share one
 */
public record TrialForm(
        int intervals, double onsetMs, List<Double> decibels, List<Double> semitones, boolean eachInterval) {
    /** The usual silence between a trial's intervals. */
    public static final double GAP_SECONDS = 0.5;

    /** Two intervals, and no roving. */
    public static final TrialForm USUAL = new TrialForm(2, 0, List.of(0.0), List.of(0.0), false);

    /** What roving does to one interval. */
    public record Rove(double decibels, double semitones) {
        public static final Rove NONE = new Rove(0, 0);
    }

    /**
     * Checks the values.
     *
     * @throws InvalidInputException unless there are 2 or 3 intervals, at most 20,000 ms apart, and 1 to 125 different
     *     roves within 30 dB and 24 semitones
     */
    public TrialForm {
        decibels = List.copyOf(decibels);
        semitones = List.copyOf(semitones);
        Checks.count("intervals", intervals, 2, 3);
        Checks.between("the time between onsets in ms", onsetMs, 0, 20_000);
        Checks.count("the roved levels x the roved frequencies", (long) decibels.size() * semitones.size(), 1, 125);
        decibels.forEach(value -> Checks.between("each rove in dB", value, -30, 30));
        semitones.forEach(value -> Checks.between("each rove in semitones", value, -24, 24));
    }

    /** The proportion correct by guessing. */
    public double chance() {
        return 1.0 / intervals;
    }

    /** Whether any interval differs from the stated standard's level or frequency. */
    public boolean roves() {
        return !decibels.equals(USUAL.decibels) || !semitones.equals(USUAL.semitones);
    }

    /** The same number of intervals, with the usual timing and no roving. */
    public TrialForm plain() {
        return new TrialForm(intervals, 0, USUAL.decibels, USUAL.semitones, false);
    }

    /** The number of different roves. */
    int roveCount() {
        return decibels.size() * semitones.size();
    }

    Rove rove(int number) {
        return new Rove(decibels.get(number % decibels.size()), semitones.get(number / decibels.size()));
    }

    /** Draws the number of each interval's rove. People's trials and the learner's both come from here. */
    void draw(SplittableRandom random, int[] numbers) {
        for (int n = 0; n < intervals; n++) {
            numbers[n] = n == 0 || eachInterval ? random.nextInt(roveCount()) : numbers[0];
        }
    }
}
