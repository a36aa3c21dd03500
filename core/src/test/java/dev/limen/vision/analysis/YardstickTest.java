package dev.limen.vision.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.limen.stats.internal.Normal;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Observer;
import dev.limen.vision.Simulation;
import dev.limen.vision.TestTemplates;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class YardstickTest {
    @ParameterizedTest
    @ValueSource(doubles = {0, 2})
    void internalNoiseKeepsItsSizeInASampleWithOtherNoise(double internalSd) {
        LearningTask task = TestTemplates.orthogonal(1, 2);
        Simulation model = Simulation.of(task, Observer.ideal().withInternalNoiseSd(Map.of("f0", internalSd)));
        LearningTask shown = task.withNoiseSd(3);
        Sample sample = Sample.of(shown, model.withTask(shown).participant(1, 20), 1);
        assertThat(new CurveLookup(model.curve(50_000), 0, sample).scoreAt(0, 1).applyAsDouble(4))
                .isCloseTo(Normal.cdf(4 / Math.hypot(3, internalSd) / Math.sqrt(2)), within(0.005));
    }
}
