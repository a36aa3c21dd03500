package dev.limen.vision;

import static dev.limen.vision.TemplateSet.ALL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.stats.Estimate;
import dev.limen.stats.internal.Normal;
import dev.limen.vision.BayesianObserver.Updating;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The open types, against closed forms and against the vector engine. */
class ScalarEngineTest {
    private static final LearningTask TASK = LearningTask.of(
                    TestTemplates.of(TestTemplates.randomPixels(new SplittableRandom(3), 2, 3, 6)))
            .withNoiseSd(10)
            .withTrialsPerBlock(3);

    /** Says 1 if a filter's output passes a share of the contrast. It draws pixels unless the filter is a channel. */
    private record Matcher(List<Float> weights, double criterion, boolean asChannel) implements Observer {
        @Override
        public Strategy prepare(VisualTask task) {
            float[] filter = {weights.get(0), weights.get(1)};
            return new Strategy() {
                @Override
                public List<float[]> channels() {
                    return asChannel ? List.of(filter, filter) : List.of();
                }

                @Override
                public Responder start(int context, SplittableRandom random) {
                    return (seen, contrast) ->
                            (asChannel ? seen[1] : filter[0] * seen[0] + filter[1] * seen[1]) > criterion * contrast
                                    ? 1
                                    : 0;
                }
            };
        }
    }

    /** White noise of SD 1 in two pixels, and noise of SD 1 that they share. */
    private record SharedNoise() implements NoiseField {
        @Override
        public void addTo(float[] levels, int width, long seed) {
            SplittableRandom random = new SplittableRandom(seed);
            double common = random.nextGaussian();
            levels[0] += (float) (common + random.nextGaussian());
            levels[1] += (float) (common + random.nextGaussian());
        }

        @Override
        public double[] covarianceTimes(float[] image, int width) {
            return new double[] {2 * image[0] + image[1], image[0] + 2 * image[1]};
        }
    }

    /** Yes or no: a blank, or the signal (2, 1). */
    private record Detection(NoiseField noise, int trialsPerBlock, boolean contextKnown) implements VisualTask {
        @Override
        public Hypotheses hypotheses() {
            return new Hypotheses(1, 2, 2, k -> new float[] {2 * k, k});
        }
    }

    private static void assertNear(Estimate found, double expected, double se) {
        assertThat(found.value()).isCloseTo(expected, within(4 * Math.hypot(found.se(), se) + 1e-9));
    }

