package dev.limen.psychophysics;

import dev.limen.stats.internal.GridAxis;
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

    /** By knot, then by pair of rates: the log probability of a right answer, and that of a wrong one. */
    private final double[] logs;

    /** More trials make a sharper likelihood, which needs closer knots. */
    LogProbabilities(Sigmoid sigmoid, GridAxis lapses, GridAxis guesses, long trials) {
        this.lapses = lapses;
        this.guesses = guesses;
        int knots = (int) Math.min(2048, 128 + Math.sqrt((double) trials));
        first = sigmoid.inverse(FittedFunction.LEAST);
        perUnit = (knots - 1) / (sigmoid.inverse(1 - FittedFunction.LEAST) - first);
        logs = new double[2 * knots * rates()];
        for (int knot = 0, at = 0; knot < knots; knot++) {
            double rise = sigmoid.at(first + knot / perUnit);
            for (int n = 0; n < rates(); n++) {
                double p = FittedFunction.probability(
                        rise, guesses.node(n % guesses.size()), lapses.node(n / guesses.size()));
                logs[at++] = FastMath.log(p);
                logs[at++] = FastMath.log(1 - p);
            }
        }
    }

    int rates() {
        return lapses.size() * guesses.size();
    }

    /**
     * For each pair of rates in turn, from a position on, adds the log likelihood of some counts whose sigmoid has the
     * argument a + b x.
     */
    void addTo(double[] sums, int position, double a, double b, double[] xs, double[] yes, double[] no) {
        int rates = rates();
        int row = 2 * rates;
        int last = logs.length / row - 2;
        for (int cell = 0; cell < xs.length; cell++) {
            double place = (a + b * xs[cell] - first) * perUnit;
            place = place < 1 ? 1 : place > last ? last : place;
            int knot = (int) (place + 0.5);
            double t = place - knot;
            double below = t * (t - 1) / 2;
            double middle = 1 - t * t;
            double above = below + t;
            for (int n = 0, at = knot * row; n < rates; n++, at += 2) {
                sums[position + n] += yes[cell] * (below * logs[at - row] + middle * logs[at] + above * logs[at + row])
                        + no[cell] * (below * logs[at + 1 - row] + middle * logs[at + 1] + above * logs[at + 1 + row]);
            }
        }
    }
}
