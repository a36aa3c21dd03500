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
            for (int y = window.y() + stripe; y < window.y() + window.height(); y += STRIPES) {
                addLine(templates, window, y, sum);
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
