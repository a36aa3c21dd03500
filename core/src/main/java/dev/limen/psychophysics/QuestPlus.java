package dev.limen.psychophysics;

import dev.limen.InvalidInputException;
import dev.limen.internal.Checks;
import dev.limen.kernels.Lanes;
import dev.limen.psychophysics.RecordedTrack.Agreement;
import dev.limen.psychophysics.RecordedTrack.LoggedTrial;
import dev.limen.stats.Bound;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * QUEST+ (Watson 2017, Journal of Vision 17(3):10). It keeps a posterior over a grid of Weibull functions, 1 - lapse -
 * (1 - guess - lapse) exp(-(level / threshold)^slope), from a flat prior. Each trial has the level that leaves the least
 * expected entropy, or the lowest such level. The estimate is the posterior's geometric mean of the level that gives
 * {@link #target}.
 */
public final class QuestPlus implements TrackRule {
    /** The levels that may be shown, and the values whose combinations are the functions. Each is sorted, without repeats. */
    public record QuestGrid(List<Double> levels, List<Double> thresholds, List<Double> slopes, List<Double> lapses) {
        /**
         * Checks the values.
         *
         * @throws InvalidInputException if a list is empty, a level, threshold or slope is not above 0, a lapse rate is
         *     outside 0 to 0.5, or there are more than 1,000 levels, 100,000 functions or 2,000,000 pairs of the two
         */
        public QuestGrid {
            levels = sorted("levels", levels, x -> Checks.aboveZero("each level (in its own units, not in dB)", x));
            thresholds = sorted("thresholds", thresholds, x -> Checks.aboveZero("each threshold", x));
            slopes = sorted("slopes", slopes, x -> Checks.between("each slope", x, 0.1, 100));
            lapses = sorted("lapses", lapses, x -> Checks.between("each lapse rate", x, 0, 0.5));
            long functions = (long) thresholds.size() * slopes.size() * lapses.size();
            Checks.count("the number of levels", levels.size(), 1, 1000);
            Checks.count("the grid's thresholds x slopes x lapses", functions, 1, 100_000);
            Checks.count("the grid's levels x thresholds x slopes x lapses", levels.size() * functions, 1, 2_000_000);
        }

        private static List<Double> sorted(String name, List<Double> values, DoubleUnaryOperator check) {
            if (values.isEmpty()) {
                throw new InvalidInputException(name + " is empty; give at least one value");
            }
            return values.stream().map(check::applyAsDouble).sorted().distinct().toList();
        }
    }

    private final QuestGrid grid;
    private final double guess;
    private final double target;
    private final int trials;
    private final int hash;

    /** Made for the first track, and shared by all: a sweep reads many rules that it never runs. */
    private @Nullable QuestTables tables;

    /**
     * A rule whose tracks stop after a number of trials.
     *
     * @param guess the proportion correct by chance
     * @param target the proportion correct at which the threshold is reported; it does not affect the levels shown
     * @throws InvalidInputException if there are no trials, the guess rate is outside 0 to 0.99, or some function of the
     *     grid never reaches the target
     */
    public QuestPlus(QuestGrid grid, double guess, double target, int trials) {
        this.grid = grid;
        this.guess = Checks.between("guess", guess, 0, 0.99);
        this.target = target;
        this.trials = (int) Checks.count("a track's trials", trials, 1, Integer.MAX_VALUE);
        double lapse = grid.lapses().get(grid.lapses().size() - 1);
        if (!(guess < target && target < 1 - lapse - 1e-9)) {
            throw new InvalidInputException("pc must be above the guess rate, " + guess
                    + ", and below 1 less the largest lapse rate, " + lapse + ", not " + target);
        }
        hash = Objects.hash(grid, guess, target, trials);
    }

    /** The proportion correct at a Weibull function's own threshold, without lapses: 0.816 for two alternatives. */
    public static double usualTarget(double guess) {
        return 1 - (1 - guess) / Math.E;
    }

    public QuestGrid grid() {
        return grid;
    }

    public double guess() {
        return guess;
    }

    public int trials() {
        return trials;
    }

    @Override
    public double target() {
        return target;
    }

    @Override
    public double lowest() {
        return grid.levels().get(0);
    }

    @Override
    public double highest() {
        return grid.levels().get(grid.levels().size() - 1);
    }

    @Override
    public Track start() {
        return new QuestTrack(this, tables());
    }

    private synchronized QuestTables tables() {
        if (tables == null) {
            Lanes.requireVectorApi();
            tables = new QuestTables(this);
        }
        return tables;
    }

    /** A posterior does not depend on how the levels were chosen, so trials at any levels give a threshold. */
    @Override
    public RecordedTrack replay(List<LoggedTrial> logged) {
        QuestTrack track = new QuestTrack(this, tables());
        boolean follows = true;
        for (LoggedTrial trial : logged) {
            follows = follows && !track.isDone() && trial.isAt(track.level());
            track.answerAt(follows ? track.level() : trial.level(), trial.correct());
        }
        return track.recorded(follows ? Agreement.FOLLOWS : Agreement.OTHER_LEVELS);
    }

    /** Whether trials put most of the posterior on the grid's first or last threshold, so that the truth may lie beyond. */
    public Bound bound(List<Track.Step> steps) {
        QuestTrack track = new QuestTrack(this, tables());
        steps.forEach(step -> track.answerAt(step.level(), step.correct()));
        double excess = track.share(grid.thresholds().size() - 1) - track.share(0);
        return excess > 0.5 ? Bound.AT_LEAST : excess < -0.5 ? Bound.AT_MOST : Bound.NONE;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof QuestPlus rule
                && grid.equals(rule.grid)
                && guess == rule.guess
                && target == rule.target
                && trials == rule.trials;
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return "QuestPlus" + List.of(grid, guess, target, trials);
    }
}
