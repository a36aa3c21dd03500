package dev.limen.stats.internal;

import dev.limen.stats.Measure;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import org.hipparchus.util.FastMath;

/** The marginal distribution of one parameter of a {@link GridPosterior}. Immutable. */
public final class Marginal {
    /** The likelihood, relative to its peak, at the ends of a 95% likelihood interval. */
    private static final double PLAUSIBLE = FastMath.exp(-ChiSquared.ONE_DF / 2);

    /** The quartiles of a normal distribution are this many SDs apart. */
    private static final double QUARTILES = 1.349;

    private final GridAxis axis;
    private final double[] masses;

    /** With the prior divided out, and a peak of 1. */
    private final double[] likelihoods;

    Marginal(GridAxis axis, double[] masses) {
        this.axis = axis;
        this.masses = masses;
        likelihoods = new double[masses.length];
        double peak = 0;
        for (int n = 0; n < masses.length; n++) {
            likelihoods[n] = masses[n] / axis.priors[n];
            peak = Math.max(peak, likelihoods[n]);
        }
        for (int n = 0; n < masses.length; n++) {
            likelihoods[n] /= peak;
        }
    }

    public double quantile(double share) {
        double left = share;
        int cell = 0;
        for (; cell < masses.length - 1 && masses[cell] < left; cell++) {
            left -= masses[cell];
        }
        return axis.within(cell, left < masses[cell] ? left / masses[cell] : 1);
    }

    public double median() {
        return quantile(0.5);
    }

    /** An SD estimated from the quartiles, so that long tails do not affect it. */
    public double spread() {
        return (quantile(0.75) - quantile(0.25)) / QUARTILES;
    }

    /** The likelihood at the bottom of the range (a side of -1) or its top (1), relative to the peak. */
    public double likelihoodAtEnd(int side) {
        return likelihoods[side < 0 ? 0 : likelihoods.length - 1];
    }

    /** Whether the data allow that end of the range. A limit on that side would then come from the prior alone. */
    public boolean isOpen(int side) {
        return likelihoodAtEnd(side) > PLAUSIBLE;
    }

    /** The median and the central 95%, without a limit on a side that is open. */
    public Measure interval() {
        return Measure.of(median(), quantile(Measure.TAIL), quantile(1 - Measure.TAIL))
                .opened(isOpen(-1), isOpen(1));
    }

    /**
     * The likelihood of a mean, if this parameter is normally distributed about that mean. There is one for each SD.
     *
     * @param unit a rising function, from the parameter to the unit in which means will be given
     */
    public Blurred blurred(DoubleUnaryOperator unit, double... sds) {
        double[] nodes = axis.nodes;
        double[][] logs = new double[nodes.length][sds.length];
        for (int at = 0; at < nodes.length; at++) {
            for (int k = 0; k < sds.length; k++) {
                double sum = 0;
                double total = 0;
                for (int n = 0; n < nodes.length; n++) {
                    double z = n == at ? 0 : (nodes[n] - nodes[at]) / sds[k];
                    if (Math.abs(z) < 8) {
                        double weight = FastMath.exp(-z * z / 2) * (axis.edges[n + 1] - axis.edges[n]);
                        sum += weight * likelihoods[n];
                        total += weight;
                    }
                }
                logs[at][k] = FastMath.log(sum / total + 1e-25);
            }
        }
        return new Blurred(Arrays.stream(nodes).map(unit).toArray(), logs);
    }

    /** Log likelihoods as functions of a mean. Past the range, they stay as at its end. */
    public static final class Blurred {
        private final double[] nodes;
        private final double[][] logs;

        private Blurred(double[] nodes, double[][] logs) {
            this.nodes = nodes;
            this.logs = logs;
        }

        /** Adds the log likelihood for each SD in turn to the sums from a position on. */
        public void addTo(double[] sums, int position, double mean) {
            int found = Arrays.binarySearch(nodes, mean);
            int above = Math.max(1, Math.min(nodes.length - 1, found < 0 ? -found - 1 : found));
            double share = Math.max(0, Math.min(1, (mean - nodes[above - 1]) / (nodes[above] - nodes[above - 1])));
            double[] low = logs[above - 1];
            double[] high = logs[above];
            for (int k = 0; k < low.length; k++) {
                sums[position + k] += low[k] + share * (high[k] - low[k]);
            }
        }
    }
}
