package dev.limen.bench;

import dev.limen.Workers;
import dev.limen.vision.Fovea;
import dev.limen.vision.GreyImage;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Observer;
import dev.limen.vision.Simulation;
import dev.limen.vision.TemplateSet;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/** Prints the fixations a second on one core, for the task of fovea_numpy.py, once the filters are made. */
public final class FoveatedObserver {
    private static final int FIXATIONS = 20;
    private static final int RUNS = 7;

    private FoveatedObserver() {}

    public static void main(String[] args) {
        Random random = new Random(1);
        List<String> names = IntStream.range(0, 10).mapToObj(Integer::toString).toList();
        TemplateSet templates = TemplateSet.of(
                List.of(TemplateSet.ALL),
                names,
                0,
                (feature, identity) -> GreyImage.of(500, 500, (x, y) -> 0.5 * random.nextGaussian()));
        LearningTask task = LearningTask.of(templates).withNoiseSd(14);
        Fovea fovea = new Fovea(0.037, Optional.empty(), new Fovea.Falloff(1e-4, 5e-5, 2.4e-4, 5), 150);
        double[] rates = new double[RUNS];
        for (int run = 0; run < RUNS; run++) {
            long start = System.nanoTime();
            for (int n = 0; n < FIXATIONS; n++) {
                // Each run has new fixations, so that none is remembered.
                Observer observer = Observer.ideal().withSight(fovea.at(new Fovea.Gaze(250 + run, 50 + 20 * n)));
                new Simulation(task, observer, 1, Workers.of(1)).run(100_000);
            }
            rates[run] = FIXATIONS * 1e9 / (double) (System.nanoTime() - start);
        }
        Arrays.sort(rates);
        System.out.println(rates[RUNS / 2]);
    }
}
