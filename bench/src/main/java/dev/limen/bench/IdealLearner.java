package dev.limen.bench;

import dev.limen.Workers;
import dev.limen.stats.Estimate;
import dev.limen.vision.GreyImage;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Observer;
import dev.limen.vision.Performance;
import dev.limen.vision.Simulation;
import dev.limen.vision.TemplateSet;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Times the ideal learner through the public API, on orthogonal templates at d' = 2. Takes the features, identities,
 * trials and threads. Prints the trials a second, the last trial's score, and how many independent trials one of ours
 * is worth.
 */
public final class IdealLearner {
    private static final int RUNS = 7;

    private IdealLearner() {}

    public static void main(String[] args) {
        int[] shape = Arrays.stream(args).mapToInt(Integer::parseInt).toArray();
        TemplateSet templates = TemplateSet.of(
                names(shape[0]),
                names(shape[1]),
                0,
                (j, i) -> GreyImage.of(
                        shape[1], shape[0], (x, y) -> x == Integer.parseInt(i) && y == Integer.parseInt(j) ? 2 : 0));
        LearningTask task = LearningTask.of(templates).withNoiseSd(1).withTrialsPerBlock(shape[2]);
        Simulation simulation = Simulation.of(task, Observer.ideal()).withWorkers(Workers.of(shape[3]));

        // Doubling up to runs of half a second also warms the JIT.
        long blocks = 1024;
        for (int slow = 0; slow < 4; ) {
            if (seconds(simulation, blocks) < 0.5) {
                blocks *= 2;
            } else {
                slow++;
            }
        }
        double[] seconds = new double[RUNS];
        for (int run = 0; run < RUNS; run++) {
            seconds[run] = seconds(simulation, blocks);
        }
        Arrays.sort(seconds);

        Performance performance = simulation.run(blocks);
        double binomial = 0;
        double variance = 0;
        for (int trial = 1; trial <= shape[2]; trial++) {
            Estimate score = performance.score(TemplateSet.ALL, trial);
            binomial += score.value() * (1 - score.value()) / (double) blocks;
            variance += score.se() * score.se();
        }
        System.out.println((double) blocks * shape[2] / seconds[RUNS / 2] + " "
                + performance.proportionCorrect(TemplateSet.ALL, shape[2]) + " " + binomial / variance);
    }

    private static double seconds(Simulation simulation, long blocks) {
        long start = System.nanoTime();
        simulation.run(blocks);
        return (System.nanoTime() - start) / 1e9;
    }

    private static List<String> names(int count) {
        return IntStream.range(0, count).mapToObj(Integer::toString).toList();
    }
}
