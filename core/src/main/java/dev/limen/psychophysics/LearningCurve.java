package dev.limen.psychophysics;

import dev.limen.Workers;
import dev.limen.stats.Measure;
import dev.limen.stats.internal.Draws;
import dev.limen.stats.internal.GridPosterior;
import dev.limen.stats.internal.Marginal;
import dev.limen.stats.internal.Normal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.hipparchus.util.FastMath;

/**
 * One person's threshold, moving exponentially with time, from the trials themselves. Each day, or run of trials, gets
 * a psychometric function, and the curve goes through their thresholds allowing for variation between days. Values are
 * the medians of a posterior, and intervals its central 95%. Immutable.
 */
public final class LearningCurve {
    private static final int STEPS = 50;

    /** The threshold of one day or run of trials by itself. Its time is the middle of the run. */
    public record PeriodThreshold(double time, long trials, Measure threshold) {}

    /** The curve at one time. */
    public record CurvePoint(double time, Measure threshold) {}

    /** One curve from the posterior, in the level's units. */
    private record Draw(double first, double last, double constant) {}

    /**
     * The threshold at one end of the curve, as estimated by the curve and by that day alone. If either gives only a
     * bound, the result is a bound.
     */
    private record End(FunctionFamily family, List<Marginal> positions) {
        static End of(PeriodFits fits, Marginal onCurve, int period) {
            // A short run of trials alone often gives only a bound. The later runs settle it, so use only the curve.
            return new End(
                    fits.family(),
                    fits.periods().days() == Periods.DayLayout.APART
                            ? List.of(onCurve, fits.positions().get(period))
                            : List.of(onCurve));
        }

        boolean isOpen(int side) {
            return positions.stream().anyMatch(position -> family.isOpen(position, side));
        }

        boolean hasValue() {
            return positions.stream().allMatch(family::brackets);
        }

        Measure supported(Measure threshold) {
            Measure open = threshold.opened(isOpen(-1), isOpen(1));
            return hasValue() ? open : open.withoutValue();
        }
    }

    private record CurvePosterior(
            PeriodFits fits, End first, End last, Marginal constant, List<Draw> draws, List<Draw> few) {}

    private final Movement movement;
    private final Periods periods;
    private final Optional<CurvePosterior> fitted;
    private final List<PeriodThreshold> thresholds;
    private final List<CurvePoint> path;
    private final double deviance;

    LearningCurve(Movement movement, Periods periods, Optional<PeriodFits> found, SplittableRandom random) {
        Optional<PeriodFits> fits = found.filter(own -> periods.all().size() > 1);
        this.movement = movement;
        this.periods = periods;
        fitted = fits.map(own -> fitted(own, random));
        thresholds = fits.map(own -> thresholds(own)).orElse(List.of());
        path = IntStream.rangeClosed(0, periods.span() > 0 ? STEPS : 0)
                .mapToObj(n -> n == STEPS ? lastTime() : periods.start() + periods.span() * n / STEPS)
                .map(time -> new CurvePoint(time, threshold(time)))
                .toList();
        deviance = fits.map(PeriodFits::deviance).orElse(Double.NaN);
    }

    /**
     * Fits a curve to one person's responses.
     *
     * @throws dev.limen.InvalidInputException if a level is below 0 and the model is logarithmic
     */
    public static LearningCurve of(PsychometricModel model, Responses responses, long seed, Workers workers) {
        return of(model, Map.of(List.of(), responses), Optional.empty(), seed, workers)
                .values()
                .iterator()
                .next();
    }

    /**
     * Fits a curve to each group. All use one {@link Movement}: the one given, or else the one that fits best.
     *
     * @throws dev.limen.InvalidInputException if a level is below 0 and the model is logarithmic, or the movement given
     *     is impossible for the model or the levels
     */
    public static Map<List<String>, LearningCurve> of(
            PsychometricModel model,
            Map<List<String>, Responses> groups,
            Optional<Movement> movement,
            long seed,
            Workers workers) {
        NamedGroups named = new NamedGroups(List.copyOf(groups.keySet()), seed);
        List<Responses> responses = List.copyOf(groups.values());
        List<Periods> periods =
                workers.map(groups.size(), n -> Periods.of(responses.get(n).on(model::axis)));
        workers.progress().expect(groups.size());
        MovementChoice choice = MovementChoice.of(model, named, periods, movement, workers);
        return named.map(
                workers,
                n -> new LearningCurve(
                        choice.movement(), periods.get(n), choice.fits().get(n), named.random(n, 1)));
    }

