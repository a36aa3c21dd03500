package dev.limen.psychophysics;

import dev.limen.InvalidInputException;
import dev.limen.internal.Checks;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.DoublePredicate;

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
     * @param series if not empty, the only levels that there are, in rising order. A step is then a number of places in
     *     it, and the scale says only how levels are averaged
     */
    record Levels(
            Scale scale,
            double start,
            double min,
            double max,
            List<Double> steps,
            double upRatio,
            List<Double> series) {
        /**
         * Checks the values.
         *
         * @throws InvalidInputException unless min is below max with the start between them, the ratio is above 0, and
         *     there are steps, all above 0; a geometric track needs steps above 1 and a min above 0; a series must hold
         *     the start, min and max, and needs whole steps
         */
        public Levels {
            steps = List.copyOf(steps);
            series = List.copyOf(series);
            Checks.aboveZero("the ratio of a step up to a step down", upRatio);
            if (!(min <= start && start <= max && min < max && Double.isFinite(start))) {
                throw new InvalidInputException("the start, " + start
                        + ", must lie between a min and a larger max, here " + min + " and " + max);
            }
            double least = scale == Scale.GEOMETRIC && series.isEmpty() ? 1 : 0;
            if (steps.isEmpty() || !steps.stream().allMatch(step -> step > least && Double.isFinite(step))) {
                throw new InvalidInputException(
                        "each step must be above 0, or for a geometric track a factor above 1, not " + steps);
            }
            if (scale == Scale.GEOMETRIC && !(min > 0)) {
                throw new InvalidInputException("a geometric track needs a min above 0, not " + min);
            }
            if (!series.isEmpty()) {
                for (double level : List.of(start, min, max)) {
                    among(series, level);
                }
                if (!steps.stream().allMatch(step -> step % 1 == 0 && step * upRatio % 1 == 0)) {
                    throw new InvalidInputException("on a series, steps count its sounds, so each step and each step"
                            + " times up_ratio must be a whole number; they are " + steps + " and " + upRatio);
                }
            }
        }

        /**
         * Levels that may take any value.
         *
         * @throws InvalidInputException for the same reasons
         */
        public Levels(Scale scale, double start, double min, double max, List<Double> steps, double upRatio) {
            this(scale, start, min, max, steps, upRatio, List.of());
        }

        /**
         * The level of the series that equals this one but for rounding, or the level itself if there is no series.
         *
         * @throws InvalidInputException if the series lacks it
         * @hidden
         */
        public double exactly(double level) {
            double nearest = series.isEmpty() ? level : series.get(place(level));
            return Math.abs(nearest - level) <= 1e-4 * Math.abs(level) ? nearest : among(series, level);
        }

        private static double among(List<Double> series, double level) {
            if (!series.contains(level)) {
                throw new InvalidInputException("there is no sound at level " + level + "; use one of " + series);
            }
            return level;
        }

        private int place(double level) {
            int nearest = 0;
            while (nearest + 1 < series.size() && level > (series.get(nearest) + series.get(nearest + 1)) / 2) {
                nearest++;
            }
            return nearest;
        }

        double moved(double level, boolean upward, int reversals) {
            double step = steps.get(Math.min(reversals, steps.size() - 1));
            double count = upward ? upRatio : -1;
            double next = !series.isEmpty()
                    ? series.get((int) Math.max(0, Math.min(series.size() - 1, place(level) + count * step)))
                    : scale == Scale.GEOMETRIC ? level * StrictMath.pow(step, count) : level + count * step;
            return Math.max(min, Math.min(max, next));
        }
    }

    /** 3-down 1-up, which converges on 79.4% correct, for 60 trials; a threshold needs 7 reversals and drops 3 or 4. */
    static Staircase threeDownOneUp(Levels levels) {
        return new Staircase(3, 1, false, levels, 60, Staircase.NO_LIMIT, new Staircase.Averaging(7, 3));
    }

    /** Begins a new track. */
    Track start();

    /**
     * Runs tracks one after another, for a number of trials in all. The last may be cut short.
     *
     * @param trial whether the answer at a level is right
     * @param ended is given each track when it ends
     */
    default void run(int trials, DoublePredicate trial, Consumer<Track> ended) {
        for (int left = trials; left > 0; ) {
            Track track = start();
            for (; left > 0 && !track.isDone(); left--) {
                track.answer(trial.test(track.level()));
            }
            ended.accept(track);
        }
    }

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
