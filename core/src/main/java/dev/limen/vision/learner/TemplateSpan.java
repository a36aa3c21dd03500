package dev.limen.vision.learner;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.internal.Checks;
import dev.limen.vision.Hypotheses;
import dev.limen.vision.LearningTask;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.engine.Canvas;
import dev.limen.vision.engine.Geometry;
import dev.limen.vision.engine.PixelNoise;
import dev.limen.vision.engine.Signal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The signals of every set of stimuli that a learner may meet, as coordinates in the few dimensions that they span.
 * They are prewhitened, so the noise is white there, and its SD is 1 where that of a pixel is.
 */
public final class TemplateSpan {
    private static final int MOST_IDENTITIES = 128;

    private final List<LearningTask> sets;

    /** By set and hypothesis. In forced choice, a signal has the same ones in every interval. */
    private final double[][][] coordinates;

    private final int pixels;
    private final double meanEnergy;

    /** The first set is the one whose energy the learner expects. The tasks' contrasts and noise SDs do not matter. */
    public TemplateSpan(List<LearningTask> sets, Workers workers) {
        this.sets = List.copyOf(sets);
        TemplateSet main = sets.get(0).templates();
        check(main);
        List<Signal> signals = new ArrayList<>();
        int[] firsts = new int[sets.size() + 1];
        for (int set = 0; set < sets.size(); set++) {
            List<Signal> all = sets.get(set).templates().signals();
            signals.addAll(all.subList(0, all.size() / main.intervals()));
            firsts[set + 1] = signals.size();
        }
        int size = (int)
                Checks.count("a template learner's images, in all sets,", signals.size(), 1, TemplateSet.MAX_TEMPLATES);
        double[][] gram = gram(signals, sets.get(0).withNoiseSd(1).pixelNoise(), main.canvas(), workers);
        long present = signals.stream()
                .limit(firsts[1])
                .filter(signal -> !signal.isAbsent())
                .count();
        meanEnergy = IntStream.range(0, firsts[1]).mapToDouble(k -> gram[k][k]).sum() / (double) present;
        double largest =
                IntStream.range(0, size).mapToDouble(k -> gram[k][k]).max().orElseThrow();
        double[][] factor = new double[size][size];
        pixels = main.canvas().dimensions();
        int rank = Math.min(pixels, Geometry.factorise(gram, Geometry.NEGLIGIBLE * largest, factor).length);
        coordinates = new double[sets.size()][][];
        Arrays.setAll(
                coordinates,
                set -> IntStream.range(0, hypotheses(set).size())
                        .mapToObj(k -> Arrays.copyOf(factor[firsts[set] + k % (firsts[set + 1] - firsts[set])], rank))
                        .toArray(double[][]::new));
    }

    /** Refuses a task that a template learner cannot do. */
    public static void check(TemplateSet templates) {
        if (templates.features().size() > 1) {
            throw new InvalidInputException(
                    "a template learner needs feedback that names what was shown, and here"
                            + " feedback does not name the feature; use paradigm = \"identification\", with the templates of one feature");
        }
        Checks.count("a template learner's identities", templates.identities().size(), 2, MOST_IDENTITIES);
    }

    private static double[][] gram(List<Signal> signals, PixelNoise noise, Canvas canvas, Workers workers) {
        double[][] gram = new double[signals.size()][signals.size()];
        workers.forEach(signals.size(), a -> {
            double[] weights = noise.prewhitened(signals.get(a)::at, canvas, canvas.whole());
            for (int b = 0; b <= a; b++) {
                Signal other = signals.get(b);
                double sum = 0;
                for (int n = 0; n < weights.length; n++) {
                    sum += weights[n] * other.at(n);
                }
                gram[a][b] = sum;
                gram[b][a] = sum;
            }
        });
        return gram;
    }

    /** The task of a set. */
    public LearningTask task(int set) {
        return sets.get(set);
    }

    Hypotheses hypotheses(int set) {
        return task(set).hypotheses();
    }

    double[] signal(int set, int hypothesis) {
        return coordinates[set][hypothesis];
    }

    /** Of the first set's signals at contrast 1, as they are seen. */
    double meanEnergy() {
        return meanEnergy;
    }

    /** The fewest dimensions that a learner can have. */
    public int rank() {
        return coordinates[0][0].length;
    }

    /** The most. */
    public int pixels() {
        return pixels;
    }
}
