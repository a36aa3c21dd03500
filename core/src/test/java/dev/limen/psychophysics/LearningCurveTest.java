package dev.limen.psychophysics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.limen.Workers;
import dev.limen.internal.Seeds;
import dev.limen.psychophysics.Responses.Cell;
import dev.limen.stats.Measure;
import dev.limen.stats.internal.Normal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class LearningCurveTest {
    private static final Workers ONE = Workers.of(1);
    private static final PsychometricModel PROBIT =
            PsychometricModel.of(Sigmoid.NORMAL).withGuess(0).withLapse(0).withResamples(200);

    private static double value(Measure measure) {
        return measure.value().orElseThrow();
    }

    private static boolean covers(Measure measure, double truth) {
        return !measure.isAbove(truth) && !measure.isBelow(truth);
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
                PsychometricModel.of(sigmoid).withGuess(0.25).withResamples(2000), responses, 1, Workers.all());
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
                PsychometricModel.of(Sigmoid.WEIBULL).withGuess(0.5).withResamples(2000),
                responses.withDays(1),
                1,
                Workers.all());
        assertThat(value(curve.threshold(0))).isCloseTo(7, withinPercentage(2));
        assertThat(value(curve.halfLife())).isCloseTo(5, withinPercentage(4));
        assertThat(covers(curve.threshold(0), 7)).isTrue();
    }

    @Test
    void aThresholdTooSmallToMeasureHasALimitAndNoValue() {
        Responses responses = Responses.of(IntStream.range(0, 20)
                .mapToObj(n -> new Cell(n % 10 + 1, n < 10 ? 1 : 2, n < 10 ? 55 + 5 * n : 100, 100))
                .toList());
        LearningCurve curve = LearningCurve.of(PROBIT.withGuess(0.5), responses, 1, ONE);
        assertThat(curve.last().value()).isEmpty();
        assertThat(curve.last().isBelow(1)).isTrue();
        assertThat(curve.change().value()).isEmpty();
        assertThat(curve.verdict().label()).isEqualTo("learned");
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
        LearningCurve curve = LearningCurve.of(PROBIT.withResamples(20_000), responses, 1, ONE);
        assertThat(value(curve.threshold(1))).isCloseTo(3 * 0.67449, withinPercentage(1));
        assertThat(value(curve.ratio())).isCloseTo(0.5, withinPercentage(1));
    }

    @Test
    void aStartWithNoErrorsLeavesTheRatioOpen() {
        Responses responses =
                simulate(3, 120, 1, (level, time) -> Normal.cdf((level - 5.5) / (time < 60 ? 0.01 : 1.5)));
        assertThat(LearningCurve.of(PROBIT, responses, 1, Workers.all()).ratio().upper())
                .isEmpty();
    }

    @Test
    void aDifferenceLimenThatDoesNotChangeHasNoHalfLife() {
        Responses responses = simulate(2, 900, 1, (level, time) -> Normal.cdf((level - 5) / 2));
        LearningCurve curve = LearningCurve.of(PROBIT, responses, 1, Workers.all());
        assertThat(covers(curve.threshold(899), 2 * 0.6745)).isTrue();
        assertThat(covers(curve.ratio(), 1)).isTrue();
        assertThat(curve.halfLife().value()).isEmpty();
    }

    /** Exact proportions of 200 trials at each of 11 levels, 2 dB apart, on days with thresholds in dB. */
    private static Responses days(DoubleUnaryOperator unit, double... thresholds) {
        return Responses.of(IntStream.range(0, 11 * thresholds.length)
                .mapToObj(n -> {
                    double decibels = 2 * (n % 11) - 10;
                    double p = 0.5 + 0.5 * Normal.cdf((decibels - thresholds[n / 11]) / 3);
                    int day = n / 11 + 1;
                    return new Cell(unit.applyAsDouble(decibels), day, Math.round(200 * p), 200);
                })
                .toList());
    }

    private static LearningCurve forcedChoice(Responses responses) {
        return LearningCurve.of(PsychometricModel.of(Sigmoid.NORMAL).withGuess(0.5), responses, 1, ONE);
    }

    @ParameterizedTest
    @ValueSource(doubles = {-30, 0, 60})
    void decibelsMayBeNegativeCrossZeroOrLieFarAboveIt(double reference) {
        LearningCurve curve = forcedChoice(days(decibels -> reference + decibels, 4, 0, -2, -3, -3.5, -3.75));
        assertThat(curve.movement()).isEqualTo(Movement.SHIFT);
        assertThat(curve.verdict().label()).isEqualTo("learned");
        assertThat(value(curve.first())).isCloseTo(reference + 4, within(0.2));
        assertThat(value(curve.change())).isCloseTo(-7.75, within(0.2));
        assertThat(value(curve.periods().get(2).threshold())).isCloseTo(reference - 2, within(0.15));
        assertThat(curve.ratio().value().isPresent()).isEqualTo(reference > 0);
    }

    @Test
    void bearingMoreNoiseIsLearning() {
        LearningCurve curve = forcedChoice(days(decibels -> -decibels, 4, 0, -2, -3));
        assertThat(value(curve.change())).isCloseTo(7, within(0.3));
        assertThat(curve.verdict().label()).isEqualTo("learned");
    }

    @Test
    void aYesNoFunctionThatSlidesIsNotTakenForALimen() {
        Responses responses = Responses.of(IntStream.range(0, 44)
                .mapToObj(n -> {
                    int day = n / 11;
                    return new Cell(n % 11 - 5, day, Math.round(50 * Normal.cdf(n % 11 - 7.0 + day)), 50);
                })
                .toList());
        LearningCurve curve = LearningCurve.of(PROBIT, responses, 1, ONE);
        assertThat(value(curve.change())).isCloseTo(-3, within(0.2));
        LearningCurve limen = LearningCurve.of(
                        PROBIT, Map.of(List.of(), responses), Optional.of(Movement.LIMEN), 1, ONE)
                .get(List.of());
        assertThat(value(limen.ratio())).isCloseTo(1, within(0.1));
    }

    @Test
    void daysThatScatterWidelyShowNoChange() {
        assertThat(forcedChoice(days(decibels -> decibels, 1.5, -2, 2, -1.5, 1, -1.5))
                        .verdict()
                        .label())
                .isEqualTo("no clear change");
    }

    @Test
    void aFirstDayAtChanceIsABoundAndShowsLearning() {
        LearningCurve curve = forcedChoice(days(decibels -> decibels, 60, 2, 0, 0));
        assertThat(curve.first().value()).isEmpty();
        assertThat(curve.first().isAbove(10)).isTrue();
        assertThat(curve.verdict().label()).isEqualTo("learned");
    }
}
