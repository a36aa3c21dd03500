package dev.limen.psychophysics;

import dev.limen.InvalidInputException;
import dev.limen.internal.Checks;
import java.util.List;
import java.util.OptionalDouble;

/**
 * An adaptive procedure: how a track chooses its levels, when it stops, and what its threshold is. Limen has {@link Staircase}
 * and {@link QuestPlus}. A rule is immutable, and its tracks depend on the answers alone, so that giving the same answers again
 * restores a track.
 */
public interface TrackRule {
    /** Whether a step is added to the level or multiplies it. */
    enum Scale {
        ADDITIVE,
        GEOMETRIC
    }

    /**
     * Where a track starts, and how far it moves.
     *
     * @param steps the step after 0, 1, 2... reversals, with the last one kept; a reversal's own move has the new step
     * @param upRatio how many steps down a step up is worth
     */
    record Levels(Scale scale, double start, double min, double max, List<Double> steps, double upRatio) {
        /**
         * Checks the values.
         *
         * @throws InvalidInputException unless min is below max with the start between them, the ratio is above 0, and
         *     there are steps, all above 0; a geometric track needs steps above 1 and a min above 0
         */
        public Levels {
            steps = List.copyOf(steps);
            Checks.aboveZero("the ratio of a step up to a step down", upRatio);
            if (!(min <= start && start <= max && min < max && Double.isFinite(start))) {
                throw new InvalidInputException("the start, " + start
                        + ", must lie between a min and a larger max, here " + min + " and " + max);
            }
            double least = scale == Scale.GEOMETRIC ? 1 : 0;
            if (steps.isEmpty() || !steps.stream().allMatch(step -> step > least && Double.isFinite(step))) {
                throw new InvalidInputException(
                        "each step must be above 0, or for a geometric track a factor above 1, not " + steps);
            }
            if (scale == Scale.GEOMETRIC && !(min > 0)) {
                throw new InvalidInputException("a geometric track needs a min above 0, not " + min);
            }
        }

        double moved(double level, boolean upward, int reversals) {
            double step = steps.get(Math.min(reversals, steps.size() - 1));
            double count = upward ? upRatio : -1;
            double next = scale == Scale.GEOMETRIC ? level * StrictMath.pow(step, count) : level + count * step;
            return Math.max(min, Math.min(max, next));
        }
    }

    /** 3-down 1-up, which converges on 79.4% correct, for 60 trials; a threshold needs 7 reversals and drops 3 or 4. */
    static Staircase threeDownOneUp(Levels levels) {
        return new Staircase(3, 1, false, levels, 60, Staircase.NO_LIMIT, new Staircase.Averaging(7, 3));
    }

    /** Begins a new track. */
    Track start();

    /** The proportion correct whose level the track estimates. */
    double target();

    /** The lowest level that a track can show. */
    double lowest();

    /** The highest level that a track can show. */
    double highest();

    /** The mean level of some trials, of which there is at least one. */
    default double meanLevel(List<Track.Step> steps) {
        return steps.stream().mapToDouble(Track.Step::level).sum() / steps.size();
    }

    /** A track's trials once it should have come near the threshold: by default, its second half. */
    default List<Track.Step> settled(List<Track.Step> steps) {
        return steps.subList(steps.size() / 2, steps.size());
    }

    /**
     * Reads a track that was run elsewhere. By default it has a threshold only if this rule, given the same answers,
     * shows the same levels. Nothing is assumed of which way an answer moves the level.
     */
    default RecordedTrack replay(List<RecordedTrack.LoggedTrial> trials) {
        Track track = start();
        for (RecordedTrack.LoggedTrial trial : trials) {
            if (track.isDone() || !trial.isAt(track.level())) {
                return new RecordedTrack(
                        RecordedTrack.turns(trials),
                        RecordedTrack.Agreement.OTHER_MOVES,
                        OptionalDouble.empty(),
                        false);
            }
            track.answer(trial.correct());
        }
        return track.recorded();
    }
}
