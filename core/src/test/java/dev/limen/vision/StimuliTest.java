package dev.limen.vision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.limen.vision.stimuli.Composite;
import dev.limen.vision.stimuli.Stimuli;
import java.util.List;
import org.hipparchus.stat.descriptive.StreamingStatistics;
import org.junit.jupiter.api.Test;

class StimuliTest {
    private static final TemplateSet FLAT = TemplateSet.of(
            List.of("all"),
            List.of("a", "b"),
            127.5,
            (j, i) -> GreyImage.of(200, 200, (x, y) -> i.equals("a") ? 255 : 0));

    @Test
    void aTrialIsTheSignalPlusNoiseOfTheStatedSd() {
        GreyImage trial = Stimuli.trial(LearningTask.of(FLAT).withContrast(0.2).withNoiseSd(15), "all", "a", 1);
        StreamingStatistics levels = new StreamingStatistics();
        for (float level : trial.levels()) {
            levels.addValue(level);
        }
        assertThat(levels.getMean()).isCloseTo(153, within(0.3));
        assertThat(levels.getStandardDeviation()).isCloseTo(15, within(0.2));
    }

    @Test
    void equalisingGivesEveryTemplateTheMeanEnergy() {
        TemplateSet set = TestTemplates.of(new double[][][] {{{3, 4}, {0, 15}}}).withEqualEnergy();
        assertThat(set.signals())
                .allSatisfy(signal -> assertThat(signal.energy()).isCloseTo(125, within(1e-9)));
        assertThatThrownBy(() -> TestTemplates.of(new double[][][] {{{0}, {1}}}).withEqualEnergy())
                .hasMessageContaining("i0 is blank");
    }

    @Test
    void removingMeansLeavesOnlyThePattern() {
        assertThat(TestTemplates.of(new double[][][] {{{10, 12}, {50, 56}}})
                        .withMeansRemoved()
                        .meanEnergy())
                .isEqualTo(10);
    }

    @Test
    void aMaskIsBlackAndHidesItsInformation() {
        TemplateSet masked = FLAT.withMask(new Region(10, 20, 5, 5));
        assertThat(masked.image("all", "a", 0.1).level(14, 24)).isZero();
        assertThat(Stimuli.information(masked, "all").level(14, 24)).isZero();
        assertThat(Stimuli.information(masked, "all").level(15, 24)).isEqualTo(127.5 * 127.5);
    }

    @Test
    void contrastEnergyFollowsEquation5() {
        // Every pixel has a Weber contrast of 0.1 in size; the image covers 4 x 4 degrees for 2 s.
        Display display = new Display(0.02, 2, 0, 50);
        assertThat(display.contrastEnergy(LearningTask.of(FLAT).withContrast(0.1)))
                .isCloseTo(0.01 * 16 * 2, within(1e-12));
        assertThat(Display.pixelDegrees(10, 57.29)).isCloseTo(1, withinPercentage(0.01));
    }

    @Test
    void aCompositeChangesOnlyItsRegionAndFadesAtTheEdge() {
        GreyImage base = Composite.mean(List.of(FLAT.image("all", "a", 1), FLAT.image("all", "b", 1)));
        GreyImage blend = Composite.blend(base, FLAT.image("all", "a", 1), new Region(50, 50, 40, 40), 9);
        assertThat(blend.level(49, 70)).isEqualTo(127.5);
        assertThat(blend.level(54, 70)).isCloseTo(191.25, within(1e-4));
        assertThat(blend.level(70, 70)).isEqualTo(255);
    }
}
