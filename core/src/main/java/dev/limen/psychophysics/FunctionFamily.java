package dev.limen.psychophysics;

import dev.limen.stats.Measure;
import dev.limen.stats.internal.GridAxis;
import dev.limen.stats.internal.GridPosterior;
import dev.limen.stats.internal.Marginal;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;
import org.hipparchus.util.FastMath;
import org.jspecify.annotations.Nullable;

/**
 * The psychometric functions that a posterior ranges over, and their priors. A function has a position, which sets its
 * threshold, a shape, and two rates. The posterior does not depend on how the levels were chosen, so its intervals hold
 * for adaptive tracks as for fixed levels.
 *
 * <ul>
 *   <li>Under a shift, the position is a place on the axis, and the shape is the log of the width.
 *   <li>Under a stretch, they are the logs of a level, and of the width as a share of that level.
 *   <li>For a limen, they are the log of the limen, and the midpoint.
 * </ul>
 */
final class FunctionFamily {
    static final int POSITION = 0;
    static final int SHAPE = 1;
    static final int LAPSE = 2;
    static final int GUESS = 3;

    /** From 5% to 95% of the rise, a Weibull function with a beta of 2.5 spans this many log10 units. */
    private static final double USUAL_LOG_WIDTH = 0.707;

    /** The same function's width as a share of its threshold. */
    private static final double USUAL_RELATIVE_WIDTH = 1.4;

    /** The SD of the log of a person's threshold from one day to the next. */
    private static final double USUAL_DAY_SD = 0.15;

    /**
     * A position has no value if the likelihood at ceiling is this share of the best, or that at chance is half this
     * share.
     */
    private static final double UNBRACKETED = 0.5;

    /** If the likelihood of pure guessing is below this share of the best, lucky guessing is ruled out. */
    private static final double LUCK = 0.03;

    /** The furthest that the threshold may be from the position, in units of the sigmoid's argument. */
    private static final double FURTHEST = 10;

    /**
     * How many trials the first grid is fine enough for: in one group, and in all groups that share a shape. The second
     * is larger because trials determine a shape less well.
     */
    private static final double FEW_TRIALS = 150;

    private static final double FEW_SHARED = 1000;

    /** Neighbouring levels are pooled into about so many, for a fit that is one of many. */
    private static final int BINS = 25;

    final PsychometricModel model;
    final Movement movement;
    final TestedLevels levels;

    /**
     * The sigmoid's argument at the position. It lies where the data do, so that the shape has little effect on the
     * position.
     */
    private final double pivot;

    private final double width;
    private final double quartile;

    FunctionFamily(PsychometricModel model, Movement movement, TestedLevels levels) {
        this.model = model;
        this.movement = movement;
        this.levels = levels;
        Sigmoid sigmoid = model.sigmoid();
        double guess = model.guess().orElse(0);
        double rise = Math.max(0.3, Math.min(0.85, (levels.proportion() - guess) / (1 - guess)));
        pivot = sigmoid.inverse(movement == Movement.LIMEN ? 0.5 : rise);
        width = sigmoid.width();
        quartile = sigmoid.inverse(0.75) - sigmoid.inverse(0.5);
    }

    /**
     * The posterior of each group's function, in its own family. The responses are on the model's axis, each group's at
     * one time. Groups that share a shape must be of one family.
     */
    static List<GridPosterior> posteriors(
            List<FunctionFamily> families, List<Responses> groups, Set<Integer> shared, boolean finely) {
        long trials = groups.stream().mapToLong(Responses::total).sum();
        long largest = groups.stream().mapToLong(Responses::total).max().orElseThrow();
        int bins = finely ? 60 : BINS;
        List<List<Responses.Cell>> cells = IntStream.range(0, groups.size())
                .mapToObj(n -> groups.get(n)
                        .pooled(bins, families.get(n).levels.range() / bins)
                        .cells())
                .toList();
        return GridPosterior.of(
                families.stream().map(family -> family.axes(finely)).toList(),
                shared,
                Math.max((double) largest / FEW_TRIALS, (double) trials / FEW_SHARED),
                new GridPosterior.LogLikelihood() {
                    private @Nullable LogProbabilities table;

                    @Override
                    public double[] at(int group, List<GridAxis> grid) {
                        FunctionFamily family = families.get(group);
                        if (table == null || table.lapses != grid.get(LAPSE) || table.guesses != grid.get(GUESS)) {
                            table = new LogProbabilities(
                                    family.model.sigmoid(), grid.get(LAPSE), grid.get(GUESS), trials);
                        }
                        return family.logLikelihoods(cells.get(group), grid.get(POSITION), grid.get(SHAPE), table);
                    }
                });
    }

