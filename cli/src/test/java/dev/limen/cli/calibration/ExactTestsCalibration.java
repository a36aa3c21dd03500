package dev.limen.cli.calibration;

import static dev.limen.vision.TemplateSet.ALL;

import dev.limen.vision.analysis.Sample;
import dev.limen.vision.analysis.Significance;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** The exact tests of visual {@code analyze}, which are conservative. */
class ExactTestsCalibration {
    private final SplittableRandom random = new SplittableRandom(1);

    private Sample sample(double seen) {
        return Sample.of(Viewer.TASK, Viewer.of(seen, 0.02).blocks(200, random), 1);
    }

    @Test
    void theExactTests() {
        List<Integer> sets = Collections.nCopies(2000, 0);
        try (Figures figures = new Figures()) {
            figures.share(
                    "Test `above_chance`, 200 guesses: false alarms",
                    sets,
                    n -> Significance.aboveChance(sample(0), ALL, 1).p().orElseThrow() <= 0.05,
                    2,
                    6.5);
            figures.share(
                    "Test `above_chance`, 200 trials near 40% correct: found",
                    sets.subList(0, 500),
                    n -> Significance.aboveChance(sample(0.9), ALL, 1).p().orElseThrow() <= 0.05,
                    80,
                    100);
            figures.share(
                    "Test `mask`, 200 blocks under each: false alarms",
                    sets,
                    n -> Significance.between(sample(1.7), sample(1.7), "a", 1)
                                    .p()
                                    .orElseThrow()
                            <= 0.05,
                    2,
                    6.5);
            figures.share(
                    "Test `mask`, a mask that leaves a third of the signal: found",
                    sets.subList(0, 500),
                    n -> Significance.between(sample(1.7), sample(1.7 / 3), "a", 1)
                                    .p()
                                    .orElseThrow()
                            <= 0.05,
                    80,
                    100);
        }
    }
}
