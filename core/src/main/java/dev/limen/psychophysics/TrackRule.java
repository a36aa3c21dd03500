package dev.limen.psychophysics;

import dev.limen.Checks;
import dev.limen.InvalidInputException;
import java.util.List;
import java.util.OptionalDouble;

/**
 * How an adaptive track moves, when it stops, and what its threshold is.
 *
 * @param down the right answers in a row that lower the level
 * @param up the wrong answers in a row that raise it
 * @param oneDownStart whether every answer moves the level until the first reversal
 * @param trials the track stops after this many trials
 * @param reversals or after this many reversals, if that comes first
 */
public record TrackRule(
        int down, int up, boolean oneDownStart, Levels levels, int trials, int reversals, Averaging averaging) {
    public static final int NO_LIMIT = Integer.MAX_VALUE;

    /** Whether a step is added to the level or multiplies it. */
    public enum Scale {
        ADDITIVE,
        GEOMETRIC
    }

    /**
     * Where a track starts, and how far it moves.
     *
     * @param steps the step after 0, 1, 2... reversals, with the last one kept; a reversal's own move has the new step
     * @param upRatio how many steps down a step up is worth
     */
    public record Levels(Scale scale, double start, double min, double max, List<Double> steps, double upRatio) {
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

    /**
     * A track's threshold is the mean of its reversals, geometric if the track is. It leaves out the first
     * {@code discard}, and one more if that leaves an even number. With fewer than {@code least} there is none.
     */
    public record Averaging(int least, int discard) {
        public Averaging {
            Checks.count("the reversals to discard", discard, 0, 10_000);
            Checks.count("the reversals needed for a threshold", least, discard + 2L, 20_000);
        }
    }

    public TrackRule {
        Checks.count("down", down, 1, 100);
        Checks.count("up", up, 1, 100);
        Checks.count("a track's trials", trials, 1, NO_LIMIT);
        Checks.count("the reversals that stop a track", reversals, averaging.least(), NO_LIMIT);
    }

    /** 3-down 1-up, which converges on 79.4% correct, for 60 trials; a threshold needs 7 reversals and drops 3 or 4. */
    public static TrackRule threeDownOneUp(Levels levels) {
        return new TrackRule(3, 1, false, levels, 60, NO_LIMIT, new Averaging(7, 3));
    }

    public Track start() {
        return new Track(this);
    }

    /** The proportion correct at which the track's moves down and up cancel. */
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

    /** Of some trials, of which there is at least one. It is geometric if the track is. */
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
