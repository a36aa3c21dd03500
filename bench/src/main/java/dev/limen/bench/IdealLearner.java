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
 * is worth. Given only a number of signals and the threads, it times detection as the NumPy program does.
 */
public final class IdealLearner {
    private static final int RUNS = 7;

    private IdealLearner() {}

    public static void main(String[] args) {
        int[] shape = Arrays.stream(args).mapToInt(Integer::parseInt).toArray();
        LearningTask task = (shape.length == 2 ? detection(shape[0]) : learning(shape)).withNoiseSd(1);
        Simulation simulation = Simulation.of(task, Observer.ideal()).withWorkers(Workers.of(shape[shape.length - 1]));
        int trials = task.trialsPerBlock();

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
        for (int trial = 1; trial <= trials; trial++) {
            Estimate score = performance.score(TemplateSet.ALL, trial);
            binomial += score.value() * (1 - score.value()) / (double) blocks;
            variance += score.se() * score.se();
        }
        System.out.println((double) blocks * trials / seconds[RUNS / 2] + " "
                + performance.proportionCorrect(TemplateSet.ALL, trials) + " " + binomial / variance);
    }

    private static LearningTask learning(int[] shape) {
        TemplateSet templates = TemplateSet.of(
                names(shape[0]),
                names(shape[1]),
                0,
                (j, i) -> GreyImage.of(
                        shape[1], shape[0], (x, y) -> x == Integer.parseInt(i) && y == Integer.parseInt(j) ? 2 : 0));
        return LearningTask.of(templates).withTrialsPerBlock(shape[2]);
    }

    /** Each signal has a pixel of its own, and all share the last. */
    private static LearningTask detection(int signals) {
        List<GreyImage> images = IntStream.range(0, signals)
                .mapToObj(n -> GreyImage.of(signals + 1, 1, (x, y) -> Math.sqrt(x == n ? 3.2 : x == signals ? 0.8 : 0)))
                .toList();
        return LearningTask.of(TemplateSet.yesOrNo(images, 0, 0.5));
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
