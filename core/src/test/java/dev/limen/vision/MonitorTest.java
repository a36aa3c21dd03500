package dev.limen.vision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.limen.vision.stimuli.Clipping;
import dev.limen.vision.stimuli.Stimuli;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MonitorTest {
    @Test
    void eachLevelGetsTheCodeThatIsNearestInLuminance() {
        Monitor monitor = Monitor.of(code -> 0.3 + 80 * Math.pow(code / 255, 2.2));
        assertThat(monitor.code(127.5)).isEqualTo((int) Math.rint(255 * Math.pow(0.5, 1 / 2.2)));
        assertThat(monitor.code(-40)).isZero();
        assertThat(monitor.code(400)).isEqualTo(255);
        for (int tenths = 0; tenths <= 2550; tenths++) {
            double level = tenths / 10.0;
            double least = IntStream.range(0, 256)
                    .mapToDouble(code -> Math.abs(255 * Math.pow(code / 255.0, 2.2) - level))
                    .min()
                    .orElseThrow();
            assertThat(Math.abs(monitor.level(monitor.code(level)) - level)).isCloseTo(least, within(1.0 / 32));
        }
    }

    @Test
    void theExpectedClippingIsThatOfRealTrials() {
        TemplateSet templates = TemplateSet.of(
                List.of("all"),
                List.of("dim", "bright"),
                128,
                (feature, identity) ->
                        GreyImage.of(500, 500, (x, y) -> 128 + x / (identity.equals("dim") ? 9.0 : 4.0)));
        Clipping clipping = new Clipping(templates);
        LearningTask task = LearningTask.of(templates).withContrast(0.9);
        assertThat(Stimuli.trial(task, "all", "bright", 1).clippedShare())
                .isCloseTo(clipping.share(0.9, 20), withinPercentage(4));
        assertThat(clipping.share(clipping.largestContrast(1, 20).orElseThrow(), 20))
                .isCloseTo(Clipping.LIMIT, withinPercentage(0.01));
        // A blank clips 0.1% at 128 / 3.29.
        assertThat(clipping.largestNoise(0, 100).orElseThrow()).isCloseTo(38.9, within(0.05));
        assertThat(clipping.largestContrast(1, 60)).isEmpty();
    }
}
