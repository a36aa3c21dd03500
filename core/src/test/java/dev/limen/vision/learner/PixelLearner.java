package dev.limen.vision.learner;

import dev.limen.psychophysics.Memory;
import dev.limen.vision.Hypotheses;
import dev.limen.vision.TemplateSet;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The template learner's equations, literally: every visible pixel of every interval is drawn, and stored. */
final class PixelLearner {
    private final TemplateSet main;
    private final Memory memory;
    private final double sd;
    private final SplittableRandom random;
    private final int[] visible;
    private final double prior;

    /** The lasting store and the day's, by template: the sum for each pixel, and last that of the precision. */
    private final double[][][] stores;

    PixelLearner(TemplateSet main, Memory memory, double sd, SplittableRandom random) {
        this.main = main;
        this.memory = memory;
        this.sd = sd;
        this.random = random;
        visible = IntStream.range(0, main.width() * main.height() / main.intervals())
                .filter(p -> !main.isMasked(p % main.width(), p / main.width()))
                .toArray();
        prior = visible.length
                / Arrays.stream(main.hypotheses().energies())
                        .filter(e -> e > 0)
                        .average()
                        .orElseThrow();
        stores = new double[2][main.isDetection() ? 1 : main.identities().size()][visible.length + 1];
    }

    boolean trial(TemplateSet set, double contrast, double decay) {
        Hypotheses all = set.hypotheses();
        int shown = all.draw(0, random.nextDouble());
        int right = all.response(shown);
        float[] signal = all.signal(shown);
        double[][] images = new double[main.intervals()][visible.length];
        for (int i = 0; i < images.length; i++) {
            int first = i * signal.length / images.length;
            Arrays.setAll(images[i], p -> contrast * signal[first + visible[p]] + sd * random.nextGaussian());
        }
        double[] scores = new double[all.responses()];
        Arrays.setAll(
                scores,
                response -> Math.log(all.responsePrior(response))
                        + IntStream.range(0, images.length)
                                .mapToDouble(i -> logDensity(images[i], template(response, i), contrast))
                                .sum());
        for (double[] sums : stores[1]) {
            Arrays.setAll(sums, p -> sums[p] * (1 - decay));
        }
        for (int i = 0; i < images.length; i++) {
            for (int p = 0; template(right, i) >= 0 && p <= visible.length; p++) {
                stores[1][template(right, i)][p] +=
                        contrast * (p < visible.length ? images[i][p] : contrast) / (sd * sd);
            }
        }
        return all.response(all.best(k -> true, k -> scores[all.response(k)])) == right;
    }

    /** The template that an interval holds if a response is right, or -1 for none. */
    private int template(int response, int interval) {
        return main.intervals() > 1 ? (response == interval ? 0 : -1) : main.isDetection() ? response - 1 : response;
    }

    private double logDensity(double[] image, int template, double contrast) {
        double precision = template < 0 ? Double.POSITIVE_INFINITY : prior + used(template, visible.length);
        double variance = sd * sd + contrast * contrast / precision;
        double squares = 0;
        for (int p = 0; p < image.length; p++) {
            double error = image[p] - (template < 0 ? 0 : contrast * used(template, p) / precision);
            squares += error * error;
        }
        return -squares / (2 * variance) - image.length * Math.log(variance) / 2;
    }

    private double used(int template, int place) {
        return stores[0][template][place] + (!memory.overnight() ? stores[1][template][place] : 0);
    }

    void sleep() {
        for (int k = 0; k < stores[0].length; k++) {
            for (int p = 0; p <= visible.length; p++) {
                stores[0][k][p] += stores[1][k][p];
                stores[1][k][p] = 0;
            }
        }
    }
}
