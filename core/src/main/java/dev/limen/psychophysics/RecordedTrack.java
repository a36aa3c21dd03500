package dev.limen.psychophysics;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/**
 * A track that was run elsewhere, read under a rule that it may not have followed.
 *
 * @param steps at the recorded levels
 * @param threshold empty if there are too few reversals or trials, or the levels are not adaptive
 * @param hasRulesTarget whether it aims at the rule's proportion correct: it moves as the rule says, or has missing
 *     trials that would explain why not
 */
public record RecordedTrack(
        List<Track.Step> steps, Agreement agreement, OptionalDouble threshold, boolean hasRulesTarget) {
    /** Allows for levels that were written to three digits. */
    private static final double ROUNDING = 0.011;

    /** A trial that was answered. Numbers that skip show where others are missing. */
    public record LoggedTrial(int number, double level, boolean correct) {
        boolean isAt(double expected) {
            return Math.abs(level - expected) <= ROUNDING * Math.abs(level);
        }
    }

    /** How far the record follows the rule, from best to worst. */
    public enum Agreement {
        FOLLOWS,
        /** It moves when and which way the rule says, but its start, steps, limits or length differ. */
        OTHER_LEVELS,
        /** It moves at other times, so its reversals are taken from the turns of its levels. */
        OTHER_MOVES,
        /** Under a staircase: a right answer raised the level, or a wrong one lowered it. */
        NOT_ADAPTIVE
    }

    static int move(List<LoggedTrial> trials, int n) {
        return (int) Math.signum(trials.get(n + 1).level() - trials.get(n).level());
    }

    /** The last trial is never a turn, since the move after it is not recorded. */
    static List<Track.Step> turns(List<LoggedTrial> trials) {
        List<Track.Step> steps = new ArrayList<>();
        int direction = 0;
        for (int n = 0; n < trials.size(); n++) {
            int move = n + 1 < trials.size() ? move(trials, n) : 0;
            steps.add(new Track.Step(trials.get(n).level(), trials.get(n).correct(), move * direction < 0));
            direction = move == 0 ? direction : move;
        }
        return List.copyOf(steps);
    }

    /** Whether the track is adaptive but has no threshold. */
    public boolean hasTooFewReversals() {
        return threshold.isEmpty() && agreement != Agreement.NOT_ADAPTIVE;
    }

    public long reversals() {
        return steps.stream().filter(Track.Step::reversal).count();
    }

    /** The number of right answers. */
    public int correct() {
        return (int) steps.stream().filter(Track.Step::correct).count();
    }
}
