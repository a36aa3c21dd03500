package dev.limen.psychophysics;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.OptionalDouble;

/**
 * A track that was run elsewhere, read under a rule that it may not have followed.
 *
 * @param steps at the recorded levels
 * @param threshold empty if there are too few reversals, or the levels are not adaptive
 * @param hasRulesTarget whether it aims at the rule's proportion correct: it moves as the rule says, or has missing
 *     trials that would explain why not
 */
public record RecordedTrack(
        List<Track.Step> steps, Agreement agreement, OptionalDouble threshold, boolean hasRulesTarget) {
    /** Allows for levels that were written to three digits. */
    private static final double ROUNDING = 0.011;

    /** A trial that was answered. Numbers that skip show where others are missing. */
    public record Trial(int number, double level, boolean correct) {}

    /** How far the record follows the rule, from best to worst. */
    public enum Agreement {
        FOLLOWS,
        /** It moves when and which way the rule says, but its start, steps, limits or length differ. */
        OTHER_LEVELS,
        /** It moves at other times, so its reversals are taken from the turns of its levels. */
        OTHER_MOVES,
        /** A right answer raised the level, or a wrong one lowered it. */
        NOT_ADAPTIVE
    }

    public static RecordedTrack of(TrackRule rule, List<Trial> trials) {
        Track replay = new Track(rule);
        DoubleSummaryStatistics range =
                trials.stream().mapToDouble(Trial::level).summaryStatistics();
        boolean sameLevels = true;
        boolean sameMoves = true;
        for (int n = 0; n < trials.size(); n++) {
            Trial trial = trials.get(n);
            sameLevels &= !replay.isDone() && Math.abs(trial.level() - replay.level()) <= ROUNDING * trial.level();
            int asked = replay.answerAt(trial.level(), trial.correct());
            if (n + 1 < trials.size()) {
                int made = move(trials, n);
                if (made == (trial.correct() ? 1 : -1) && trials.get(n + 1).number() == trial.number() + 1) {
                    return new RecordedTrack(turns(trials), Agreement.NOT_ADAPTIVE, OptionalDouble.empty(), false);
                }
                // A track may stay put at a limit, but levels that never move are no track at all.
                boolean atLimit = replay.level() == trial.level()
                        || (range.getMin() < range.getMax()
                                && trial.level() == (asked < 0 ? range.getMin() : range.getMax()));
                sameMoves &= made == asked || (made == 0 && atLimit);
            }
        }
        List<Track.Step> steps = sameMoves ? replay.steps() : turns(trials);
        Agreement agreement =
                !sameMoves ? Agreement.OTHER_MOVES : sameLevels ? Agreement.FOLLOWS : Agreement.OTHER_LEVELS;
        boolean gaps = !trials.isEmpty()
                && trials.get(trials.size() - 1).number() - trials.get(0).number() >= trials.size();
        return new RecordedTrack(steps, agreement, rule.threshold(steps), sameMoves || gaps);
    }

    private static int move(List<Trial> trials, int n) {
        return (int) Math.signum(trials.get(n + 1).level() - trials.get(n).level());
    }

    /** The last trial is never a turn, since the move after it is not recorded. */
    private static List<Track.Step> turns(List<Trial> trials) {
        List<Track.Step> steps = new ArrayList<>();
        int direction = 0;
        for (int n = 0; n < trials.size(); n++) {
            int move = n + 1 < trials.size() ? move(trials, n) : 0;
            steps.add(new Track.Step(trials.get(n).level(), trials.get(n).correct(), move * direction < 0));
            direction = move == 0 ? direction : move;
        }
        return List.copyOf(steps);
    }

    public boolean hasTooFewReversals() {
        return threshold.isEmpty() && agreement != Agreement.NOT_ADAPTIVE;
    }

    public long reversals() {
        return steps.stream().filter(Track.Step::reversal).count();
    }

    public int correct() {
        return (int) steps.stream().filter(Track.Step::correct).count();
    }
}
