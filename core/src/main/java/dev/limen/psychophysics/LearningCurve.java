package dev.limen.psychophysics;

import static dev.limen.psychophysics.Likelihood.LAPSE;

import dev.limen.Workers;
import dev.limen.stats.Bootstrap;
import dev.limen.stats.ChiSquared;
import dev.limen.stats.Measure;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.hipparchus.util.FastMath;

/**
 * A psychometric function whose threshold moves exponentially with time, fitted to the trials themselves. The function
 * stretches and keeps its shape. With a guess rate above 0, or on a log axis, it stretches about a level of 0, and the
 * threshold is a level. Otherwise it stretches about its location, and the threshold is the step from its midpoint to
 * 75% of its rise: a difference limen. Immutable.
 */
public final class LearningCurve {
    private static final int MOST_CELLS = 1000;

    /** The shortest time constant is the time of this many trials, since fewer could not show a threshold at the start. */
    private static final double FEWEST_TRIALS = 15;

    /** One below this share of the whole time must earn its place, or luck on the first trials would pass for learning. */
    private static final double USUAL_FASTEST = 0.01;

    /** The best curve with a time constant of at least {@code fastest}, and what its bootstrap needs. */
    private record Fit(double fastest, Scoring scoring, Responses pooled, Likelihood rough, Scoring.Point point) {
        boolean wouldBeFaster() {
            return StretchingFunction.constant(point.parameters) < 1.001 * fastest;
        }
    }

    private final StretchingFunction function;
    private final double fastest;
    private final double[] best;
    private final double deviance;
    private final Optional<Resamples> resamples;

    private LearningCurve(PsychometricModel model, Responses responses, long seed, Workers workers) {
        function = new StretchingFunction(model, responses);
        Responses exact = responses.on(function::axis);
        Likelihood whole = new Likelihood(model.sigmoid(), function::argument, exact.cells());
        double least = Math.min(1, FEWEST_TRIALS / (double) responses.total());
        Fit fit = fit(model, exact, whole, Math.max(USUAL_FASTEST, least));
        while (fit.fastest() > least && fit.wouldBeFaster()) {
            Fit faster = fit(model, exact, whole, Math.max(fit.fastest() / 10, least));
            if (!(fit.point().deviance - faster.point().deviance > ChiSquared.ONE_DF)) {
                break;
            }
            fit = faster;
        }
        fastest = fit.fastest();
        best = fit.point().parameters;
        deviance = fit.point().deviance;
        // The curve has three parameters more than a flat line.
        resamples = function.span > 0 && whole.flatDeviance() - deviance > ChiSquared.THREE_DF
                ? Optional.of(new Resamples(
                        fit.rough(), fit.scoring(), sources(model, exact, fit), model.resamples(), seed, workers))
                : Optional.empty();
    }

    public static LearningCurve of(PsychometricModel model, Responses responses, long seed, Workers workers) {
        return new LearningCurve(model, responses, seed, workers);
    }

    private Fit fit(PsychometricModel model, Responses exact, Likelihood whole, double shortest) {
        // Three periods fall within the shortest time constant.
        int periods = (int) Math.round(3 / Math.sqrt(Math.min(USUAL_FASTEST, shortest)));
        Responses pooled = exact.cells().size() <= MOST_CELLS ? exact : exact.pooled(periods, 20);
        Likelihood rough = new Likelihood(model.sigmoid(), function::argument, pooled.cells());
        Scoring scoring = function.scoring(shortest);
        Scoring.Point near = scoring.best(rough, function.starts(pooled, shortest));
        return new Fit(shortest, scoring, pooled, rough, scoring.from(whole, near.parameters, Scoring.FINE));
    }

