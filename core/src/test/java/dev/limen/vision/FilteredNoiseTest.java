package dev.limen.vision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.limen.Workers;
import dev.limen.stats.Estimate;
import dev.limen.vision.stimuli.Stimuli;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.hipparchus.distribution.continuous.NormalDistribution;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.CholeskyDecomposition;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.RealVector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Filtered noise, masks and exemplars, against a covariance matrix that is written out pixel by pixel. */
class FilteredNoiseTest {
    private static final int WIDTH = 6;
    private static final int HEIGHT = 5;
    private static final int PIXELS = WIDTH * HEIGHT;
    private static final double SD = 3;
    private static final Region MASK = new Region(1, 1, 3, 2);
    private static final NoiseSpectrum NOTCHED = new NoiseSpectrum(2, 0, Double.POSITIVE_INFINITY, 1.5, 2.2, 0.02);

    /** The sum over frequencies of power times a cosine. */
    private static RealMatrix covariance() {
        double[] power = new double[PIXELS];
        double mean = 0;
        for (int k = 0; k < PIXELS; k++) {
            double f =
                    Math.hypot(Math.min(k % WIDTH, WIDTH - k % WIDTH), Math.min(k / WIDTH, HEIGHT - k / WIDTH) * 1.2);
            power[k] = f > 1.5 && f < 2.2 ? 0 : k == 0 ? 1 : 1 / (f * f);
            mean += power[k] / PIXELS;
        }
        RealMatrix matrix = MatrixUtils.createRealMatrix(PIXELS, PIXELS);
        for (int a = 0; a < PIXELS; a++) {
            for (int b = 0; b <= a; b++) {
                int dx = a % WIDTH - b % WIDTH;
                int dy = a / WIDTH - b / WIDTH;
                double sum = 0;
                for (int k = 0; k < PIXELS; k++) {
                    int down = k / WIDTH;
                    double turns = (double) (k % WIDTH * dx) / WIDTH + (double) (down * dy) / HEIGHT;
                    sum += (0.98 * power[k] / mean + 0.02) * Math.cos(2 * Math.PI * turns);
                }
                matrix.setEntry(a, b, SD * SD * sum / PIXELS);
                matrix.setEntry(b, a, matrix.getEntry(a, b));
            }
        }
        return matrix;
    }

    private static GreyImage random(long seed) {
        Random random = new Random(seed);
        return GreyImage.of(WIDTH, HEIGHT, (x, y) -> 100 + random.nextGaussian());
    }

    private static int[] visible(boolean masked) {
        return IntStream.range(0, PIXELS)
                .filter(n -> !masked || !MASK.contains(n % WIDTH, n / WIDTH))
                .toArray();
    }

    private static RealVector signal(GreyImage image, int[] pixels, double contrast) {
        return new ArrayRealVector(IntStream.of(pixels)
                .mapToDouble(n -> contrast * (image.level(n) - 100))
                .toArray());
    }

    private static RealMatrix covariance(int[] pixels, double internalSd) {
        return covariance()
                .getSubMatrix(pixels, pixels)
                .add(MatrixUtils.createRealIdentityMatrix(pixels.length).scalarMultiply(internalSd * internalSd));
    }

    private static LearningTask task(TemplateSet templates, boolean masked, double contrast) {
        return LearningTask.of(masked ? templates.withMask(MASK) : templates)
                .withNoiseSd(SD)
                .withContrast(contrast)
                .withSpectrum(NOTCHED);
    }

    @ParameterizedTest
    @CsvSource({"false, 0, 1", "true, 0, 1", "true, 1.5, 1", "false, 1.5, 2", "true, 0, 2"})
    void theIdealObserverPrewhitensTheVisiblePixels(boolean masked, double internalSd, int intervals) {
        int[] pixels = visible(masked);
        RealVector signal = signal(random(1), pixels, 0.25);
        double d = Math.sqrt(MatrixUtils.inverse(covariance(pixels, internalSd))
                .operate(signal)
                .dotProduct(signal));
        double expected = new NormalDistribution().cumulativeProbability(intervals == 1 ? d / 2 : d / Math.sqrt(2));
        List<GreyImage> images = List.of(random(1));
        LearningTask task = task(
                intervals == 1 ? TemplateSet.yesOrNo(images, 100, 0.5) : TemplateSet.forcedChoice(images, 100, 2),
                masked,
                0.25);
        Observer observer = Observer.ideal().withInternalNoiseSd(Map.of(TemplateSet.ALL, internalSd));
        Estimate lanes = Simulation.of(task, observer).run(200_000).score(TemplateSet.ALL, 1);
        Estimate counted = new ScalarEngine(task, observer)
                .scores(0.25, 10_000, 1, Workers.of(1))
                .get(0);
        assertThat(lanes.value()).isCloseTo(expected, within(3 * lanes.se()));
        assertThat(counted.value()).isCloseTo(expected, within(3 * counted.se()));
    }

