package dev.limen.vision;

import static dev.limen.vision.TemplateSet.ALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.limen.InvalidInputException;
import dev.limen.stats.internal.Normal;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Ties, singular sets and the ends of each range. */
class SimulationExtremesTest {
    private static Performance run(LearningTask task) {
        return Simulation.of(task, Observer.ideal()).run(200_000);
    }

    private static LearningTask task(double[][][] pixels, double contrast) {
        return LearningTask.of(TestTemplates.of(pixels)).withNoiseSd(1).withContrast(contrast);
    }

    private static void assertGuesses(Performance performance) {
        long[][] confusions = performance.confusions();
        double even =
                (double) Arrays.stream(confusions).flatMapToLong(Arrays::stream).sum()
                        / confusions.length
                        / confusions.length;
        Arrays.stream(confusions)
                .flatMapToLong(Arrays::stream)
                .forEach(count -> assertThat((double) count).isCloseTo(even, within(5 * Math.sqrt(even))));
        assertThat(performance.weight("f0", 4, "f0").value()).isCloseTo(0.5, within(1e-6));
    }

    @Test
    void contrastZeroIsChanceWithEvenChoices() {
        assertGuesses(run(TestTemplates.orthogonal(2, 3).withContrast(0)));
    }

    @Test
    void identicalTemplatesAreChanceWithEvenChoices() {
        double[] same = {3, 1, 4};
        assertGuesses(run(task(new double[][][] {{same, same, same}, {same, same, same}}, 5)));
    }

    @ParameterizedTest
    @ValueSource(doubles = {50, 1e6, 1e100})
    void twinsSplitTheirAnswersAtHugeContrast(double contrast) {
        double[] twin = {0.3, 0.7, 0.1};
        Performance performance = run(task(new double[][][] {{{1, 0, 0}, twin, {0, 0, 1.1}, twin}}, contrast));
        assertThat(performance.proportionCorrect(ALL, 1)).isCloseTo(0.75, within(0.004));
        long[][] confusions = performance.confusions();
        assertThat((double) confusions[1][1] / (double) confusions[1][3]).isCloseTo(1, within(0.04));
        assertThat(confusions[0][0]).isEqualTo(Arrays.stream(confusions[0]).sum());
    }

    @Test
    void templatesThatBecomeTwinsWhenEqualisedTie() {
        TemplateSet set = TestTemplates.of(new double[][][] {{{1, 2, 0}, {3, 6, 0}, {0, 0, 7}}})
                .withEqualEnergy();
        assertThat(run(LearningTask.of(set).withContrast(1e9)).proportionCorrect(ALL, 1))
                .isCloseTo(2.0 / 3, within(0.004));
    }

    @ParameterizedTest
    @ValueSource(doubles = {100, 1e20, 1e100})
    void hugeContrastIsPerfect(double contrast) {
        Performance performance = run(TestTemplates.orthogonal(4, 4).withContrast(contrast));
        assertThat(performance.proportionCorrect(ALL, 1)).isEqualTo(1);
        assertThat(performance.weight("f2", 2, "f2").value()).isEqualTo(1);
    }

    @Test
    void priorsDecideBetweenFeaturesThatShareTemplates() {
        double[][] set = {{1, 0}, {0, 1}};
        Observer biased = Observer.ideal().withPriors(Map.of("f0", 0.4, "f1", 0.6));
        Performance performance =
                Simulation.of(task(new double[][][] {set, set}, 1e30), biased).run(1000);
        assertThat(performance.choiceRate(ALL, 4, "f1").value()).isEqualTo(1);
        assertThat(performance.weight("f0", 4, "f0").value()).isCloseTo(0.4, within(1e-4));
    }

    @Test
    void collinearTemplatesFollowTheirClosedForm() {
        Performance performance = run(task(new double[][][] {{{0, 0}, {3, 4}, {6, 8}, {9, 12}}}, 0.2));
        assertThat(performance.proportionCorrect(ALL, 1)).isCloseTo(1 - 1.5 * Normal.cdf(-0.5), within(0.003));
    }

    @Test
    void aFaintDifferenceSurvivesBesideAStrongOne() {
        Performance performance = run(task(new double[][][] {{{0, 0}, {0, 1}}, {{10_000, 0}, {10_000, 1}}}, 1));
        assertThat(performance.proportionCorrect("f1", 2)).isCloseTo(Normal.cdf(0.5), within(0.004));
    }

    @Test
    void longBlocksEndAtTheScoreOfAKnownFeature() {
        LearningTask task = TestTemplates.orthogonal(4, 4).withTrialsPerBlock(500);
        Performance performance = Simulation.of(task, Observer.ideal()).run(20_000);
        assertThat(performance.proportionCorrect(ALL, 500)).isCloseTo(0.55203, within(0.012));
        assertThat(performance.weight("f1", 500, "f1").value()).isEqualTo(1);
    }

    @Test
    void countsExactlyTheBlocksAskedFor() {
        Performance performance =
                Simulation.of(TestTemplates.orthogonal(3, 2), Observer.ideal()).run(1000);
        assertThat(performance.blocks("f2")).isEqualTo(334);
        assertThat(Arrays.stream(performance.confusions())
                        .flatMapToLong(Arrays::stream)
                        .sum())
                .isEqualTo(4 * 1002);
    }

    @Test
    void refusesWhatItCannotRun() {
        LearningTask task = TestTemplates.orthogonal(2, 2);
        assertThatThrownBy(() -> task.withContrast(Double.NaN)).isInstanceOf(InvalidInputException.class);
        assertThatThrownBy(() -> task.withNoiseSd(-1)).hasMessageContaining("from 0");
        assertThatThrownBy(() -> task.withTrialsPerBlock(10_001)).hasMessageContaining("10,000");
        assertThatThrownBy(() -> Simulation.of(task, Observer.ideal().withPriors(Map.of("f0", 1.0))))
                .hasMessageContaining("\"f1\" has no prior");
        assertThatThrownBy(() -> run(task).score("nose", 1)).hasMessageContaining("f0, f1");
    }
}
