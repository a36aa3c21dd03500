package dev.limen.psychophysics;

import dev.limen.internal.Checks;
import dev.limen.psychophysics.RecordedTrack.Agreement;
import dev.limen.psychophysics.RecordedTrack.LoggedTrial;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.OptionalDouble;

/**
 * An up-down staircase: the level falls after some right answers in a row, and rises after some wrong ones.
 *
 * @param down the right answers in a row that lower the level
 * @param up the wrong answers in a row that raise it
 * @param oneDownStart whether every answer moves the level until the first reversal
 * @param trials the track stops after this many trials
 * @param reversals or after this many reversals, if that comes first
 */
public record Staircase(
        int down, int up, boolean oneDownStart, Levels levels, int trials, int reversals, Averaging averaging)
        implements TrackRule {
    public static final int NO_LIMIT = Integer.MAX_VALUE;

    /**
     * A track's threshold is the mean of its reversals, geometric if the track is. It leaves out the first
     * {@code discard}, and one more if that leaves an even number. With fewer than {@code least} there is none.
     */
    public record Averaging(int least, int discard) {
        /**
         * Checks the values.
         *
         * @throws dev.limen.InvalidInputException unless {@code discard} is from 0 to 10,000, and {@code least} is from
         *     {@code discard + 2} to 20,000
         */
        public Averaging {
            Checks.count("the reversals to discard", discard, 0, 10_000);
            Checks.count("the reversals needed for a threshold", least, discard + 2L, 20_000);
        }
    }

    /**
     * Checks the values.
     *
     * @throws dev.limen.InvalidInputException if {@code down} or {@code up} is outside 1 to 100, there are no trials,
     *     or the track stops at fewer reversals than a threshold needs
     */
    public Staircase {
        Checks.count("down", down, 1, 100);
        Checks.count("up", up, 1, 100);
        Checks.count("a track's trials", trials, 1, NO_LIMIT);
        Checks.count("the reversals that stop a track", reversals, averaging.least(), NO_LIMIT);
    }

    public Staircase withLevels(Levels value) {
        return new Staircase(down, up, oneDownStart, value, trials, reversals, averaging);
    }

    @Override
    public Track start() {
        return new StaircaseTrack(this);
    }

    @Override
    public double lowest() {
        return levels.min();
    }

    @Override
    public double highest() {
        return levels.max();
    }

    /** After the reversals that are discarded, or the second half if that starts sooner. */
    @Override
    public List<Track.Step> settled(List<Track.Step> steps) {
        // Whatever the rule discards, the trials up to the first reversal are an approach.
        int left = Math.max(1, averaging.discard());
        int from = 0;
        while (left > 0 && from < steps.size() / 2) {
            left -= steps.get(from++).reversal() ? 1 : 0;
        }
        return steps.subList(from, steps.size());
    }

    /** A staircase never rises after a right answer, and its reversals still count where its steps were other ones. */
    @Override
    public RecordedTrack replay(List<LoggedTrial> trials) {
        StaircaseTrack replay = new StaircaseTrack(this);
        DoubleSummaryStatistics range =
                trials.stream().mapToDouble(LoggedTrial::level).summaryStatistics();
        boolean sameLevels = true;
        boolean sameMoves = true;
        for (int n = 0; n < trials.size(); n++) {
            LoggedTrial trial = trials.get(n);
            sameLevels &= !replay.isDone() && trial.isAt(replay.level());
            int asked = replay.answerAt(trial.level(), trial.correct());
            if (n + 1 < trials.size()) {
                int made = RecordedTrack.move(trials, n);
                if (made == (trial.correct() ? 1 : -1) && trials.get(n + 1).number() == trial.number() + 1) {
                    return new RecordedTrack(
                            RecordedTrack.turns(trials), Agreement.NOT_ADAPTIVE, OptionalDouble.empty(), false);
                }
                // A track may stay put at a limit, but levels that never move are no track at all.
                boolean atLimit = replay.level() == trial.level()
                        || (range.getMin() < range.getMax()
                                && trial.level() == (asked < 0 ? range.getMin() : range.getMax()));
                sameMoves &= made == asked || (made == 0 && atLimit);
            }
        }
        List<Track.Step> steps = sameMoves ? replay.steps() : RecordedTrack.turns(trials);
        Agreement agreement =
                !sameMoves ? Agreement.OTHER_MOVES : sameLevels ? Agreement.FOLLOWS : Agreement.OTHER_LEVELS;
        boolean gaps = !trials.isEmpty()
                && trials.get(trials.size() - 1).number() - trials.get(0).number() >= trials.size();
        return new RecordedTrack(steps, agreement, threshold(steps), sameMoves || gaps);
    }

    /** The proportion correct at which the track's moves down and up cancel. */
    @Override
    public double target() {
        double low = 0;
        double high = 1;
        while (high - low > 1e-9) {
            double p = (low + high) / 2;
            // The odds that a run of right answers is complete before a run of wrong ones.
            double falls = StrictMath.pow(p, down - 1) * (1 - StrictMath.pow(1 - p, up));
            double rises = StrictMath.pow(1 - p, up - 1) * (1 - StrictMath.pow(p, down));
            if (falls > rises * levels.upRatio()) {
                high = p;
            } else {
                low = p;
            }
        }
        return (low + high) / 2;
    }

    /** It is geometric if the track is. */
    @Override
    public double meanLevel(List<Track.Step> steps) {
        boolean geometric = levels.scale() == Scale.GEOMETRIC;
        double sum = 0;
        for (Track.Step step : steps) {
            sum += geometric ? StrictMath.log(step.level()) : step.level();
        }
        return geometric ? StrictMath.exp(sum / steps.size()) : sum / steps.size();
    }

    /** Empty if there are too few reversals. */
    OptionalDouble threshold(List<Track.Step> steps) {
        List<Track.Step> turns = steps.stream().filter(Track.Step::reversal).toList();
        if (turns.size() < averaging.least()) {
            return OptionalDouble.empty();
        }
        int kept = (turns.size() - averaging.discard()) / 2 * 2;
        return OptionalDouble.of(meanLevel(turns.subList(turns.size() - kept, turns.size())));
    }
}