    /**
     * Where nothing changes, a curve can still follow the luck of a few first trials, and answers drawn from it would
     * bear it out. So unless it clearly beats a steady threshold, half of the resamples are drawn from that.
     */
    private List<double[]> sources(PsychometricModel model, Responses exact, Fit fit) {
        Scoring scoring = fit.scoring();
        Scoring.Point near = scoring.best(
                new Likelihood(
                        model.sigmoid(), function::steadyArgument, fit.pooled().cells()),
                function.starts(fit.pooled(), fit.fastest()));
        Scoring.Point steady = scoring.from(
                new Likelihood(model.sigmoid(), function::steadyArgument, exact.cells()),
                near.parameters,
                Scoring.FINE);
        double[] curve = scoring.from(fit.rough(), fit.point().parameters, Scoring.COARSE).parameters;
        return steady.deviance - fit.point().deviance > ChiSquared.TWO_DF
                ? List.of(curve)
                : List.of(curve, StretchingFunction.steady(steady.parameters));
    }

    public boolean isDifferenceLimen() {
        return function.aboutLocation;
    }

    public double firstTime() {
        return function.start;
    }

    public double lastTime() {
        return function.start + function.span;
    }

    /** It has limits but no value where it is too small for the tested levels to measure. */
    public Measure threshold(double time) {
        return capped(measure(parameters -> function.threshold(time, parameters)), function.finest);
    }

    /** The last threshold over the first. */
    public Measure ratio() {
        Measure ratio = measure(
                parameters -> function.threshold(lastTime(), parameters) / function.threshold(firstTime(), parameters));
        return capped(ratio, function.finest / threshold(firstTime()).lower().orElse(0));
    }

    /** Where even the upper limit is too small to measure, the data show only that it is under some bound. */
    private static Measure capped(Measure measure, double bound) {
        return measure.upper().orElse(1) == 0 ? Measure.of(Double.NaN, 0, bound) : measure;
    }

    /** The time in which the threshold covers half of its way. It has no value unless the data bound it on both sides. */
    public Measure halfLife() {
        double factor = function.span * FastMath.log(2);
        Measure found = measure(parameters -> factor * StretchingFunction.constant(parameters));
        double lower = found.lower().orElse(Double.NaN);
        double upper = found.upper().orElse(Double.NaN);
        boolean fast = lower < 1.001 * fastest * factor;
        boolean slow = upper > 0.999 * StretchingFunction.SLOWEST * factor;
        return fast || slow
                ? Measure.of(Double.NaN, fast ? Double.NaN : lower, slow ? Double.NaN : upper)
                        .noting("the half-life is not determined")
                : found;
    }

    /** Where the threshold tends. It has no value unless the data show the curve levelling off. */
    public Measure asymptote() {
        return halfLife().upper().isPresent()
                ? threshold(firstTime() + 1000 * function.span)
                : Measure.missing("the curve does not clearly level off");
    }

    /** What a reader of the numbers should know; empty if there is nothing. */
    public String remarks() {
        if (resamples.isEmpty()) {
            return halfLife().note();
        }
        double first = function.threshold(firstTime(), best);
        double last = function.threshold(lastTime(), best);
        String range = first == 0 || last == 0
                ? "the threshold is at times too small for the tested levels to measure"
                : function.isOutsideLevels(first) || function.isOutsideLevels(last)
                        ? "the threshold is at times outside the tested range"
                        : "";
        return halfLife().noting(range).note();
    }

    public double lapse() {
        return resamples.isPresent() ? best[LAPSE] : Double.NaN;
    }

    public double deviance() {
        return deviance;
    }

    /** A statistic of 0 stands for one that is too small to measure. */
    private Measure measure(ToDoubleFunction<double[]> statistic) {
        if (resamples.isEmpty()) {
            return Measure.missing(
                    function.span > 0
                            ? "flat: the responses do not rise reliably with the level"
                            : "all trials have one time");
        }
        double value = statistic.applyAsDouble(best);
        return Bootstrap.interval(
                value == 0 ? Double.NaN : value, resamples.get().values(statistic));
    }
}
