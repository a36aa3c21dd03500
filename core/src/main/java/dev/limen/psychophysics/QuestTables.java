package dev.limen.psychophysics;

import dev.limen.internal.Weibull;
import dev.limen.kernels.WeightedRows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * What each function of a {@link QuestPlus} grid predicts at each level, and the choice of a level. The expected entropy
 * after a trial is the entropy now, less the information H(answer) - H(answer | function). So the choice takes two
 * weighted sums for each level, and no logarithm of the posterior.
 */
final class QuestTables {
    /** More than twice the error of a level's information in single precision, in nats. */
    private static final double MARGIN = 1e-4;

    /** Levels whose information differs by no more than rounding are tied. */
    private static final double TIE = 1e-13;

    final double[] levels;

    /** For each function, the logarithm of its level at the rule's target. Thresholds change slowest. */
    final double[] logThresholds;

    private final List<Weibull> functions = new ArrayList<>();
    private final double[][] wrong;
    private final double[][] entropy;

    /** Both tables in single precision, with a row for each function. */
    private final WeightedRows rough;

    QuestTables(QuestPlus rule) {
        for (double threshold : rule.grid().thresholds()) {
            for (double slope : rule.grid().slopes()) {
                for (double lapse : rule.grid().lapses()) {
                    functions.add(new Weibull(threshold, slope, rule.guess(), lapse));
                }
            }
        }
        logThresholds = functions.stream()
                .mapToDouble(function -> function.logLevel(rule.target()))
                .toArray();
        levels = rule.grid().levels().stream().mapToDouble(level -> level).toArray();
        wrong = Arrays.stream(levels).mapToObj(this::predict).toArray(double[][]::new);
        entropy = new double[levels.length][functions.size()];
        rough = new WeightedRows(functions.size(), 2 * levels.length);
        for (int x = 0; x < levels.length; x++) {
            for (int k = 0; k < functions.size(); k++) {
                entropy[x][k] = entropy(wrong[x][k]);
                rough.set(k, 2 * x, (float) wrong[x][k]);
                rough.set(k, 2 * x + 1, (float) entropy[x][k]);
            }
        }
    }

    /** Each function's chance of a wrong answer at a level, which need not be on the grid. */
    double[] wrong(double level) {
        int x = Arrays.binarySearch(levels, level);
        return x >= 0 ? wrong[x] : predict(level);
    }

    private double[] predict(double level) {
        return functions.stream().mapToDouble(function -> function.wrong(level)).toArray();
    }

    /**
     * The most informative level. A rough pass, without the least likely functions, finds the few levels that could be
     * the best, and double precision decides among those. {@code rows} and {@code weights} are room to work in.
     */
    double choose(double[] posterior, int[] rows, float[] weights) {
        double negligible = 1e-6 / posterior.length;
        int count = 0;
        for (int k = 0; k < posterior.length; k++) {
            if (posterior[k] > negligible) {
                rows[count] = k;
                weights[count++] = (float) posterior[k];
            }
        }
        double[] sums = rough.sum(rows, weights, count);
        double[] information = new double[levels.length];
        double most = Double.NEGATIVE_INFINITY;
        for (int x = 0; x < levels.length; x++) {
            // Math.log is much faster than StrictMath's, and its last bit is far inside the margin.
            double p = Math.min(sums[2 * x], 1 - 1e-15);
            information[x] = -p * Math.log(p) - (1 - p) * Math.log(1 - p) - sums[2 * x + 1];
            most = Math.max(most, information[x]);
        }
        int candidates = 0;
        for (double own : information) {
            candidates += own > most - MARGIN ? 1 : 0;
        }
        int best = 0;
        double record = Double.NEGATIVE_INFINITY;
        for (int x = 0; x < levels.length; x++) {
            if (information[x] > most - MARGIN) {
                double exact = candidates == 1 ? most : information(x, posterior);
                if (exact > record + TIE) {
                    record = exact;
                    best = x;
                }
            }
        }
        return levels[best];
    }

    private double information(int x, double[] posterior) {
        double p = 0;
        double noise = 0;
        for (int k = 0; k < posterior.length; k++) {
            p += posterior[k] * wrong[x][k];
            noise += posterior[k] * entropy[x][k];
        }
        return entropy(Math.min(p, 1 - 1e-15)) - noise;
    }

    private static double entropy(double p) {
        return -p * StrictMath.log(p) - (1 - p) * StrictMath.log(1 - p);
    }
}
