package dev.limen.psychophysics;

import static dev.limen.psychophysics.Likelihood.GUESS;
import static dev.limen.psychophysics.Likelihood.LAPSE;

import dev.limen.Workers;
import dev.limen.stats.Bootstrap;
import dev.limen.stats.ChiSquared;
import dev.limen.stats.Measure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** A psychometric function fitted by maximum likelihood, with 95% bootstrap intervals. Immutable. */
public final class PsychometricFit {
    /** With more levels than this, the bootstrap and the goodness of fit pool neighbours. */
    private static final int MOST_LEVELS = 40;

    private static final int INTERCEPT = 2;
    private static final int SLOPE = 3;
    private static final double STEEPEST = 1e6;

    /** What the data allow. */
    public enum Outcome {
        FITTED(""),
        ONE_LEVEL("one level: a function needs at least two"),
        FLAT("flat: the responses do not change reliably with the level"),
        SEPARATED(
                "perfect separation: the responses change in one step, so the slope is unbounded; test levels within it");

        private final String note;

        Outcome(String note) {
            this.note = note;
        }
    }

    private final PsychometricModel model;
    private final boolean isPooled;
    private final Responses pooled;
    private final double least;
    private final double most;
    private final double[] best;
    private final double deviance;
    private final Outcome outcome;
    private final Optional<Resamples> resamples;

    private PsychometricFit(PsychometricModel model, Responses responses, long seed, Workers workers) {
        this.model = model;
        Responses exact = responses.on(model::axis);
        List<Responses.Cell> cells = exact.cells();
        least = cells.get(0).level();
        most = cells.get(cells.size() - 1).level();
        isPooled = cells.size() > MOST_LEVELS;
        pooled = !isPooled
                ? exact
                : exact.pooled(1, (int) Math.max(10, Math.min(100, Math.sqrt((double) exact.total()))));
        Scoring scoring = new Scoring(model, new double[] {-STEEPEST, -STEEPEST}, new double[] {STEEPEST, STEEPEST});
        Likelihood rough = new Likelihood(model.sigmoid(), this::argument, pooled.cells());
        Scoring.Point near = scoring.best(rough, starts());
        Likelihood whole = new Likelihood(model.sigmoid(), this::argument, cells);
        Scoring.Point fit = scoring.from(whole, near.parameters, Scoring.FINE);
        best = fit.parameters;
        deviance = fit.deviance;
        long onSlope = IntStream.range(0, cells.size())
                .filter(n -> Math.abs(whole.rise(n, best) - 0.5) < 0.499)
                .limit(2)
                .count();
        outcome = least == most
                ? Outcome.ONE_LEVEL
                : whole.flatDeviance() - deviance < ChiSquared.ONE_DF
                        ? Outcome.FLAT
                        : onSlope < 2 ? Outcome.SEPARATED : Outcome.FITTED;
        resamples = outcome == Outcome.FITTED
                ? Optional.of(new Resamples(
                        rough,
                        scoring,
                        List.of(scoring.from(rough, best, Scoring.COARSE).parameters),
                        model.resamples(),
                        seed,
                        workers))
                : Optional.empty();
    }

    /** The responses' times must all be alike. */
    public static PsychometricFit of(PsychometricModel model, Responses responses, long seed, Workers workers) {
        return new PsychometricFit(model, responses, seed, workers);
    }

    /** Linear in the level's place within the tested range, so that a flat function is no special case. */
    private Likelihood.Argument argument(double[] parameters) {
        return (x, time, derivatives) -> {
            derivatives[INTERCEPT] = 1;
            derivatives[SLOPE] = place(x);
            return parameters[INTERCEPT] + parameters[SLOPE] * derivatives[SLOPE];
        };
    }

    private double place(double x) {
        return most > least ? (x - least) / (most - least) - 0.5 : 0;
    }