    private static Estimate detect(NoiseField noise, Observer observer) {
        return new ScalarEngine(new Detection(noise, 1, false), observer)
                .scores(1.5, 30_000, 1, Workers.of(1))
                .get(0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aTemplateInCorrelatedNoiseHasItsClosedForm(boolean asChannel) {
        // d' = c w.s / sqrt(w'Kw), with K = [2 1; 1 2].
        Estimate plain = detect(new SharedNoise(), new Matcher(List.of(2f, 1f), 2.5, asChannel));
        assertNear(plain, Normal.cdf(1.5 * 5 / Math.sqrt(14) / 2), 0);
        assertThat(plain.se()).isCloseTo(Math.sqrt(plain.value() * (1 - plain.value()) / 30_000), within(1e-6));
        assertNear(
                detect(new SharedNoise(), new Matcher(List.of(1f, 1f), 1.5, asChannel)),
                Normal.cdf(1.5 * 3 / Math.sqrt(6) / 2),
                0);
    }

    @Test
    void aMismatchedTemplateIsScoredByItsAnswers() {
        LearningTask task = TestTemplates.orthogonal(1, 2).withContrast(2);
        // The filter (-1, 3) gives means of -c and 3c, and an SD of the root of 10.
        Simulation simulation = Simulation.of(task, new Matcher(List.of(-1f, 3f), 1, true));
        Performance run = simulation.run(30_000);
        assertNear(run.score(ALL, 1), Normal.cdf(2 * 2 / Math.sqrt(10)), 0);
        assertThat(run.confusions()[0][0] + run.confusions()[1][1])
                .isEqualTo(Math.round(run.proportionCorrect(ALL, 1) * run.blocks(ALL)));
        assertThat(simulation.withWorkers(Workers.of(3)).run(30_000).confusions())
                .isEqualTo(run.confusions());
        assertNear(
                simulation.curve(30_000).threshold(ALL, 1, 0.8).orElseThrow().contrast(),
                Normal.quantile(0.8) * Math.sqrt(10) / 2,
                0);
        assertThatThrownBy(() -> run.weight(ALL, 1, "f0")).hasMessageContaining("only a Bayesian observer");
    }

    @Test
    void theIdealObserverDoesAnotherTaskButOnlyInWhiteNoise() {
        assertNear(detect(NoiseField.white(2), Observer.ideal()), Normal.cdf(1.5 * Math.sqrt(5) / 2 / 2), 0);
        assertThatThrownBy(() -> detect(new SharedNoise(), Observer.ideal().withInternalNoiseSd(Map.of("0", 1.0))))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("only white noise");
    }

    static Stream<BayesianObserver> bayesians() {
        BayesianObserver ideal = Observer.ideal();
        return Stream.of(
                ideal,
                ideal.withPriors(Map.of("f0", 9.0, "f1", 1.0)).withUpdating(Updating.NEVER),
                ideal.withInternalNoiseSd(Map.of("f0", 15.0, "f1", 0.0)).withUpdating(Updating.AFTER_CORRECT),
                ideal.withOneRegionPerTrial(Map.of("f0", new Region(0, 0, 3, 1), "f1", new Region(3, 0, 3, 1))));
    }

    @ParameterizedTest
    @MethodSource("bayesians")
    void theTwoEnginesAgree(BayesianObserver observer) {
        Performance vector = Simulation.of(TASK, observer).run(100_000);
        ScalarEngine engine = new ScalarEngine(TASK, observer);
        Performance scalar = new Performance(TASK, observer, engine.run(TASK.contrast(), 10_000, 1, Workers.of(1)));
        for (String feature : TASK.templates().features()) {
            for (int trial = 1; trial <= 3; trial++) {
                Estimate score = vector.score(feature, trial);
                assertNear(scalar.score(feature, trial), score.value(), score.se());
                Estimate chosen = vector.choiceRate(feature, trial, "f0");
                assertNear(scalar.choiceRate(feature, trial, "f0"), chosen.value(), chosen.se());
            }
        }
    }

    @Test
    void theCheckPassesTheIdealObserverAndFindsEachMistake() {
        LearningTask task = TestTemplates.orthogonal(4, 2);
        ObserverCheck.check(Observer.ideal(), task);
        AtomicInteger calls = new AtomicInteger();
        Observer restless = any -> (context, random) -> (seen, contrast) -> calls.incrementAndGet() % 7;
        assertThatThrownBy(() -> ObserverCheck.check(restless, task)).hasMessageContaining("not deterministic");
        Observer told = any -> Observer.ideal().prepare(task.withFeatureKnown(true));
        assertThatThrownBy(() -> ObserverCheck.check(told, task)).hasMessageContaining("beats the ideal observer");
        assertThatThrownBy(() -> ObserverCheck.check(any -> (context, random) -> (seen, contrast) -> 8, task))
                .hasMessageContaining("from 0 to 7");
        Observer noisy = new Observer() {
            @Override
            public Strategy prepare(VisualTask shown) {
                return Observer.ideal().withInternalNoiseSd(Map.of("f0", 1.0)).prepare(shown);
            }

            @Override
            public boolean isScaleInvariant() {
                return true;
            }
        };
        assertThatThrownBy(() -> ObserverCheck.check(noisy, TestTemplates.orthogonal(1, 2)))
                .hasMessageContaining("isScaleInvariant");
    }
}