    /** The median threshold of some responses on the model's axis, if the shape and the rates are known. */
    double threshold(Responses responses, double shape, double lapse, double guess) {
        List<Responses.Cell> cells =
                responses.pooled(BINS, levels.range() / BINS).cells();
        List<GridAxis> axes = List.of(
                position().resolvedTo(0.25), GridAxis.fixed(shape), GridAxis.fixed(lapse), GridAxis.fixed(guess));
        LogProbabilities table =
                new LogProbabilities(model.sigmoid(), axes.get(LAPSE), axes.get(GUESS), responses.total());
        double position = GridPosterior.of(
                        axes,
                        (double) responses.total() / FEW_TRIALS,
                        (group, grid) -> logLikelihoods(cells, grid.get(POSITION), grid.get(SHAPE), table))
                .marginal(POSITION)
                .median();
        return level(position + offset(new double[] {position, shape, lapse, guess}));
    }

    private List<GridAxis> axes(boolean finely) {
        return List.of(
                position().resolvedTo(finely ? 0.17 : 0.25),
                shape().resolvedTo(finely ? 0.25 : 0.5),
                rate(model.lapse(), PsychometricModel.MOST_LAPSE, 20),
                rate(model.guess(), PsychometricModel.MOST_GUESS, 4));
    }

    private double[] logLikelihoods(
            List<Responses.Cell> cells, GridAxis positions, GridAxis shapes, LogProbabilities table) {
        double[] xs = new double[cells.size()];
        double[] yes = new double[xs.length];
        double[] no = new double[xs.length];
        for (int n = 0; n < xs.length; n++) {
            xs[n] = cells.get(n).level();
            yes[n] = (double) cells.get(n).yes();
            no[n] = (double) cells.get(n).total() - yes[n];
        }
        double[] all = new double[positions.size() * shapes.size() * table.rates()];
        for (int n = 0; n < positions.size() * shapes.size(); n++) {
            FittedFunction curve = curve(positions.node(n / shapes.size()), shapes.node(n % shapes.size()), 0, 0);
            table.addTo(all, n * table.rates(), -curve.location() / curve.unit(), 1 / curve.unit(), xs, yes, no);
        }
        return all;
    }

    /** Whether the function's width is known, or can be estimated. */
    boolean hasScale() {
        return levels.range() > 0 || model.scale().isPresent();
    }

    /** Flat over the tested levels, and falling off beyond them. */
    GridAxis position() {
        return GridAxis.tapered(leastPosition(), mostPosition(), taper(), 5);
    }

    private double leastPosition() {
        return switch (movement) {
            case SHIFT -> levels.least();
            case STRETCH -> FastMath.log(levels.leastAboveZero());
            case LIMEN -> FastMath.log(levels.range() / 100);
        };
    }

    private double mostPosition() {
        return switch (movement) {
            case SHIFT -> levels.most();
            case STRETCH -> FastMath.log(levels.most());
            case LIMEN -> FastMath.log(levels.range());
        };
    }

    private double taper() {
        return switch (movement) {
            case SHIFT -> Math.max(levels.range(), usualWidth()) / 2;
            case STRETCH -> Math.max(mostPosition() - leastPosition(), USUAL_RELATIVE_WIDTH) / 2;
            case LIMEN -> 0.7;
        };
    }

    /** On a linear axis nothing is known of the units, but experimenters choose levels that about span the rise. */
    private double usualWidth() {
        return model.scale().isPresent()
                ? width * Math.abs(model.converted(model.scale().getAsDouble()))
                : model.isLogarithmic() ? USUAL_LOG_WIDTH : 0.8 * levels.range();
    }

    private GridAxis shape() {
        if (movement == Movement.LIMEN) {
            return GridAxis.tapered(levels.least(), levels.most(), levels.range() / 2, 5);
        }
        double centre = usualShape();
        double sd = shapeSd();
        return model.scale().isPresent()
                ? GridAxis.fixed(centre)
                : GridAxis.of(centre - 14, centre + 4, shape -> GridAxis.tail((shape - centre) / sd))
                        .around(centre, sd);
    }

    private double usualShape() {
        return FastMath.log(movement == Movement.STRETCH ? USUAL_RELATIVE_WIDTH : usualWidth());
    }

