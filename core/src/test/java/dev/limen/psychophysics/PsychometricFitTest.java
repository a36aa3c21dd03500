package dev.limen.psychophysics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.limen.Workers;
import dev.limen.internal.Seeds;
import dev.limen.psychophysics.PsychometricFit.Outcome;
import dev.limen.psychophysics.Responses.Cell;
import dev.limen.stats.Measure;
import dev.limen.stats.internal.Normal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PsychometricFitTest {
    private static final Workers ONE = Workers.of(1);
    private static final PsychometricModel PROBIT =
            PsychometricModel.of(Sigmoid.NORMAL).withGuess(0).withLapse(0).withResamples(200);

    private static final PsychometricModel FORCED =
            PsychometricModel.of(Sigmoid.NORMAL).withGuess(0.5).withResamples(200);

    /** At levels 1, 2, 3 and so on. */
    private static Responses counts(long total, long... yes) {
        return Responses.of(IntStream.range(0, yes.length)
                .mapToObj(n -> new Cell(n + 1, 0, yes[n], total))
                .toList());
    }

    private static PsychometricFit fit(PsychometricModel model, long total, long... yes) {
        return PsychometricFit.of(model, counts(total, yes), 1, ONE);
    }

    private static double value(Measure measure) {
        return measure.value().orElseThrow();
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
                .mapToLong(x -> Math.round(1e6 * (0.2 + 0.77 * rise.applyAsDouble(x))))
                .toArray();
        PsychometricFit fit = fit(PsychometricModel.of(sigmoid).withPc(0.7), 1_000_000, yes);
        assertThat(value(fit.location())).isCloseTo(4, within(1e-4));
        assertThat(value(fit.scale())).isCloseTo(1.5, within(1e-4));
        assertThat(fit.threshold().lower().orElseThrow()
                        + fit.threshold().upper().orElseThrow())
                .isCloseTo(2 * value(fit.threshold()), within(0.002));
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
        assertThat(fit(PROBIT, 20, 11, 9, 12, 10).outcome()).isEqualTo(Outcome.FLAT);
        assertThat(fit(FORCED, 200, 151, 148, 150, 152, 149).outcome()).isEqualTo(Outcome.FLAT);
        assertThat(fit(PROBIT, 20, 7).outcome()).isEqualTo(Outcome.ONE_LEVEL);
        assertThat(fit(PROBIT, 200, 5, 14, 30, 55).threshold().note()).contains("outside the tested range");
        assertThat(fit(PROBIT, 100, 5, 60, 20, 80, 50, 99).goodnessOfFit()).isLessThan(0.01);
    }

    @Test
    void chanceAndCeilingGiveOneLimit() {
        PsychometricFit chance = fit(FORCED, 30, 14, 17, 13, 16, 15);
        assertThat(chance.outcome()).isEqualTo(Outcome.AT_CHANCE);
        assertThat(chance.threshold().value()).isEmpty();
        assertThat(chance.threshold().isAbove(5)).isTrue();
        PsychometricFit ceiling = fit(FORCED, 30, 30, 29, 30, 30);
        assertThat(ceiling.outcome()).isEqualTo(Outcome.AT_CEILING);
        assertThat(ceiling.threshold().isBelow(1)).isTrue();
    }

    @Test
    void aStepHasItsMidpointBetweenItsLevels() {
        Measure midpoint = fit(PROBIT, 20, 0, 0, 20, 20).threshold();
        assertThat(value(midpoint)).isCloseTo(2.5, within(0.02));
        assertThat(midpoint.isAbove(2) && midpoint.isBelow(3)).isTrue();
    }

    @Test
    void blankTrialsGiveTheGuessRate() {
        List<Cell> cells = List.of(new Cell(0, 0, 2500, 10_000), new Cell(1, 0, 625, 1000), new Cell(2, 0, 953, 1000));
        PsychometricFit fit =
                PsychometricFit.of(PsychometricModel.of(Sigmoid.WEIBULL).withLapse(0), Responses.of(cells), 1, ONE);
        assertThat(fit.guess()).isCloseTo(0.25, within(1e-5));
        assertThat(value(fit.threshold())).isCloseTo(1, within(1e-4));
    }

    @Test
    void aKnownScaleGivesAThresholdFromOneLevel() {
        // 84.1% is one scale above the midpoint.
        PsychometricFit fit = fit(PROBIT.withScale(2), 100_000, 84_134);
        assertThat(value(fit.threshold())).isCloseTo(-1, within(1e-3));
    }

    @Test
    void groupsThatShareAScaleAgreeWithR() {
        Map<List<String>, Responses> groups = Map.of(
                List.of("a"),
                counts(200, 10, 40, 60, 130, 160, 190),
                List.of("b"),
                counts(200, 1, 8, 45, 100, 170, 196));
        Map<List<String>, PsychometricFit> fits =
                PsychometricFit.of(PROBIT, groups, Set.of(PsychometricFit.Shared.SCALE), 1, ONE);
        // R 4.6: glm(cbind(y, 200 - y) ~ 0 + group + x, binomial("probit")).
        assertThat(value(fits.get(List.of("a")).scale())).isCloseTo(1.344525, withinPercentage(0.5));
        assertThat(value(fits.get(List.of("b")).scale())).isCloseTo(1.344525, withinPercentage(0.5));
        assertThat(value(fits.get(List.of("a")).threshold())).isCloseTo(3.545163, withinPercentage(0.1));
        assertThat(value(fits.get(List.of("b")).threshold())).isCloseTo(3.909811, withinPercentage(0.1));
    }

    /** The posterior of the manual, summed on a plain even grid. */
    @Test
    void theIntervalIsThatOfTheStatedPosterior() {
        long[] yes = {5, 6, 8, 9, 10, 9};
        double range = Math.log10(6);
        double[] masses = new double[400];
        double step = 3.0 / masses.length;
        for (int n = 0; n < masses.length; n++) {
            double x = -1.2 + (n + 0.5) * step;
            for (double t = -5.9; t < 8; t += 0.2) {
                double beta = 2.5 * Math.exp(0.4 * t);
                for (double lapse = 0.005; lapse < 0.1; lapse += 0.01) {
                    double beyond = Math.max(0, Math.max(-x, x - range)) / (range / 2);
                    double mass = Math.pow((1 + t * t / 4) * (1 + beyond * beyond / 4), -2.5) * Math.pow(1 - lapse, 19);
                    for (int k = 0; k < yes.length; k++) {
                        double p = 1 - lapse - (0.5 - lapse) * Math.pow(0.5, Math.pow((k + 1) / Math.pow(10, x), beta));
                        mass *= Math.pow(p, (double) yes[k]) * Math.pow(1 - p, (double) (10 - yes[k]));
                    }
                    masses[n] += mass;
                }
            }
        }
        Arrays.parallelPrefix(masses, Double::sum);
        DoubleUnaryOperator quantile = share ->
                Math.pow(10, -1.2 + step * (-0.5 - Arrays.binarySearch(masses, share * masses[masses.length - 1])));
        PsychometricModel model =
                PsychometricModel.of(Sigmoid.WEIBULL).withGuess(0.5).withResamples(50_000);
        Measure found = fit(model, 10, yes).threshold();
        assertThat(found.lower().orElseThrow()).isCloseTo(quantile.applyAsDouble(0.025), withinPercentage(3));
        assertThat(found.upper().orElseThrow()).isCloseTo(quantile.applyAsDouble(0.975), withinPercentage(3));
    }

    @Test
    void noFunctionOnAFineGridFitsBetterThanTheBest() {
        SplittableRandom random = Seeds.stream(1, "test");
        for (int set = 0; set < 30; set++) {
            // An early rise to a plateau, which a steep function that lapses explains as well as a shallow one.
            long[] yes = IntStream.rangeClosed(1, 7)
                    .mapToLong(x -> random.doubles(30)
                            .filter(u -> u < (x == 1 ? 0.55 : 0.8 + 0.02 * x))
                            .count())
                    .toArray();
            double least = Double.POSITIVE_INFINITY;
            for (double location = 0; location < 4; location += 0.1) {
                for (double scale = 0.1; scale < 10; scale *= 1.3) {
                    for (double lapse : new double[] {0, 0.05, 0.1}) {
                        double deviance = 0;
                        for (int k = 0; k < yes.length; k++) {
                            double p = 0.5 + (0.5 - lapse) * NormalTable.cdf((k + 1 - location) / scale);
                            double seen = (double) yes[k] / 30;
                            deviance += 60
                                    * (seen * Math.log(seen / p)
                                            + (seen == 1 ? 0 : (1 - seen) * Math.log((1 - seen) / (1 - p))));
                        }
                        least = Math.min(least, deviance);
                    }
                }
            }
            assertThat(fit(FORCED, 30, yes).deviance()).isLessThan(least + 1e-3);
        }
    }

    @Test
    void theTableIsTheNormalFunction() {
        for (double z = -10; z < 10; z += 0.0137) {
            assertThat(NormalTable.cdf(z)).isCloseTo(Normal.cdf(z), within(1e-14));
            assertThat(NormalTable.density(z)).isCloseTo(Math.exp(-z * z / 2) / Math.sqrt(2 * Math.PI), within(1e-11));
        }
    }
}