    /** Functions of either direction and of several slopes, centred on levels across the data. */
    private List<double[]> starts() {
        List<double[]> starts = new ArrayList<>();
        for (int n = 0; n <= 8; n++) {
            double centre = place(
                    pooled.cells().get(n * (pooled.cells().size() - 1) / 8).level());
            for (double slope : new double[] {2, -2, 6, -6, 20, -20, 100, -100}) {
                for (double guess : model.guess().isPresent() ? new double[] {0} : new double[] {0.02, 0.25, 0.5}) {
                    starts.add(Scoring.parameters(guess, 0.02, -slope * centre, slope));
                }
            }
        }
        return starts;
    }

    public Outcome outcome() {
        return outcome;
    }

    /** For a Weibull function that is not on a log axis, its alpha. */
    public Measure location() {
        return measure(parameters -> isPlainWeibull() ? model.level(x(0, parameters)) : x(0, parameters));
    }

    /** Negative if the function falls. For a Weibull function that is not on a log axis, its exponent, beta. */
    public Measure scale() {
        return measure(parameters -> isPlainWeibull() ? 1 / (unit(parameters) * StrictMath.log(10)) : unit(parameters));
    }

    /** From 5% to 95% of the rise, in the level's units, or in its logarithm's if the model asks for those. */
    public Measure width() {
        double low = model.sigmoid().inverse(0.05);
        double high = model.sigmoid().inverse(0.95);
        return measure(parameters -> Math.abs(
                isPlainWeibull()
                        ? model.level(x(high, parameters)) - model.level(x(low, parameters))
                        : (high - low) * unit(parameters)));
    }

    /** In the level's own units, whatever the axis. */
    public Measure threshold() {
        Measure threshold = measure(this::threshold);
        if (outcome != Outcome.FITTED) {
            return threshold;
        }
        double value = threshold(best);
        if (Double.isNaN(value)) {
            return Measure.missing("the fitted function does not reach the threshold's proportion");
        }
        boolean outside = value < model.level(least) || value > model.level(most);
        return threshold.noting(outside ? "the threshold is outside the tested range, and so an extrapolation" : "");
    }

    /** The threshold of each resample; none unless the function was fitted. */
    public double[] resampledThresholds() {
        return resamples.map(all -> all.values(this::threshold)).orElse(new double[0]);
    }

    /** NaN if it was to be fitted and could not be, as is the lapse rate. */
    public double guess() {
        return outcome == Outcome.FITTED ? best[GUESS] : model.guess().orElse(Double.NaN);
    }

    public double lapse() {
        return outcome == Outcome.FITTED ? best[LAPSE] : model.lapse().orElse(Double.NaN);
    }

    /** Against the proportion at each distinct level. */
    public double deviance() {
        return deviance;
    }

    /** The share of resamples with a deviance as large as the data's; NaN unless the function was fitted. */
    public double goodnessOfFit() {
        return resamples.map(Resamples::goodnessOfFit).orElse(Double.NaN);
    }

    /** The best function at a level. */
    public double probability(double level) {
        return Likelihood.probability(
                model.sigmoid().at(argument(best).at(model.axis(level), 0, new double[best.length])), best);
    }

    /** The responses, with neighbouring levels pooled if there are very many. */
    public List<Responses.Cell> points() {
        return (isPooled ? pooled.pooled(1, 12) : pooled).on(model::level).cells();
    }

    private boolean isPlainWeibull() {
        return model.sigmoid() == Sigmoid.WEIBULL && !model.log();
    }

    private double threshold(double[] parameters) {
        return model.level(x(model.criterion(parameters[GUESS], parameters[LAPSE]), parameters));
    }

    /** The step along the axis that adds 1 to z. */
    private double unit(double[] parameters) {
        return (most - least) / parameters[SLOPE];
    }

    private double x(double z, double[] parameters) {
        return (least + most) / 2 + (z - parameters[INTERCEPT]) * unit(parameters);
    }

    private Measure measure(ToDoubleFunction<double[]> statistic) {
        return resamples
                .map(all -> Bootstrap.interval(statistic.applyAsDouble(best), all.values(statistic)))
                .orElse(Measure.missing(outcome.note));
    }
}
