package dev.limen.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.limen.Workers;
import dev.limen.stats.Estimate;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToDoubleFunction;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SimulationFitTest {
    private static final double[] TRUTH = {0.545, 0.52, 0.18};
    private static final double[] WRONG_BRANCH = {0.8, 0.25, 0.5};

    private static SimulationFit fit(Observations data, int budget, long seed, int threads) {
        return SimulationFit.of(
                List.of(KnownCurves.part(data, seed)), WRONG_BRANCH, new Budget(budget), seed, Workers.of(threads));
    }

    @Test
    void theDevianceIsTheMultivariateNormals() {
        Observations data = new Observations(List.of(new Observations.RelatedMeans(
                List.of(new Estimate(10, 1), new Estimate(8, 2), new Estimate(5, 0.5)), 0.6)));
        RealMatrix covariance =
                MatrixUtils.createRealMatrix(new double[][] {{1, 1.2, 0.3}, {1.2, 4, 0.6}, {0.3, 0.6, 0.25}});
        var miss = MatrixUtils.createRealVector(new double[] {1, -3, 0.25});
        assertThat(data.deviance(new double[] {11, 5, 5.25}))
                .isCloseTo(miss.dotProduct(MatrixUtils.inverse(covariance).operate(miss)), within(1e-10));
    }

    @Test
    void aQuadraticsProfileEndsAtItsMarginalStandardErrors() {
        // Correlation 0.8, and standard errors of 0.02 and 0.05.
        ToDoubleFunction<double[]> deviance = point -> {
            double a = (point[0] - 0.4) / 0.02;
            double b = (point[1] - 0.6) / 0.05;
            return (a * a - 1.6 * a * b + b * b) / 0.36;
        };
        List<Profile.Allowed> ranges =
                Profile.of(deviance, new double[] {0.4, 0.6}, 0, List.of()).ranges();
        assertThat(ranges).hasSize(1);
        assertThat(ranges.get(0).from()).isCloseTo(0.4 - 1.96 * 0.02, within(3e-4));
        assertThat(ranges.get(0).to()).isCloseTo(0.4 + 1.96 * 0.02, within(3e-4));
    }

    @Test
    void twoBranchesAndAnOpenEndAreBothReported() {
        ToDoubleFunction<double[]> deviance =
                point -> Math.min(Math.pow((point[0] - 0.3) / 0.05, 2), 1 + Math.pow((point[0] - 1) / 0.1, 2));
        List<Profile.Allowed> ranges =
                Profile.of(deviance, new double[] {0.3}, 0, List.of()).ranges();
        assertThat(ranges).hasSize(2);
        assertThat(ranges.get(1).from()).isCloseTo(1 - 0.1 * Math.sqrt(2.84), within(2e-3));
        assertThat(ranges.get(1).to()).isEqualTo(1);
    }

    @Test
    void comesCloseToTheFitOfTheExactMeans() {
        Observations data = KnownCurves.people(TRUTH, 1, 40);
        double[] exact = new Simplex(0.02, 1e-8, 2000)
                .minimise(point -> data.deviance(KnownCurves.means(point)), TRUTH, Simplex.NONE_HELD);
        SimulationFit fit = fit(data, 5000, 1, 2);
        // A standard error from the data is about 0.007, 0.022 and 0.027.
        assertThat(fit.best().get(0)).isCloseTo(exact[0], within(0.005));
        assertThat(fit.best().get(1)).isCloseTo(exact[1], within(0.015));
        assertThat(fit.best().get(2)).isCloseTo(exact[2], within(0.02));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.18})
    void intervalsCoverTheTruthAlsoOnABound(double decay) {
        double[] truth = {TRUTH[0], TRUTH[1], decay};
        int runs = 20;
        List<SimulationFit> fits =
                Workers.all().map(runs, seed -> fit(KnownCurves.people(truth, seed, 40), 400, seed, 1));
        for (int n = 0; n < truth.length; n++) {
            int coordinate = n;
            assertThat(fits)
                    .filteredOn(fit -> fit.profiles().get(coordinate).ranges().stream()
                            .anyMatch(range -> range.from() <= truth[coordinate] && truth[coordinate] <= range.to()))
                    .hasSizeGreaterThanOrEqualTo(17);
        }
        assertThat(fits).allSatisfy(fit -> assertThat(fit.best().get(0)).isCloseTo(truth[0], within(0.035)));
    }

    @Test
    void roughDataNeedFewerSubjectsForTheSameFit() {
        Observations data = KnownCurves.people(TRUTH, 1, 5);
        FitBlock part = KnownCurves.part(data, 1);
        AtomicInteger simulated = new AtomicInteger();
        FitBlock counted = new FitBlock(data, part.searched(), part.inputs(), (point, panel, subjects) -> {
            simulated.addAndGet(subjects);
            return part.simulator().run(point, panel, subjects);
        });
        SimulationFit fit = SimulationFit.of(List.of(counted), WRONG_BRANCH, new Budget(1000), 1, Workers.of(2));
        double[] exact = new Simplex(0.02, 1e-8, 2000)
                .minimise(point -> data.deviance(KnownCurves.means(point)), TRUTH, Simplex.NONE_HELD);
        assertThat(simulated.get()).isBetween(500, 850);
        assertThat(data.deviance(KnownCurves.means(
                        fit.best().stream().mapToDouble(x -> x).toArray())))
                .isLessThan(data.deviance(KnownCurves.means(exact)) + 0.5);
    }

    @Test
    void threadsChangeNothing() {
        Observations data = KnownCurves.people(TRUTH, 2, 10);
        assertThat(fit(data, 200, 2, 3)).isEqualTo(fit(data, 200, 2, 1));
    }

    @Test
    void aModelThatGivesNoValuesIsRefused() {
        double[][] none = new double[12][2];
        Arrays.stream(none).forEach(row -> Arrays.fill(row, Double.NaN));
        FitBlock part =
                new FitBlock(KnownCurves.people(TRUTH, 1, 10), List.of(0), List.of(0), (point, panel, count) -> none);
        assertThatThrownBy(() -> SimulationFit.of(List.of(part), new double[] {0.5}, new Budget(100), 1, Workers.of(1)))
                .hasMessageContaining("gives no value");
    }
}
