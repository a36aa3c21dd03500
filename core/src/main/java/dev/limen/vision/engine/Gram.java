package dev.limen.vision.engine;

import dev.limen.Workers;
import dev.limen.kernels.GramSum;
import dev.limen.vision.Region;
import dev.limen.vision.TemplateSet;
import java.util.List;

/**
 * The inner products of the templates, each less the first. A common image changes no likelihood ratio, and taking it
 * away keeps the digits that nearly identical faces would lose.
 */
public final class Gram {
    /** Fixed, so that the order of summation does not depend on the threads. */
    private static final int STRIPES = 8;

    private Gram() {}

    public static double[][] of(TemplateSet templates, Region window, Workers workers) {
        int size = templates.signals().size();
        List<double[][]> stripes = workers.map(STRIPES, stripe -> {
            GramSum sum = new GramSum(size);
            for (int top = window.y();
                    top < templates.height();
                    top += templates.canvas().height()) {
                for (int y = top + stripe; y < top + window.height(); y += STRIPES) {
                    addLine(templates, window, y, sum);
                }
            }
            return sum.lowerTriangle();
        });
        double[][] gram = new double[size][size];
        for (double[][] stripe : stripes) {
            for (int a = 0; a < size; a++) {
                for (int b = 0; b <= a; b++) {
                    gram[a][b] += stripe[a][b];
                    gram[b][a] = gram[a][b];
                }
            }
        }
        return gram;
    }

    /** The same in filtered noise, where one template of each pair is prewhitened. */
    public static double[][] of(TemplateSet templates, Region window, PixelNoise noise, Workers workers) {
        List<Signal> signals = templates.signals();
        Signal first = signals.get(0);
        double[][] gram = new double[signals.size()][signals.size()];
        workers.forEach(signals.size(), a -> {
            double[] weights = noise.prewhitened(n -> signals.get(a).at(n) - first.at(n), templates.canvas(), window);
            for (int b = 1; b <= a; b++) {
                gram[a][b] = match(weights, signals.get(b), first);
                gram[b][a] = gram[a][b];
            }
        });
        return gram;
    }

    static double match(double[] weights, Signal signal, Signal less) {
        double sum = 0;
        for (int n = 0; n < weights.length; n++) {
            sum += weights[n] * (signal.at(n) - less.at(n));
        }
        return sum;
    }

    private static void addLine(TemplateSet templates, Region window, int y, GramSum sum) {
        Signal[] signals = templates.signals().toArray(Signal[]::new);
        double[] differences = new double[signals.length];
        int start = y * templates.width();
        for (int x = window.x(); x < window.x() + window.width(); x++) {
            if (!templates.isMasked(x, y) && differ(signals, start + x, differences)) {
                sum.add(differences);
            }
        }
    }

    /** Whether the signals differ at a pixel. Fills in each one's difference from the first. */
    static boolean differ(Signal[] signals, int pixel, double[] differences) {
        double first = signals[0].at(pixel);
        double total = 0;
        for (int k = 1; k < signals.length; k++) {
            differences[k] = signals[k].at(pixel) - first;
            total += Math.abs(differences[k]);
        }
        return total > 0;
    }
}