    private double shapeSd() {
        return movement == Movement.SHIFT && !model.isLogarithmic() ? 0.6 : 0.4;
    }

    /** Whether the log of a width is well within its prior. */
    boolean isOrdinary(double shape) {
        return Math.abs(shape - usualShape()) < 2.5 * shapeSd();
    }

    /** A rate that is not known has a prior of Beta(1, b), cut at some limit. */
    private static GridAxis rate(OptionalDouble known, double most, int b) {
        return known.isPresent()
                ? GridAxis.fixed(known.getAsDouble())
                : GridAxis.of(0, most, rate -> FastMath.pow(1 - rate, b - 1)).resolvedTo(0.45);
    }

    FittedFunction curve(double[] parameters) {
        return curve(parameters[POSITION], parameters[SHAPE], parameters[LAPSE], parameters[GUESS]);
    }

    private FittedFunction curve(double position, double shape, double lapse, double guess) {
        double unit = levels.direction()
                * switch (movement) {
                    case SHIFT -> FastMath.exp(shape) / width;
                    case STRETCH -> FastMath.exp(position + shape) / width;
                    case LIMEN -> FastMath.exp(position) / quartile;
                };
        double anchor = switch (movement) {
            case SHIFT -> position;
            case STRETCH -> FastMath.exp(position);
            case LIMEN -> shape;
        };
        return new FittedFunction(guess, lapse, anchor - pivot * unit, unit);
    }

    /** What to add to a position to get the threshold, under some parameters. It does not depend on the position. */
    double offset(double[] parameters) {
        // Where the rates put the criterion out of reach, the threshold is taken at the very end of the rise.
        double steps =
                Math.max(-FURTHEST, Math.min(FURTHEST, model.criterion(parameters[GUESS], parameters[LAPSE]) - pivot));
        double offset = steps * levels.direction() * FastMath.exp(parameters[SHAPE]) / width;
        return switch (movement) {
            case SHIFT -> offset;
            case STRETCH -> FastMath.log1p(Math.max(-0.999, offset));
            case LIMEN -> 0;
        };
    }

    /** A position in the level's own units. */
    double level(double position) {
        return movement == Movement.SHIFT ? model.level(position) : FastMath.exp(position);
    }

    /**
     * How far the position usually moves from day to day, under some shape: 15%. Where the units are unknown, or the
     * function is very steep, it is instead the share of the width that 15% usually is.
     */
    double usualDaySd(double shape) {
        double inLog10 = USUAL_DAY_SD / FastMath.log(10);
        double byWidth = FastMath.exp(shape) * inLog10 / USUAL_LOG_WIDTH;
        return switch (movement) {
            case SHIFT -> model.isLogarithmic() ? Math.min(inLog10, 2 * byWidth) : byWidth;
            case STRETCH -> Math.min(USUAL_DAY_SD, 2 * byWidth);
            case LIMEN -> USUAL_DAY_SD;
        };
    }

    /**
     * Whether only the prior, and not the data, limits a position below (a side of -1) or above (1). A guesser's last
     * few trials at the easiest levels may be lucky, so a limit beyond those levels needs stronger evidence against
     * chance.
     */
    boolean isOpen(Marginal position, int side) {
        boolean beyond =
                side > 0 ? position.quantile(0.975) > mostPosition() : position.quantile(0.025) < leastPosition();
        return position.isOpen(side) || (side == chanceSide() && beyond && position.likelihoodAtEnd(side) > LUCK);
    }

    private int chanceSide() {
        return movement == Movement.LIMEN ? 1 : levels.direction();
    }

    /** Whether the data put a position among the tested levels, or else bound it on both sides. */
    boolean brackets(Marginal position) {
        return (!isOpen(position, -1) && !isOpen(position, 1))
                || (position.likelihoodAtEnd(chanceSide()) < UNBRACKETED / 2
                        && position.likelihoodAtEnd(-chanceSide()) < UNBRACKETED
                        && position.median() >= leastPosition()
                        && position.median() <= mostPosition());
    }

    /** A threshold, without any limit or value that comes only from the prior. */
    Measure supported(Measure threshold, Marginal position) {
        Measure open = threshold.opened(isOpen(position, -1), isOpen(position, 1));
        return brackets(position) ? open : open.withoutValue();
    }

    boolean isOutsideLevels(double threshold) {
        return movement == Movement.LIMEN
                ? threshold > levels.range()
                : threshold < model.level(levels.least()) || threshold > model.level(levels.most());
    }
}