    private static CurvePosterior fitted(PeriodFits fits, SplittableRandom random) {
        GridPosterior trend = TrendPosterior.of(fits);
        // The first and last periods each lie within one day, so they cannot show how days vary. Add that variation.
        double hidden = fits.periods().days() == Periods.DayLayout.HIDDEN ? fits.usualDaySd() : 0;
        List<Draw> draws = new ArrayList<>();
        for (double[] draw : trend.draws(fits.family().model.resamples(), random)) {
            draws.add(new Draw(
                    fits.threshold(draw[TrendPosterior.FIRST] + Normal.draw(random, hidden), draws.size()),
                    fits.threshold(draw[TrendPosterior.LAST] + Normal.draw(random, hidden), draws.size()),
                    FastMath.exp(draw[TrendPosterior.TIME_CONSTANT])));
        }
        return new CurvePosterior(
                fits,
                End.of(fits, trend.marginal(TrendPosterior.FIRST), 0),
                End.of(
                        fits,
                        trend.marginal(TrendPosterior.LAST),
                        fits.positions().size() - 1),
                trend.marginal(TrendPosterior.TIME_CONSTANT),
                draws,
                IntStream.range(0, draws.size() / 4)
                        .mapToObj(n -> draws.get(4 * n + 2))
                        .toList());
    }

    static List<PeriodThreshold> thresholds(PeriodFits fits) {
        int count = 800;
        List<Integer> draws = IntStream.range(0, count).boxed().toList();
        List<PeriodThreshold> thresholds = new ArrayList<>();
        for (Periods.Period period : fits.periods().all()) {
            Marginal position = fits.positions().get(thresholds.size());
            Measure found = Draws.interval(draws, n -> fits.threshold(position.quantile((n + 0.5) / count), n));
            thresholds.add(new PeriodThreshold(
                    period.middle(), period.responses().total(), fits.family().supported(found, position)));
        }
        return List.copyOf(thresholds);
    }

    /** How the psychometric function changes with learning. */
    public Movement movement() {
        return movement;
    }

    /** Whether the threshold is a difference limen: see {@link Movement#LIMEN}. */
    public boolean isDifferenceLimen() {
        return movement == Movement.LIMEN;
    }

    /**
     * Whether the trials span several days that their times do not separate. The intervals then allow for variation
     * between days.
     */
    public boolean hidesDays() {
        return periods.days() == Periods.DayLayout.HIDDEN;
    }

    public double firstTime() {
        return periods.start();
    }

    public double lastTime() {
        return periods.start() + periods.span();
    }

    /** Whether a function of the level's logarithm was fitted. */
    public boolean isLogarithmic() {
        return fitted.stream().anyMatch(found -> found.fits.family().model.isLogarithmic());
    }

    /** The curve's threshold at the first time. */
    public Measure first() {
        return path.get(0).threshold();
    }

    /** The curve's threshold at the last time. */
    public Measure last() {
        return path.get(path.size() - 1).threshold();
    }

    /** The curve at even steps from the first time to the last. */
    public List<CurvePoint> path() {
        return path;
    }

    /** The threshold of each day, or run of trials, fitted without the curve. */
    public List<PeriodThreshold> periods() {
        return thresholds;
    }

    /** The curve's threshold at a time. Where the levels are too hard or too easy, it has one limit and no value. */
    public Measure threshold(double time) {
        return fitted.map(found -> {
                    boolean early = TrendPosterior.left(periods, FastMath.exp(found.constant.median()), time, 0) > 0.5;
                    // Between the ends, a quarter of the draws will do.
                    List<Draw> draws = time > firstTime() && time < lastTime() ? found.few : found.draws;
                    Measure all = Draws.interval(draws, draw -> {
                        double left = TrendPosterior.left(periods, draw.constant, time, 0);
                        return draw.first * left + draw.last * (1 - left);
                    });
                    return (early ? found.first : found.last).supported(all);
                })
                .orElseGet(this::missing);
    }

