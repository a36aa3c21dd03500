package dev.limen.vision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.limen.Workers;
import dev.limen.stats.Estimate;
import dev.limen.vision.stimuli.Patterns;
import java.util.List;
import java.util.Optional;
import org.hipparchus.distribution.continuous.NormalDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FoveaTest {
    private static final int WIDTH = 20;
    private static final int HEIGHT = 18;
    private static final double DEGREES = 0.2;
    private static final Fovea FREE = new Fovea(DEGREES, Optional.empty(), new Fovea.Falloff(0.2, 0.05, 0.1, 3), 8);

    private static GreyImage gabor(double x, double y, double orientation) {
        return new Patterns(WIDTH, HEIGHT, 128)
                .cosine(new Patterns.Window(x, y, 2, Double.POSITIVE_INFINITY), 0.2, orientation, 30);
    }

    /** With one signal, d' is A'A over the root of the two noises. Each pixel gets its own exact filter here. */
    @ParameterizedTest
    @CsvSource({"10, 9", "3.5, 15", "12, 1", "18, 8"})
    void agreesWithTheLiteralFilters(double x, double y) {
        GreyImage signal = gabor(2, 1, 20);
        int pixels = WIDTH * HEIGHT;
        double[] real = new double[pixels];
        double[] imaginary = new double[pixels];
        for (int k = 0; k < pixels; k++) {
            for (int n = 0; n < pixels; n++) {
                real[k] += 0.15 * (signal.level(n) - 128) * Math.cos(angle(k, n)) / pixels;
                imaginary[k] += 0.15 * (signal.level(n) - 128) * Math.sin(angle(k, n)) / pixels;
            }
        }
        double mean = 0;
        double external = 0;
        for (int n = 0; n < pixels; n++) {
            int row = n / WIDTH;
            double r = Math.hypot(n % WIDTH - x, row - y);
            double fromUp = r == 0 ? 0 : Math.toDegrees(Math.acos((y - row) / r));
            double d = fromUp < 90 ? 0.2 - 0.15 * fromUp / 90 : 0.05 * fromUp / 90;
            double once = 0;
            double twice = 0;
            for (int k = 0; k < pixels; k++) {
                double f = Math.hypot(
                                Math.min(k % WIDTH, WIDTH - k % WIDTH) / (double) WIDTH,
                                Math.min(k / WIDTH, HEIGHT - k / WIDTH) / (double) HEIGHT)
                        / DEGREES;
                double gain = 0.625 * Math.pow(f, 1.2) * Math.exp(-(0.3 + d * Math.pow(r * DEGREES, 3)) * f);
                double part = real[k] * Math.cos(angle(k, n)) + imaginary[k] * Math.sin(angle(k, n));
                once += gain * part;
                twice += gain * gain * part;
            }
            mean += once * once;
            external += twice * twice;
        }
        double dPrime = mean / Math.sqrt(20 * 20 * external + 8 * 8 * mean);
        LearningTask task =
                LearningTask.of(TemplateSet.yesOrNo(List.of(signal), 128, 0.5)).withContrast(0.15);
        assertThat(scores(task, FREE.at(new Fovea.Gaze(x, y))).proportionCorrect(TemplateSet.ALL, 1))
                .isCloseTo(new NormalDistribution().cumulativeProbability(dPrime / 2), within(0.003));
    }

    private static double angle(int frequency, int pixel) {
        int down = frequency / WIDTH * (pixel / WIDTH);
        return 2 * Math.PI * (frequency % WIDTH * (pixel % WIDTH) / (double) WIDTH + down / (double) HEIGHT);
    }

    private static Performance scores(LearningTask task, Fovea fovea) {
        return Simulation.of(task, Observer.ideal().withSight(fovea)).run(100_000);
    }

    private static LearningTask twoPlaces() {
        TemplateSet templates = TemplateSet.of(
                List.of("top", "bottom"),
                List.of("-40", "40"),
                128,
                (feature, identity) -> gabor(0, feature.equals("top") ? 5 : -5, Double.parseDouble(identity)));
        return LearningTask.of(templates).withContrast(0.15).withTrialsPerBlock(5);
    }

    @Test
    void aFreeGazeMovesToTheFeatureThatItHasLearned() {
        LearningTask task = twoPlaces();
        var chosen = FREE.fixations(task, Workers.of(1));
        assertThat(chosen.get("top").y()).isBetween(2.0, 6.0);
        assertThat(chosen.get("bottom").y()).isBetween(12.0, 16.0);
        Performance free = scores(task, FREE);
        Performance fixed = scores(task, FREE.at(chosen.get(TemplateSet.ALL)));
        assertThat(free.proportionCorrect(TemplateSet.ALL, 1))
                .isCloseTo(fixed.proportionCorrect(TemplateSet.ALL, 1), within(0.005));
        assertThat(fixed.proportionCorrect(TemplateSet.ALL, 5))
                .isGreaterThan(fixed.proportionCorrect(TemplateSet.ALL, 1) + 0.01);
        assertThat(free.proportionCorrect(TemplateSet.ALL, 5))
                .isGreaterThan(fixed.proportionCorrect(TemplateSet.ALL, 5) + 0.01);
        assertThat(scores(task, FREE.at(chosen.get("bottom"))).proportionCorrect("top", 5))
                .isLessThan(fixed.proportionCorrect("top", 5) - 0.03);
    }

    @ParameterizedTest
    @CsvSource({"0, 20", "2, 20", "0, 0"})
    void bothEnginesAgreeUnderAMask(double exponent, double noiseSd) {
        LearningTask task = twoPlaces()
                .withTemplates(twoPlaces().templates().withMask(new Region(0, 0, 9, 5)))
                .withSpectrum(NoiseSpectrum.powerLaw(exponent))
                .withNoiseSd(noiseSd)
                .withContrast(0.08);
        Estimate counted = new ScalarEngine(task, Observer.ideal().withSight(FREE))
                .scores(task.contrast(), 8000, 1, Workers.of(1))
                .get(4);
        assertThat(counted.value())
                .isCloseTo(scores(task, FREE).proportionCorrect(TemplateSet.ALL, 5), within(3 * counted.se()));
    }

    @Test
    void refusesTooManyPixels() {
        GreyImage large = GreyImage.of(2100, 2000, (x, y) -> 0);
        assertThatThrownBy(() -> Fovea.checkSize(TemplateSet.yesOrNo(List.of(large), 128, 0.5)))
                .hasMessageContaining("8,000,000");
    }
}
