import dev.limen.Workers;
import dev.limen.vision.GreyImage;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Observer;
import dev.limen.vision.Simulation;
import dev.limen.vision.TemplateSet;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Prints the ideal learner's trials a second through the public API. Arguments: features, identities, trials, threads. */
final class IdealLearner {
    private static final int SIDE = 32;
    private static final int RUNS = 7;

    private IdealLearner() {}

    public static void main(String[] args) {
        int[] shape = Arrays.stream(args).mapToInt(Integer::parseInt).toArray();
        // Random images give a Gram matrix of full rank with no zeros to skip: the slowest case.
        SplittableRandom random = new SplittableRandom(1);
        TemplateSet templates = TemplateSet.of(
                names(shape[0]),
                names(shape[1]),
                128,
                (j, i) -> GreyImage.of(SIDE, SIDE, (x, y) -> random.nextInt(256)));
        LearningTask task = LearningTask.of(templates).withTrialsPerBlock(shape[2]);
        task = task.withContrast(2 / Math.sqrt(task.energyOverNoise()));
        Simulation simulation = Simulation.of(task, Observer.ideal()).withWorkers(Workers.of(shape[3]));

        // Doubling up to runs of half a second also warms the JIT.
        long blocks = 1024;
        for (int slow = 0; slow < 3; ) {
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
        System.out.println(Math.round(blocks * shape[2] / seconds[RUNS / 2]));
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