    /** The last threshold less the first. */
    public Measure change() {
        return compared(draw -> draw.last - draw.first);
    }

    /** The last threshold over the first. There is none where a threshold can be below 0, as in decibels. */
    public Measure ratio() {
        boolean positive = fitted.stream()
                .allMatch(found -> (isDifferenceLimen()
                                || found.fits
                                                .family()
                                                .model
                                                .level(found.fits
                                                        .family()
                                                        .levels
                                                        .least())
                                        >= 0)
                        && found.draws.stream().allMatch(draw -> draw.first > 0 && draw.last > 0));
        return positive ? compared(draw -> draw.last / draw.first) : Measure.missing("");
    }

    /** A statistic that rises with the last threshold and falls with the first. */
    private Measure compared(ToDoubleFunction<Draw> statistic) {
        return fitted.map(found -> {
                    Measure open = measure(statistic)
                            .opened(
                                    found.last.isOpen(-1) || found.first.isOpen(1),
                                    found.last.isOpen(1) || found.first.isOpen(-1));
                    return found.first.hasValue() && found.last.hasValue() ? open : open.withoutValue();
                })
                .orElseGet(this::missing);
    }

    /**
     * Whether the person learned. Where a higher level makes the task harder, as with noise, learning raises the
     * threshold.
     */
    public Verdict verdict() {
        return Verdict.of(isHigherBetter() ? change().map(change -> -change) : change());
    }

    /** Whether a higher threshold means better performance. */
    public boolean isHigherBetter() {
        return !isDifferenceLimen()
                && fitted.stream().anyMatch(found -> found.fits.family().levels.direction() < 0);
    }

    /**
     * The time in which the threshold moves halfway to its asymptote. It has no value unless the data give both limits.
     */
    public Measure halfLife() {
        return fitted.map(found -> {
                    Measure half = found.constant.interval().map(log -> FastMath.exp(log) * FastMath.log(2));
                    Measure shown = change().excludes(0) ? half : half.opened(true, true);
                    return shown.lower().isPresent() && shown.upper().isPresent()
                            ? shown
                            : shown.withoutValue().noting("the half-life is not determined");
                })
                .orElseGet(this::missing);
    }

    /** The threshold that the curve approaches. It has no value unless the data show the curve levelling off. */
    public Measure asymptote() {
        if (halfLife().upper().isEmpty()) {
            return Measure.missing("the curve does not clearly level off");
        }
        CurvePosterior found = fitted.orElseThrow();
        double least = movement == Movement.SHIFT && !isLogarithmic() ? Double.NEGATIVE_INFINITY : 0;
        Measure all = measure(draw ->
                Math.max(least, draw.last + (draw.last - draw.first) / FastMath.expm1(periods.span() / draw.constant)));
        return found.last.supported(all);
    }

    /** What a reader of the numbers should know; empty if there is nothing. */
    public String remarks() {
        List<Measure> ends = List.of(first(), last());
        String range = fitted.map(found -> ends.stream()
                                .anyMatch(end -> end.value().isEmpty())
                        ? "at times the levels are too hard or too easy to give more than a bound"
                        : ends.stream()
                                        .anyMatch(end -> found.fits
                                                .family()
                                                .isOutsideLevels(end.value().orElseThrow()))
                                ? "the threshold is at times outside the tested range"
                                : "")
                .orElse("");
        return halfLife().noting(range).note();
    }

    /** The lapse rate, which all periods share; NaN if there is no curve. */
    public double lapse() {
        return fitted.map(found -> found.fits.medians().get(0).lapse()).orElse(Double.NaN);
    }

    /** The summed deviance of the periods' psychometric functions; NaN if there is no curve. */
    public double deviance() {
        return deviance;
    }

    private Measure measure(ToDoubleFunction<Draw> statistic) {
        return Draws.interval(fitted.orElseThrow().draws, statistic);
    }

    private Measure missing() {
        return Measure.missing(
                periods.span() == 0
                        ? "all trials have one time"
                        : periods.all().size() < 2
                                ? "too few trials for a curve"
                                : PsychometricFit.Outcome.ONE_LEVEL.note);
    }
}