    @ParameterizedTest
    @CsvSource({"false", "true"})
    void theNonPrewhiteningObserverMatchesThePlainTemplate(boolean masked) {
        int[] pixels = visible(masked);
        RealVector signal = signal(random(1), pixels, 1);
        double d = signal.dotProduct(signal)
                / Math.sqrt(covariance(pixels, 0).operate(signal).dotProduct(signal));
        LearningTask task = task(TemplateSet.yesOrNo(List.of(random(1)), 100, 0.5), masked, 1);
        Estimate score =
                Simulation.of(task, Observer.nonPrewhitening()).run(50_000).score(TemplateSet.ALL, 1);
        assertThat(score.value())
                .isCloseTo(new NormalDistribution().cumulativeProbability(d / 2), within(3 * score.se()));
    }

    /** Two features of two identities, which have one exemplar and three. Eqs. 2-4 of Peterson et al. 2009, literally. */
    @Test
    void exemplarsAreSummedAndTheFeatureIsLearned() {
        int[] identityOf = {0, 1, 1, 1};
        int[] pixels = visible(true);
        CholeskyDecomposition noise = new CholeskyDecomposition(covariance(pixels, 0));
        RealMatrix inverse = noise.getSolver().getInverse();
        List<RealVector> signals = IntStream.range(0, 8)
                .mapToObj(k -> signal(random(k), pixels, 0.4))
                .toList();
        Random random = new Random(5);
        int blocks = 8000;
        double[] scores = new double[3];
        for (int block = 0; block < blocks; block++) {
            double[] weights = {1, 1};
            for (int trial = 0; trial < scores.length; trial++) {
                int shown = random.nextBoolean() ? 0 : 1 + random.nextInt(3);
                RealVector white = new ArrayRealVector(pixels.length).map(zero -> random.nextGaussian());
                RealVector image =
                        signals.get(4 * (block % 2) + shown).add(noise.getL().operate(white));
                double[][] terms = new double[2][2];
                for (int k = 0; k < 8; k++) {
                    RealVector residual = image.subtract(signals.get(k));
                    terms[k / 4][identityOf[k % 4]] += weights[k / 4]
                            * Math.exp(-inverse.operate(residual).dotProduct(residual) / 2)
                            / (k % 4 == 0 ? 1 : 3);
                }
                int answer = terms[0][1] + terms[1][1] > terms[0][0] + terms[1][0] ? 1 : 0;
                scores[trial] += answer == identityOf[shown] ? 1.0 / blocks : 0;
                weights = new double[] {terms[0][identityOf[shown]], terms[1][identityOf[shown]]};
            }
        }
        TemplateSet templates = TemplateSet.ofExemplars(
                List.of("0", "4"),
                List.of("a", "b"),
                100,
                (feature, identity) -> IntStream.range(0, 4)
                        .filter(k -> identityOf[k] == (identity.equals("a") ? 0 : 1))
                        .mapToObj(k -> random(Integer.parseInt(feature) + k))
                        .toList());
        LearningTask task = task(templates, true, 0.4).withTrialsPerBlock(3);
        Performance lanes = Simulation.of(task, Observer.ideal()).run(100_000);
        List<Estimate> counted = new ScalarEngine(task, Observer.ideal()).scores(0.4, 30_000, 1, Workers.of(1));
        for (int trial = 0; trial < scores.length; trial++) {
            double own = lanes.proportionCorrect(TemplateSet.ALL, trial + 1);
            assertThat(own).isCloseTo(scores[trial], within(3 * Math.sqrt(own * (1 - own) / blocks)));
            assertThat(own)
                    .isCloseTo(
                            counted.get(trial).value(),
                            within(3.3 * counted.get(trial).se()));
        }
        assertThat(lanes.proportionCorrect(TemplateSet.ALL, 3))
                .isGreaterThan(lanes.proportionCorrect(TemplateSet.ALL, 1) + 0.01);
    }

    @Test
    void samplesHaveTheCovarianceAndIntervalsAreIndependent() {
        LearningTask task = task(TemplateSet.forcedChoice(List.of(random(1)), 100, 2), false, 0);
        int samples = 8000;
        double[] withFirst = new double[2 * PIXELS];
        for (int seed = 0; seed < samples; seed++) {
            GreyImage image = Stimuli.trial(task, TemplateSet.ALL, "1", seed);
            for (int n = 0; n < withFirst.length; n++) {
                withFirst[n] += (image.level(0) - 100.0) * (image.level(n) - 100.0) / samples;
            }
        }
        double[] expected = java.util.Arrays.copyOf(covariance().getRow(0), 2 * PIXELS);
        assertThat(expected[0]).isCloseTo(SD * SD, within(1e-9));
        assertThat(withFirst).containsExactly(expected, within(4 * SD * SD / Math.sqrt(samples)));
    }

    @Test
    void aSpectrumWithoutPowerSomewhereIsRefused() {
        LearningTask task = LearningTask.of(TemplateSet.yesOrNo(List.of(random(1)), 100, 0.5));
        assertThatThrownBy(() -> task.withSpectrum(new NoiseSpectrum(0, 1, 2, 0, 0, 0)))
                .hasMessageContaining("trivial")
                .hasMessageContaining("floor");
        assertThatThrownBy(() -> task.withSpectrum(new NoiseSpectrum(0, 0.2, 0.8, 0, 0, 0.1)))
                .hasMessageContaining("no frequency");
    }
}
