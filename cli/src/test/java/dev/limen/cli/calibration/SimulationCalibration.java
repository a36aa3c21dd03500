package dev.limen.cli.calibration;

import static dev.limen.vision.TemplateSet.ALL;

import dev.limen.Workers;
import dev.limen.stats.Estimate;
import dev.limen.vision.Observer;
import dev.limen.vision.Performance;
import dev.limen.vision.Simulation;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The standard errors of visual {@code simulate} and {@code threshold}, against a far longer plain simulation. */
class SimulationCalibration {
    private static final double CONTRAST = 1.7;
    private static final int BLOCKS = 3000;

    private static boolean covers(Estimate estimate, double truth) {
        return Math.abs(estimate.value() - truth) <= 1.96 * estimate.se();
    }

    @Test
    void twoStandardErrorsCoverTheTruth() {
        SplittableRandom random = new SplittableRandom(3);
        Viewer viewer = Viewer.of(CONTRAST, 0);
        double[] scores = viewer.scores(1_500_000, random);
        double chosen = IntStream.range(0, 300_000)
                .map(n -> viewer.block(0, random)
                                .trials()
                                .get(1)
                                .responseFeature()
                                .orElseThrow()
                                .equals("a")
                        ? 1
                        : 0)
                .average()
                .orElseThrow();
        List<Simulation> seeds = IntStream.range(0, 1000)
                .mapToObj(seed ->
                        new Simulation(Viewer.TASK.withContrast(CONTRAST), Observer.ideal(), seed, Workers.of(1)))
                .toList();
        List<Performance> runs =
                seeds.stream().map(simulation -> simulation.run(BLOCKS)).toList();
        String of = " ± 1.96 `se`, 3,000 blocks: covered";
        try (Figures figures = new Figures()) {
            figures.share("Simulated score on trial 1" + of, runs, run -> covers(run.score(ALL, 1), scores[0]), 92, 98);
            figures.share("Simulated score on trial 4" + of, runs, run -> covers(run.score(ALL, 4), scores[3]), 92, 98);
            figures.share(
                    "Simulated choice of a feature" + of,
                    runs,
                    run -> covers(run.choiceRate("a", 2, "a"), chosen),
                    92,
                    98);
            // A posterior probability's mean is the prior.
            figures.share("Simulated weight" + of, runs, run -> covers(run.weight(ALL, 3, "a"), 1.0 / 3), 92, 98);
            figures.share(
                    "Simulated threshold" + of,
                    seeds,
                    simulation -> covers(
                            simulation
                                    .curve(BLOCKS)
                                    .threshold(ALL, 4, scores[3])
                                    .orElseThrow()
                                    .contrast(),
                            CONTRAST),
                    92,
                    98);
        }
    }
}
