package dev.limen.psychophysics;

import dev.limen.Workers;
import dev.limen.internal.Checks;
import dev.limen.stats.Measure;
import dev.limen.stats.internal.GridPosterior;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A fitted psychometric function. Its 95% intervals are those of a posterior with weak priors, which hold however the
 * levels were chosen. Its values are those of greatest likelihood where the posterior finds them plausible, and
 * otherwise the posterior's medians. Immutable.
 */
public final class PsychometricFit {
    /** A limit on memory: the grids of all groups that share a parameter are held at once. */
    private static final int MOST_SHARING = 500;

    /** Whether a function was fitted, and if not, why. */
    public enum Outcome {
        FITTED(""),
        ONE_LEVEL("one level: a function needs at least two, or a known scale"),
        AT_CHANCE("at chance: the levels are too hard to show a threshold"),
        AT_CEILING("at ceiling: the levels are too easy to show a threshold"),
        FLAT("flat: the responses do not change reliably with the level");

        final String note;

        Outcome(String note) {
            this.note = note;
        }
    }

    /** A parameter that groups can have in common. */
    public enum Shared {
        SCALE(FunctionFamily.SHAPE),
        LAPSE(FunctionFamily.LAPSE);

        private final int axis;

        Shared(int axis) {
            this.axis = axis;
        }
    }

    private final PsychometricModel model;
    private final FunctionEstimates estimates;
    private final List<Responses.Cell> points;

    private PsychometricFit(PsychometricModel model, Responses onAxis, FunctionEstimates estimates) {
        this.model = model;
        this.estimates = estimates;
        points = (onAxis.cells().size() > BestFit.MOST_LEVELS ? onAxis.pooled(12) : onAxis)
                .on(model::level)
                .cells();
    }

    /**
     * Fits a function to responses that all have the same time.
     *
     * @throws dev.limen.InvalidInputException if a level is below 0 and the model is logarithmic
     */
    public static PsychometricFit of(PsychometricModel model, Responses responses, long seed, Workers workers) {
        return of(model, Map.of(List.of(), responses), Set.of(), seed, workers)
                .values()
                .iterator()
                .next();
    }

    /**
     * A function for each group. With nothing shared, a group's fit depends on its name and its own responses alone.
     *
     * @throws dev.limen.InvalidInputException if a level is below 0 and the model is logarithmic, or a parameter is
     *     shared and the groups are not from 1 to 500
     */
    public static Map<List<String>, PsychometricFit> of(
            PsychometricModel model,
            Map<List<String>, Responses> groups,
            Set<Shared> shared,
            long seed,
            Workers workers) {
        NamedGroups named = new NamedGroups(List.copyOf(groups.keySet()), seed);
        List<Responses> onAxis =
                groups.values().stream().map(group -> group.on(model::axis)).toList();
        List<FunctionFamily> families = shared.contains(Shared.SCALE)
                ? Collections.nCopies(groups.size(), family(model, onAxis))
                : onAxis.stream().map(group -> family(model, List.of(group))).toList();
        Set<Integer> axes = shared.stream().map(parameter -> parameter.axis).collect(Collectors.toSet());
        Map<Integer, GridPosterior> joint = shared.isEmpty() ? Map.of() : jointly(families, onAxis, axes);
        workers.progress().expect(groups.size());
        return named.map(workers, n -> {
            FunctionFamily family = families.get(n);
            Responses own = onAxis.get(n);
            FunctionEstimates found = !family.hasScale()
                    ? FunctionEstimates.none(Outcome.ONE_LEVEL, Measure.missing(""), Optional.empty(), Double.NaN)
                    : FunctionEstimates.of(
                            family,
                            own,
                            joint.containsKey(n)
                                    ? joint.get(n)
                                    : FunctionFamily.posteriors(List.of(family), List.of(own), axes, true)
                                            .get(0),
                            joint.size() > 1 ? axes : Set.of(),
                            named.random(n));
            return new PsychometricFit(model, own, found);
        });
    }

    private static FunctionFamily family(PsychometricModel model, List<Responses> groups) {
        return new FunctionFamily(model, Movement.SHIFT, TestedLevels.of(model, groups));
    }

    /** By the group's number, for the groups that can have a function. */
    private static Map<Integer, GridPosterior> jointly(
            List<FunctionFamily> families, List<Responses> groups, Set<Integer> shared) {
        Checks.count("the number of groups that share a parameter", groups.size(), 1, MOST_SHARING);
        List<Integer> able = IntStream.range(0, groups.size())
                .filter(n -> families.get(n).hasScale())
                .boxed()
                .toList();
        if (able.isEmpty()) {
            return Map.of();
        }
        List<GridPosterior> posteriors = FunctionFamily.posteriors(
                able.stream().map(families::get).toList(),
                able.stream().map(groups::get).toList(),
                shared,
                true);
        return able.stream().collect(Collectors.toMap(Function.identity(), n -> posteriors.get(able.indexOf(n))));
    }

    public Outcome outcome() {
        return estimates.outcome();
    }

    /** Whether the values are those of greatest likelihood, and not the posterior's medians. */
    public boolean isMaximumLikelihood() {
        return estimates.isMaximumLikelihood();
    }

    /** The location parameter. For a Weibull function that is not on a log axis, this is alpha. */
    public Measure location() {
        return estimates.location();
    }

    /**
     * The scale parameter, negative if the function falls. For a Weibull function that is not on a log axis, this is
     * the exponent, beta.
     */
    public Measure scale() {
        return estimates.scale();
    }

    /** The distance from 5% to 95% of the rise, in the level's units, or in log units if the model has a log axis. */
    public Measure width() {
        return estimates.width();
    }

    /**
     * The threshold, in the level's own units whatever the axis. At chance or ceiling it has one limit, and no value.
     */
    public Measure threshold() {
        return estimates.threshold();
    }

    /** The log likelihood of each level as the threshold, up to a constant; empty if the data do not even bound it. */
    public Optional<DoubleUnaryOperator> thresholdLikelihood() {
        return estimates.thresholdLikelihood();
    }

    /** The guess rate; NaN if it was to be fitted and could not be. */
    public double guess() {
        return estimates.curve().map(FittedFunction::guess).orElse(model.guess().orElse(Double.NaN));
    }

    /** The lapse rate; NaN if it was to be fitted and could not be. */
    public double lapse() {
        return estimates.curve().map(FittedFunction::lapse).orElse(model.lapse().orElse(Double.NaN));
    }

    /** The deviance of the maximum-likelihood function from the proportion at each distinct level. */
    public double deviance() {
        return estimates.deviance();
    }

    /** The share of resamples with a deviance as large as the data's; NaN unless the function was fitted. */
    public double goodnessOfFit() {
        return estimates.goodnessOfFit();
    }

    /** The function at a level; NaN unless it was fitted. */
    public double probability(double level) {
        return estimates
                .curve()
                .map(curve -> curve.probability(model.sigmoid(), model.axis(level)))
                .orElse(Double.NaN);
    }

    /** The responses, with neighbouring levels pooled if there are very many. */
    public List<Responses.Cell> points() {
        return points;
    }
}
