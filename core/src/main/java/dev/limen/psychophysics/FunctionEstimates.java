package dev.limen.psychophysics;

import static dev.limen.psychophysics.FunctionFamily.LAPSE;
import static dev.limen.psychophysics.FunctionFamily.POSITION;
import static dev.limen.psychophysics.FunctionFamily.SHAPE;

import dev.limen.psychophysics.PsychometricFit.Outcome;
import dev.limen.stats.Measure;
import dev.limen.stats.internal.ChiSquared;
import dev.limen.stats.internal.Draws;
import dev.limen.stats.internal.GridPosterior;
import dev.limen.stats.internal.Marginal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.hipparchus.special.Beta;
import org.hipparchus.util.FastMath;

/** The estimates for one function, from its posterior and its best fit. {@link PsychometricFit} describes the parts. */
record FunctionEstimates(
        Outcome outcome,
        Optional<FittedFunction> curve,
        boolean isMaximumLikelihood,
        Measure location,
        Measure scale,
        Measure width,
        Measure threshold,
        Optional<DoubleUnaryOperator> thresholdLikelihood,
        double deviance,
        double goodnessOfFit) {
    /** The odds by which one proportion for all levels must beat the functions, for responses to be called flat. */
    private static final double FLAT_ODDS = 20;

    /**
     * The posterior SD of the log of the slope, below which the data determine it. Above it, the likeliest slope of an
     * adaptive track is far too steep on average, and that biases the threshold.
     */
    private static final double DETERMINED = 0.25;

    /** With no function, though the threshold may have a bound. */
    static FunctionEstimates none(
            Outcome outcome, Measure bound, Optional<DoubleUnaryOperator> likelihood, double deviance) {
        Measure missing = Measure.missing(outcome.note);
        return new FunctionEstimates(
                outcome,
                Optional.empty(),
                false,
                missing,
                missing,
                missing,
                bound.noting(outcome.note),
                likelihood,
                deviance,
                Double.NaN);
    }

    /** {@code shared} names the parameters that other groups have helped to estimate. */
    static FunctionEstimates of(
            FunctionFamily family,
            Responses responses,
            GridPosterior posterior,
            Set<Integer> shared,
            SplittableRandom random) {
        PsychometricModel model = family.model;
        List<Marginal> marginals =
                IntStream.range(0, 4).mapToObj(posterior::marginal).toList();
        Marginal position = marginals.get(POSITION);
        FittedFunction median =
                family.curve(marginals.stream().mapToDouble(Marginal::median).toArray());
        // This group's best fit treats shared parameters as fixed. It does not need the threshold's proportion.
        PsychometricModel own = new PsychometricModel(
                model.sigmoid(),
                model.log(),
                model.guess(),
                shared.contains(LAPSE) ? OptionalDouble.of(median.lapse()) : model.lapse(),
                OptionalDouble.empty(),
                model.resamples(),
                shared.contains(SHAPE) ? OptionalDouble.of(model.converted(median.unit())) : model.scale());
        BestFit best = new BestFit(own, responses, family.levels, median);

        List<double[]> draws = posterior.draws(model.resamples(), random);
        List<FittedFunction> curves = draws.stream().map(family::curve).toList();
        Measure threshold = family.supported(Draws.interval(curves, curve -> threshold(model, curve)), position);
        Optional<DoubleUnaryOperator> likelihood = Optional.of(likelihood(family, position, draws));
        Outcome outcome = shared.isEmpty() && isFlat(model, responses, posterior, best) && family.brackets(position)
                ? Outcome.FLAT
                : outcome(family, responses, position);
        if (outcome != Outcome.FITTED) {
            // Answers at chance cannot show that a function falls, so the side of the threshold is unknown too.
            boolean mayBeReversed = outcome == Outcome.AT_CHANCE
                    && family.levels.direction() < 0
                    && model.scale().isEmpty();
            boolean bounded = outcome != Outcome.FLAT && !mayBeReversed;
            return none(
                    outcome,
                    bounded ? threshold : Measure.missing(""),
                    likelihood.filter(any -> bounded),
                    best.deviance);
        }

        double atBest = threshold(model, best.curve);
        boolean likeliest = Double.isFinite(atBest)
                && threshold.lower().isPresent()
                && threshold.upper().isPresent()
                && !threshold.excludes(atBest)
                && (own.scale().isPresent() || isSlopeCredible(family, marginals.get(SHAPE), best))
                && (responses.isConstantStimuli() || marginals.get(SHAPE).spread() < DETERMINED);
        FittedFunction curve = likeliest ? best.curve : median;
        Measure scale = measure(curves, curve, one -> model.converted(one.unit()));
        return new FunctionEstimates(
                outcome,
                Optional.of(curve),
                likeliest,
                family.supported(measure(curves, curve, one -> location(model, one)), position),
                scale.noting(
                        model.scale().isEmpty() && marginals.get(SHAPE).isOpen(-1)
                                ? "the data do not rule out a step, so the slope rests on its prior"
                                : ""),
                measure(curves, curve, one -> width(model, one)),
                noted(family, threshold.withValue(threshold(model, curve))),
                likelihood,
                best.deviance,
                GoodnessOfFit.of(own, best, curve, random));
    }

    private static Outcome outcome(FunctionFamily family, Responses responses, Marginal position) {
        if (family.brackets(position)) {
            return Outcome.FITTED;
        }
        int hard = family.levels.direction();
        if (family.isOpen(position, hard) == family.isOpen(position, -hard)) {
            return Outcome.FLAT;
        }
        if (family.isOpen(position, -hard)) {
            return Outcome.AT_CEILING;
        }
        if (family.model.guess().isEmpty()) {
            // If the guess rate is unknown, any constant proportion could be chance. Call it chance only if the bound
            // lies among the easier levels.
            double bound = position.quantile(hard > 0 ? 0.025 : 0.975);
            return hard * (bound - family.levels.middle()) > 0 ? Outcome.AT_CHANCE : Outcome.FLAT;
        }
        double guess = family.model.guess().getAsDouble();
        double trials = (double) responses.total();
        boolean aboveChance = (double) responses.yes() > trials * guess + 3 * Math.sqrt(trials * guess * (1 - guess));
        return aboveChance && guess > 0 ? Outcome.FLAT : Outcome.AT_CHANCE;
    }

    /** Whether the level has no clear effect, though there are trials enough to show that of any likely function. */
    private static boolean isFlat(PsychometricModel model, Responses responses, GridPosterior posterior, BestFit best) {
        double yes = (double) responses.yes();
        double logEvidence = Beta.logBeta(yes + 1, (double) responses.total() - yes + 1)
                - FastMath.log1p(-model.guess().orElse(0));
        return model.scale().isEmpty()
                && best.gain < ChiSquared.ONE_DF
                && (responses.isConstantStimuli() || logEvidence - posterior.logEvidence() > FastMath.log(FLAT_ODDS));
    }

    /** Whether the likeliest slope is an ordinary one, or else one that the posterior supports. */
    private static boolean isSlopeCredible(FunctionFamily family, Marginal shapes, BestFit best) {
        double shape = FastMath.log(best.curve.unit()
                * family.levels.direction()
                * family.model.sigmoid().width());
        return !best.isStep
                && (family.isOrdinary(shape) || (shape > shapes.quantile(0.025) && shape < shapes.quantile(0.975)));
    }

    /** The threshold is the position plus an offset, and the two are nearly independent. */
    private static DoubleUnaryOperator likelihood(FunctionFamily family, Marginal position, List<double[]> draws) {
        Measure offset = Draws.interval(draws, family::offset);
        double usual = offset.value().orElseThrow();
        Marginal.Blurred blurred = position.blurred(
                x -> family.level(x + usual),
                (offset.upper().orElseThrow() - offset.lower().orElseThrow()) / (2 * 1.96));
        return level -> {
            double[] sum = new double[1];
            blurred.addTo(sum, 0, level);
            return sum[0];
        };
    }

    private static Measure noted(FunctionFamily family, Measure threshold) {
        if (threshold.value().isEmpty()) {
            return threshold.noting("the fitted function does not reach the threshold's proportion");
        }
        return threshold
                .noting(
                        family.isOutsideLevels(threshold.value().getAsDouble())
                                ? "the threshold is outside the tested range, and so an extrapolation"
                                : "")
                .noting(
                        threshold.lower().isEmpty() || threshold.upper().isEmpty()
                                ? "the data bound the threshold on one side only"
                                : "");
    }

    private static Measure measure(
            List<FittedFunction> curves, FittedFunction reported, ToDoubleFunction<FittedFunction> statistic) {
        return Draws.interval(curves, statistic).widenedTo(statistic.applyAsDouble(reported));
    }

    private static double threshold(PsychometricModel model, FittedFunction curve) {
        double x = curve.x(model.criterion(curve.guess(), curve.lapse()));
        return Double.isInfinite(x) ? x : model.level(x);
    }

    private static double location(PsychometricModel model, FittedFunction curve) {
        return model.isPlainWeibull() ? model.level(curve.location()) : curve.location();
    }

    private static double width(PsychometricModel model, FittedFunction curve) {
        double low = curve.x(model.sigmoid().inverse(0.05));
        double high = curve.x(model.sigmoid().inverse(0.95));
        return Math.abs(model.isPlainWeibull() ? model.level(high) - model.level(low) : high - low);
    }
}
