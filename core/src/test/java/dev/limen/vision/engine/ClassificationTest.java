package dev.limen.vision.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.limen.Workers;
import dev.limen.vision.GreyImage;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Monitor;
import dev.limen.vision.NoiseSpectrum;
import dev.limen.vision.Region;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.stimuli.Screen;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ClassificationTest {
    private static final Monitor LINEAR = Monitor.of(code -> code);
    private static final int RUNS = 400;

    static Stream<LearningTask> tasks() {
        List<GreyImage> bar = List.of(GreyImage.of(7, 7, (x, y) -> x < 2 ? 140 : 128));
        TemplateSet yesOrNo = TemplateSet.yesOrNo(bar, 128, 0.3);
        return Stream.of(
                LearningTask.of(yesOrNo),
                LearningTask.of(yesOrNo).withSpectrum(NoiseSpectrum.powerLaw(2)),
                LearningTask.of(yesOrNo.withPixelSize(2).withMask(new Region(0, 0, 3, 1))),
                LearningTask.of(TemplateSet.forcedChoice(bar, 128, 3)));
    }

    /** Two sessions, each in its own noise, with two passes on which the guess is mostly the same. */
    @ParameterizedTest
    @MethodSource("tasks")
    void aGuessersPixelsAndMatchAreStandardNormal(LearningTask task) {
        SplittableRandom random = new SplittableRandom(1);
        Classification sums = new Classification(task, 1, Workers.of(1));
        int responses = task.hypotheses().responses();
        double matches = 0;
        double[] squares = new double[49];
        for (int run = 0; run < RUNS; run++) {
            for (double sd : new double[] {8, 20}) {
                LearningTask own = task.withNoiseSd(sd);
                for (int n = 0; n < 12; n++) {
                    long seed = random.nextLong();
                    int shown = task.hypotheses().draw(0, random.nextDouble());
                    ShownTrial trial = new ShownTrial(own, shown, new Screen(LINEAR).codes(own, shown, seed), LINEAR);
                    int guess = random.nextInt(responses);
                    sums.add(trial, seed, guess);
                    sums.add(trial, seed, n % 3 == 0 ? random.nextInt(responses) : guess);
                }
                sums.endStratum(sd);
                sums.endSession();
            }
            ClassificationTemplates.Scored scored = sums.image(true, 0, 0).orElseThrow();
            matches += scored.z() * scored.z() / RUNS;
            IntStream.range(0, 49)
                    .forEach(p -> squares[p] +=
                            scored.image().level(p) * scored.image().level(p) / RUNS);
            sums.clear();
        }
        // The mean of 400 squares has an SD of 0.07.
        assertThat(matches).isCloseTo(1, within(0.21));
        for (int p = 0; p < 49; p++) {
            assertThat(squares[p]).isCloseTo(task.templates().isMasked(p % 7, p / 7) ? 0 : 1, within(0.28));
        }
    }
}
