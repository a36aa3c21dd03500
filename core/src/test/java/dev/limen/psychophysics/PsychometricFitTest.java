package dev.limen.psychophysics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.limen.Seeds;
import dev.limen.Workers;
import dev.limen.psychophysics.PsychometricFit.Outcome;
import dev.limen.psychophysics.Responses.Cell;
import dev.limen.stats.Measure;
import dev.limen.stats.Normal;
import java.util.List;
import java.util.OptionalDouble;
import java.util.SplittableRandom;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PsychometricFitTest {
    private static final Workers ONE = Workers.of(1);
    private static final PsychometricModel PROBIT =
            PsychometricModel.of(Sigmoid.NORMAL).withGuess(0).withLapse(0).withResamples(200);

    /** At levels 1, 2, 3 and so on. */
    private static PsychometricFit fit(PsychometricModel model, long total, long... yes) {
        return PsychometricFit.of(
                model,
                Responses.of(IntStream.range(0, yes.length)
                        .mapToObj(n -> new Cell(n + 1, 0, yes[n], total))
                        .toList()),
                1,
                ONE);
    }

    private static double value(Measure measure) {
        return measure.value().orElseThrow();
    }

    private static boolean covers(Measure measure, double truth) {
        return !measure.isAbove(truth) && !measure.isBelow(truth);
    }

    @ParameterizedTest
    @EnumSource
    void exactProportionsGiveTheirFunctionBack(Sigmoid sigmoid) {
        DoubleUnaryOperator rise = x -> switch (sigmoid) {
            case NORMAL -> Normal.cdf((x - 4) / 1.5);
            case LOGISTIC -> 1 / (1 + Math.exp(-(x - 4) / 1.5));
            case GUMBEL -> 1 - Math.exp(-Math.exp((x - 4) / 1.5));
            case WEIBULL -> 1 - Math.exp(-Math.pow(x / 4, 1.5));
        };
        long[] yes = IntStream.rangeClosed(1, 14)
                .mapToLong(x -> Math.round(1e9 * (0.2 + 0.77 * rise.applyAsDouble(x))))
                .toArray();
        PsychometricFit fit = fit(PsychometricModel.of(sigmoid).withPc(0.7).withResamples(100), 1_000_000_000, yes);
        assertThat(value(fit.location())).isCloseTo(4, within(1e-4));
        assertThat(value(fit.scale())).isCloseTo(1.5, within(1e-4));
        assertThat(fit.guess()).isCloseTo(0.2, within(1e-5));
        assertThat(fit.lapse()).isCloseTo(0.03, within(1e-5));
        assertThat(0.2 + 0.77 * rise.applyAsDouble(value(fit.threshold()))).isCloseTo(0.7, within(1e-5));
    }

    @Test
    void agreesWithSciPy() {
        // SciPy 1.17.1: Nelder-Mead on the deviance from binom.logpmf(y, 20, norm.cdf(x, location, scale)).
        long[] yes = {1, 4, 6, 13, 16, 19};
        PsychometricFit probit = fit(PROBIT, 20, yes);
        assertThat(value(probit.location())).isCloseTo(3.548679, within(1e-5));
        assertThat(value(probit.scale())).isCloseTo(1.579584, within(1e-5));
        assertThat(probit.deviance()).isCloseTo(0.7735397, within(1e-6));
        assertThat(value(fit(PROBIT, 20, 19, 16, 13, 6, 4, 1).scale())).isCloseTo(-1.579584, within(1e-5));
    }

    @Test
    void aWeibullFunctionIsAGumbelFunctionOfTheLogarithm() {
        OptionalDouble half = OptionalDouble.of(0.5);
        OptionalDouble none = OptionalDouble.empty();
        long[] yes = {26, 30, 39, 45, 48, 50};
        PsychometricFit weibull = fit(new PsychometricModel(Sigmoid.WEIBULL, false, half, none, none, 100), 50, yes);
        PsychometricFit gumbel = fit(new PsychometricModel(Sigmoid.GUMBEL, true, half, none, none, 100), 50, yes);
        assertThat(gumbel.threshold()).isEqualTo(weibull.threshold());
        assertThat(value(gumbel.location())).isCloseTo(Math.log10(value(weibull.location())), within(1e-9));
    }

    @Test
    void dataThatGiveNoFunctionSaySo() {
        assertThat(fit(PROBIT, 20, 0, 0, 20, 20).outcome()).isEqualTo(Outcome.SEPARATED);
        assertThat(fit(PROBIT, 20, 0, 0, 9, 20, 20).outcome()).isEqualTo(Outcome.SEPARATED);
        assertThat(fit(PROBIT, 20, 11, 9, 12, 10).outcome()).isEqualTo(Outcome.FLAT);
        assertThat(fit(PROBIT, 20, 20, 20, 20).threshold().value()).isEmpty();
        assertThat(fit(PROBIT, 20, 7).outcome()).isEqualTo(Outcome.ONE_LEVEL);
        assertThat(fit(PROBIT, 200, 5, 14, 30, 55).threshold().note()).contains("outside the tested range");
        assertThat(fit(PROBIT, 100, 5, 60, 20, 80, 50, 99).goodnessOfFit()).isLessThan(0.01);
    }

    @Test
    void intervalsCoverTheTruthAndTrueFunctionsPassTheirCheck() {
        PsychometricModel model = PsychometricModel.of(Sigmoid.WEIBULL)
                .withGuess(0.5)
                .withPc(0.75)
                .withResamples(200);
        List<PsychometricFit> fits = Workers.all()
                .map(
                        200,
                        seed -> PsychometricFit.of(
                                model,
                                simulate(
                                        seed,
                                        400,
                                        0,
                                        (level, time) -> 0.5 + 0.49 * (1 - Math.exp(-Math.pow(level / 4, 2)))),
                                seed,
                                ONE));
        double truth = 4 * Math.sqrt(-Math.log(1 - 0.25 / 0.49));
        assertThat(fits).filteredOn(fit -> covers(fit.threshold(), truth)).hasSizeBetween(182, 198);
        assertThat(fits).filteredOn(fit -> fit.goodnessOfFit() < 0.05).hasSizeLessThan(20);
    }

    /** Levels 1 to 10 in turn. */
    private static Responses simulate(long seed, int trials, int timeStep, DoubleBinaryOperator probability) {
        SplittableRandom random = Seeds.stream(seed, "test");
        return Responses.of(IntStream.range(0, trials)
                .mapToObj(n -> new Cell(
                        n % 10 + 1,
                        n * timeStep,
                        random.nextDouble() < probability.applyAsDouble(n % 10 + 1, n) ? 1 : 0,
                        1))
                .toList());
    }

    @ParameterizedTest
    @EnumSource(names = {"WEIBULL", "NORMAL"})
    void aLearningCurveFindsItsHalfLife(Sigmoid sigmoid) {
        DoubleUnaryOperator threshold = time -> 2 + 5 * Math.pow(0.5, time / 4000);
        Responses responses = simulate(1, 30_000, 1, (level, time) -> {
            double ratio = level / threshold.applyAsDouble(time);
            return 0.25
                    + 0.75
                            * (sigmoid == Sigmoid.WEIBULL
                                    ? 1 - Math.pow(0.5, ratio * ratio)
                                    : Normal.cdf(2 * (ratio - 1)));
        });
        LearningCurve curve = LearningCurve.of(
                PsychometricModel.of(sigmoid).withGuess(0.25).withResamples(100), responses, 1, Workers.all());
        assertThat(value(curve.threshold(0))).isCloseTo(7, withinPercentage(6));
        assertThat(value(curve.asymptote())).isCloseTo(2, withinPercentage(6));
        assertThat(value(curve.halfLife())).isCloseTo(4000, withinPercentage(12));
    }

    @Test
    void learningWithinTheFirstHundredthOfTheTimeKeepsItsFirstThreshold() {
        Responses responses = Responses.of(IntStream.range(0, 4000)
                .mapToObj(n -> {
                    int time = n / 2;
                    double level = n % 2 == 0 ? 1.5 : 6;
                    double ratio = level / (2 + 5 * Math.pow(0.5, time / 5.0));
                    return new Cell(level, time, Math.round(500 + 500 * (1 - Math.pow(0.5, ratio * ratio))), 1000);
                })
                .toList());
        LearningCurve curve = LearningCurve.of(
                PsychometricModel.of(Sigmoid.WEIBULL).withGuess(0.5).withResamples(100), responses, 1, Workers.all());
        assertThat(value(curve.threshold(0))).isCloseTo(7, withinPercentage(1));
        assertThat(value(curve.halfLife())).isCloseTo(5, withinPercentage(1));
        assertThat(covers(curve.threshold(0), 7)).isTrue();
    }

    @Test
    void aThresholdTooSmallToMeasureHasALimitAndNoValue() {
        Responses responses = Responses.of(IntStream.range(0, 20)
                .mapToObj(n -> new Cell(n % 10 + 1, n < 10 ? 1 : 2, n < 10 ? 55 + 5 * n : 100, 100))
                .toList());
        LearningCurve curve = LearningCurve.of(PROBIT.withGuess(0.5), responses, 1, ONE);
        assertThat(curve.remarks()).contains("too small for the tested levels");
        assertThat(curve.threshold(2)).isEqualTo(Measure.of(Double.NaN, 0, 1));
        assertThat(curve.ratio().value()).isEmpty();
        assertThat(curve.ratio().upper().orElseThrow()).isBetween(0.2, 0.4);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1000, 1e7})
    void aDifferenceLimenDoesNotDependOnTheStandard(double standard) {
        Responses responses = Responses.of(IntStream.range(0, 22)
                .mapToObj(n -> new Cell(
                        standard + n % 11 - 5,
                        n < 11 ? 1 : 2,
                        Math.round(1e6 * Normal.cdf((n % 11 - 5.0) / (n < 11 ? 3 : 1.5))),
                        1_000_000))
                .toList());
        LearningCurve curve = LearningCurve.of(PROBIT, responses, 1, ONE);
        assertThat(value(curve.threshold(1))).isCloseTo(3 * 0.67449, within(1e-3));
        assertThat(value(curve.ratio())).isCloseTo(0.5, within(1e-3));
    }

    @Test
    void theTableIsTheNormalFunction() {
        for (double z = -10; z < 10; z += 0.0137) {
            assertThat(NormalTable.cdf(z)).isCloseTo(Normal.cdf(z), within(1e-14));
            assertThat(NormalTable.density(z)).isCloseTo(Math.exp(-z * z / 2) / Math.sqrt(2 * Math.PI), within(1e-11));
        }
    }

    @Test
    void aStartWithNoErrorsLeavesTheRatioOpen() {
        Responses responses =
                simulate(3, 120, 1, (level, time) -> Normal.cdf((level - 5.5) / (time < 60 ? 0.01 : 1.5)));
        assertThat(LearningCurve.of(PROBIT, responses, 1, Workers.all()).ratio().upper())
                .isEmpty();
    }

    @Test
    void aSteadyThresholdSeldomPassesForAChange() {
        PsychometricModel model = PsychometricModel.of(Sigmoid.NORMAL).withResamples(100);
        List<Measure> ratios = Workers.all()
                .map(
                        60,
                        seed -> LearningCurve.of(
                                        model,
                                        simulate(seed, 120, 1, (level, time) -> Normal.cdf((level - 5.5) / 1.2)),
                                        seed,
                                        ONE)
                                .ratio());
        assertThat(ratios).filteredOn(ratio -> ratio.excludes(1)).hasSizeLessThan(7);
    }

    @Test
    void aDifferenceLimenThatDoesNotChangeHasNoHalfLife() {
        Responses responses = simulate(2, 900, 1, (level, time) -> Normal.cdf((level - 5) / 2));
        LearningCurve curve = LearningCurve.of(PROBIT, responses, 1, Workers.all());
        assertThat(covers(curve.threshold(899), 2 * 0.6745)).isTrue();
        assertThat(covers(curve.ratio(), 1)).isTrue();
        assertThat(curve.halfLife().value()).isEmpty();
    }
}
