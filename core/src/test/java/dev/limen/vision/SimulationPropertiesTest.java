package dev.limen.vision;

import static dev.limen.vision.TemplateSet.ALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.limen.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.RepetitionInfo;

/** What must change nothing, on random sets of random shapes. Each repetition's number is its seed. */
class SimulationPropertiesTest {
    private static final int REPETITIONS = 12;
    private static final int BLOCKS = 30_001;

    private SplittableRandom random;
    private double[][][] pixels;
    private LearningTask task;

    @BeforeEach
    void drawTask(RepetitionInfo repetition) {
        random = new SplittableRandom(repetition.getCurrentRepetition());
        pixels = TestTemplates.randomPixels(random, random.nextInt(1, 6), random.nextInt(2, 7), random.nextInt(2, 30));
        task = LearningTask.of(TestTemplates.of(pixels))
                .withContrast(random.nextDouble(0.5, 2))
                .withTrialsPerBlock(3);
    }

    private static long[][] outcome(LearningTask task) {
        return Simulation.of(task, Observer.ideal()).run(BLOCKS).confusions();
    }

    @RepeatedTest(REPETITIONS)
    void aCommonImage() {
        int[] common = random.ints(pixels[0][0].length, 0, 1_000_000).toArray();
        Arrays.stream(pixels).flatMap(Arrays::stream).forEach(row -> Arrays.setAll(row, p -> row[p] + common[p]));
        assertThat(outcome(task.withTemplates(TestTemplates.of(pixels)))).isDeepEqualTo(outcome(task));
    }

    @RepeatedTest(REPETITIONS)
    void scalingContrastAndNoiseTogether() {
        double factor = Math.exp(random.nextDouble(-20, 20));
        LearningTask scaled = task.withContrast(factor * task.contrast()).withNoiseSd(factor * task.noiseSd());
        assertThat(outcome(scaled)).isDeepEqualTo(outcome(task));
    }

    /** With a feature ruled out, internal noise and limited updating. The two share their trials, so they differ little. */
    @RepeatedTest(REPETITIONS)
    void scoringByCountsInPlaceOfChances() {
        Map<String, Double> priors = new HashMap<>();
        Map<String, Double> noises = new HashMap<>();
        for (String feature : task.templates().features()) {
            priors.put(feature, priors.size() == 1 ? 0 : random.nextDouble(0.1, 1));
            noises.put(feature, random.nextDouble(0, 20));
        }
        BayesianObserver limited = new BayesianObserver(
                priors, noises, List.of(BayesianObserver.Updating.values()).get(random.nextInt(3)), Map.of());
        Performance performance = Simulation.of(task, limited).run(BLOCKS);
        long[][] counts = performance.confusions();
        int identities = task.templates().identities().size();
        double right = 0;
        for (int shown = 0; shown < counts.length; shown++) {
            for (int answer = shown % identities; answer < counts.length; answer += identities) {
                right += (double) counts[shown][answer];
            }
        }
        double scores = 0;
        for (int trial = 1; trial <= 3; trial++) {
            scores += performance.proportionCorrect(ALL, trial);
        }
        // Four standard errors of a count, at its widest.
        assertThat(right / (double) performance.blocks(ALL) / 3).isCloseTo(scores / 3, within(0.007));
    }

    @RepeatedTest(REPETITIONS)
    void renamingFeatures() {
        TemplateSet old = task.templates();
        TemplateSet renamed = TemplateSet.of(
                TestTemplates.names("new f", pixels.length),
                old.identities(),
                0,
                (j, i) -> old.image(j.substring(4), i, 1));
        assertThat(outcome(task.withTemplates(renamed))).isDeepEqualTo(outcome(task));
    }

    @RepeatedTest(REPETITIONS)
    void reorderingFeaturesBeyondSamplingError() {
        TemplateSet old = task.templates();
        List<String> reversed = new ArrayList<>(old.features());
        reversed.sort((a, b) -> b.compareTo(a));
        TemplateSet reordered = TemplateSet.of(reversed, old.identities(), 0, (j, i) -> old.image(j, i, 1));
        Performance before = Simulation.of(task, Observer.ideal()).run(BLOCKS);
        Performance after =
                Simulation.of(task.withTemplates(reordered), Observer.ideal()).run(BLOCKS);
        assertThat(after.proportionCorrect("f0", 3))
                .isCloseTo(
                        before.proportionCorrect("f0", 3),
                        within(6 * before.score("f0", 3).se()));
    }

    @RepeatedTest(REPETITIONS)
    void theNumberOfThreads() {
        Simulation simulation = Simulation.of(task, Observer.ideal());
        Performance one = simulation.withWorkers(Workers.of(1)).run(BLOCKS);
        Performance many = simulation.withWorkers(Workers.of(5)).run(BLOCKS);
        assertThat(many.confusions()).isDeepEqualTo(one.confusions());
        assertThat(many.weight(ALL, 3, "f0")).isEqualTo(one.weight(ALL, 3, "f0"));
    }
}
