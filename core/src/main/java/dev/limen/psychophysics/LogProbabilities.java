package dev.limen.psychophysics;

import dev.limen.stats.GridAxis;
import org.hipparchus.util.FastMath;

/**
 * A table of the log probabilities of a right and a wrong answer against the sigmoid's argument, for each pair of a
 * lapse rate and a guess rate. A posterior needs millions of them, and a parabola through three knots is ten times as
 * fast as a logarithm.
 */
final class LogProbabilities {
    final GridAxis lapses;
    final GridAxis guesses;

    private final double first;
    private final double perUnit;
    private final double[][] right;
    private final double[][] wrong;

    /** More trials make a sharper likelihood, which needs closer knots. */
    LogProbabilities(Sigmoid sigmoid, GridAxis lapses, GridAxis guesses, long trials) {
        this.lapses = lapses;
        this.guesses = guesses;
        int knots = (int) Math.min(2048, 128 + Math.sqrt((double) trials));
        first = sigmoid.inverse(Curve.LEAST);
        perUnit = (knots - 1) / (sigmoid.inverse(1 - Curve.LEAST) - first);
        right = new double[knots][rates()];
        wrong = new double[knots][rates()];
        for (int knot = 0; knot < knots; knot++) {
            double rise = sigmoid.at(first + knot / perUnit);
            for (int n = 0; n < rates(); n++) {
                double p = Curve.probability(rise, guesses.node(n % guesses.size()), lapses.node(n / guesses.size()));
                right[knot][n] = FastMath.log(p);
                wrong[knot][n] = FastMath.log(1 - p);
            }
        }
    }

    int rates() {
        return lapses.size() * guesses.size();
    }

    /** For each pair of rates, adds the log likelihood of some counts whose sigmoid has the argument a + b x. */
    void addTo(double[] sums, double a, double b, double[] xs, double[] yes, double[] no) {
        int last = right.length - 1;
        for (int n = 0; n < xs.length; n++) {
            double place = (a + b * xs[n] - first) * perUnit;
            place = place < 1 ? 1 : place > last - 1 ? last - 1 : place;
            int knot = (int) (place + 0.5);
            double t = place - knot;
            if (yes[n] > 0) {
                add(sums, right, knot, t, yes[n]);
            }
            if (no[n] > 0) {
                add(sums, wrong, knot, t, no[n]);
            }
        }
    }

    private static void add(double[] sums, double[][] table, int knot, double t, double count) {
        double[] below = table[knot - 1];
        double[] at = table[knot];
        double[] above = table[knot + 1];
        double ofBelow = count * t * (t - 1) / 2;
        double ofAt = count * (1 - t * t);
        double ofAbove = count * t * (t + 1) / 2;
        for (int n = 0; n < sums.length; n++) {
            sums[n] += ofBelow * below[n] + ofAt * at[n] + ofAbove * above[n];
        }
    }
}
