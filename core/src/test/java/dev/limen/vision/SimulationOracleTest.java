package dev.limen.vision;

import static dev.limen.vision.TemplateSet.ALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.limen.stats.Estimate;
import dev.limen.stats.internal.Normal;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.hipparchus.stat.descriptive.StreamingStatistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The fast simulation against closed forms and against the equations on pixels. */
class SimulationOracleTest {
    private static final int ORACLE_BLOCKS = 20_000;

    private static Performance run(LearningTask task, long blocks) {
        return Simulation.of(task, Observer.ideal()).run(blocks);
    }

    private static void assertAgrees(Estimate measured, double exact, double rounding) {
        assertThat(measured.value()).isCloseTo(exact, within(4 * measured.se() + rounding));
    }

    @ParameterizedTest
    @CsvSource({"0.2", "1", "3", "5"})
    void twoTemplatesScorePhiOfHalfTheirDistance(double dPrime) {
        // 5 apart, with unequal energies.
        TemplateSet pair = TestTemplates.of(new double[][][] {{{100, 7}, {103, 11}}});
        LearningTask task = LearningTask.of(pair).withNoiseSd(2).withContrast(dPrime * 2 / 5);
        assertAgrees(run(task, 1_000_000).score(ALL, 1), Normal.cdf(dPrime / 2), 0);
    }

    /** The integral of phi(x) Phi(x + d')^3. */
    @ParameterizedTest
    @CsvSource({"1, 0.55203", "2, 0.82279"})
    void fourOrthogonalTemplates(double dPrime, double exact) {
        assertAgrees(
                run(TestTemplates.orthogonal(1, 4).withContrast(dPrime), 2_000_000)
                        .score(ALL, 1),
                exact,
                5e-6);
    }

    @Test
    void manyOrthogonalTemplates() {
        double exact = 0;
        for (double x = -8; x < 8; x += 0.01) {
            exact += 0.01 * Math.exp(-x * x / 2) / Math.sqrt(2 * Math.PI) * Math.pow(Normal.cdf(x + 2.5), 100);
        }
        assertAgrees(
                run(TestTemplates.orthogonal(1, 101).withContrast(2.5), 100_000).score(ALL, 1), exact, 0);
    }

    /** Values from an independent NumPy simulation of the equations on pixels, good to about 0.0005. */
    @Test
    void sixteenOrthogonalTemplatesLearn() {
        Performance performance = run(TestTemplates.orthogonal(4, 4).withContrast(2), 1_000_000);
        double[] expected = {0.680, 0.777, 0.8075, 0.8176};
        for (int trial = 1; trial <= 4; trial++) {
            assertAgrees(performance.score(ALL, trial), expected[trial - 1], 0.0005);
        }
    }

    static Stream<Arguments> cases() {
        BayesianObserver ideal = Observer.ideal();
        Map<String, Region> regions =
                Map.of("f0", new Region(0, 0, 4, 1), "f1", new Region(4, 0, 5, 1), "f2", new Region(7, 0, 5, 1));
        return Stream.of(
                Arguments.of("ideal", 3, 5, 12, ideal),
                Arguments.of("fewer pixels than templates", 4, 4, 3, ideal),
                Arguments.of("many identities", 2, 18, 10, ideal),
                Arguments.of("many features", 6, 2, 12, ideal),
                Arguments.of("masked", 3, 3, 12, ideal),
                Arguments.of("known", 3, 3, 12, ideal),
                Arguments.of("priors", 3, 3, 12, ideal.withPriors(Map.of("f0", 7.0, "f1", 1.0, "f2", 0.0))),
                Arguments.of("noise", 3, 3, 12, ideal.withInternalNoiseSd(Map.of("f0", 0.0, "f1", 10.0, "f2", 30.0))),
                Arguments.of("never", 3, 3, 12, ideal.withUpdating(BayesianObserver.Updating.NEVER)),
                Arguments.of("after correct", 3, 3, 12, ideal.withUpdating(BayesianObserver.Updating.AFTER_CORRECT)),
                Arguments.of("one region", 3, 3, 12, ideal.withOneRegionPerTrial(regions)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void agreesWithTheEquationsOnPixels(
            String name, int features, int identities, int size, BayesianObserver observer) {
        double[][][] pixels = TestTemplates.randomPixels(new SplittableRandom(size), features, identities, size);
        TemplateSet templates = TestTemplates.of(pixels);
        LearningTask task = LearningTask.of(
                        name.equals("masked") ? templates.withMask(new Region(2, 0, 6, 1)) : templates)
                .withNoiseSd(10)
                .withContrast(0.8)
                .withTrialsPerBlock(3)
                .withFeatureKnown(name.equals("known"));
        PixelOracle oracle = new PixelOracle(pixels, task, observer, ORACLE_BLOCKS);
        Performance fast = Simulation.of(task, observer).run(200_000L * features);
        // Four standard errors of the oracle, at their largest.
        var tolerance = within(4 * 0.5 / Math.sqrt(ORACLE_BLOCKS));
        long[][] confusions = fast.confusions();
        for (int j = 0; j < features; j++) {
            for (int t = 0; t < 3; t++) {
                assertThat(fast.proportionCorrect("f" + j, t + 1)).isCloseTo(oracle.correct[j][t], tolerance);
                for (int k = 0; k < features; k++) {
                    assertThat(fast.weight("f" + j, t + 1, "f" + k).value())
                            .isCloseTo(oracle.weights[j][t][k], tolerance);
                    assertThat(fast.choiceRate("f" + j, t + 1, "f" + k).value())
                            .isCloseTo(oracle.choices[j][t][k], tolerance);
                }
            }
        }
        for (int shown = 0; shown < confusions.length; shown++) {
            for (int answer = 0; answer < confusions.length; answer++) {
                assertThat((double) confusions[shown][answer] / 600_000)
                        .isCloseTo(oracle.confusions[shown][answer], within(0.008));
            }
        }
    }

    @Test
    void standardErrorsMatchTheSpreadAcrossSeeds() {
        Simulation simulation = Simulation.of(TestTemplates.orthogonal(2, 3).withContrast(1.2), Observer.ideal());
        StreamingStatistics[] values =
                Stream.generate(StreamingStatistics::new).limit(4).toArray(StreamingStatistics[]::new);
        double[] ses = new double[4];
        for (int seed = 0; seed < 500; seed++) {
            Performance run = simulation.withSeed(seed).run(seed % 2 == 0 ? 20_000 : 19_999);
            Estimate[] estimates = {
                run.score("f0", 1), run.score(ALL, 4), run.weight("f1", 3, "f1"), run.choiceRate(ALL, 2, "f0")
            };
            for (int n = 0; n < 4; n++) {
                values[n].addValue(estimates[n].value());
                ses[n] += estimates[n].se() / 500;
            }
        }
        for (int n = 0; n < 4; n++) {
            // The SD of 500 values is known to 3%.
            assertThat(values[n].getStandardDeviation() / ses[n]).isBetween(0.88, 1.12);
        }
    }
}
