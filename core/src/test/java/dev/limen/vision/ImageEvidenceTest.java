package dev.limen.vision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.limen.vision.engine.ImageEvidence;
import dev.limen.vision.engine.ShownTrial;
import dev.limen.vision.stimuli.Screen;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ImageEvidenceTest {
    @Test
    void itIsEquationThreeEvenForTemplatesThatAreNearlyAlike() {
        double[][][] pixels = TestTemplates.randomPixels(new SplittableRandom(1), 2, 3, 5000);
        for (double[][] set : pixels) {
            for (double[] template : set) {
                for (int p = 0; p < template.length; p++) {
                    template[p] = 200 + (p % 3 == 0 ? 0 : template[p] / 8);
                }
            }
        }
        LearningTask task = LearningTask.of(TestTemplates.of(pixels).withMask(new Region(0, 0, 100, 1)))
                .withContrast(0.7);
        Monitor linear = Monitor.of(code -> code);
        byte[] codes = new Screen(linear).codes(task, 5, 4);
        double[] bits = IntStream.range(0, 6)
                .mapToDouble(k -> IntStream.range(100, 5000)
                                .mapToDouble(p -> {
                                    double signal = 0.7 * pixels[k / 3][k % 3][p];
                                    return signal * (codes[p] & 0xff) - signal * signal / 2;
                                })
                                .sum()
                        / (20 * 20)
                        / StrictMath.log(2))
                .toArray();
        double[] evidence = new ImageEvidence(task)
                .of(List.of(new ShownTrial(task, 0, new byte[5000], linear), new ShownTrial(task, 5, codes, linear)))
                .get(1);
        for (int k = 0; k < bits.length; k++) {
            assertThat(evidence[k]).isCloseTo(bits[k] - bits[0], within(1e-4));
        }
    }
}
