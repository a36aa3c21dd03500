package dev.limen.stats.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.hipparchus.util.FastMath;

/**
 * The posterior of a few parameters, summed on a grid. The grid is found in rough passes, each centred on the posterior
 * of the one before. Early passes give the data less weight, so that a sharp peak between two nodes is not missed.
 * Several groups of data may share some of the parameters. Immutable.
 */
public final class GridPosterior {
    /** Each rough pass gives the data this many times the weight of the pass before. */
    private static final double GROWTH = 4;

    /** A node whose log likelihood is this far below the best has no weight worth computing. */
    private static final double NEGLIGIBLE = -50;

    /** The log likelihood of a group's data at every node. The last axis varies fastest. */
    public interface LogLikelihood {
        double[] at(int group, List<GridAxis> axes);
    }

    private final List<GridAxis> axes;
    private final double[] masses;
    private final double logEvidence;
    private final double logPeak;

    private GridPosterior(List<GridAxis> axes, double[] masses, double logEvidence, double logPeak) {
        this.axes = axes;
        this.masses = masses;
        this.logEvidence = logEvidence;
        this.logPeak = logPeak;
    }

    /** For one group. */
    public static GridPosterior of(List<GridAxis> axes, double sharpness, LogLikelihood likelihood) {
        return of(List.of(axes), Set.of(), sharpness, likelihood).get(0);
    }

    /**
     * The posterior of each group.
     *
     * @param axes each group's; those that are shared must be the same for all
     * @param shared the positions of the parameters that have one value for all groups
     * @param sharpness about how many times more data there are than the first grid can resolve
     */
    public static List<GridPosterior> of(
            List<List<GridAxis>> axes, Set<Integer> shared, double sharpness, LogLikelihood likelihood) {
        int passes = 1 + (int) Math.ceil(FastMath.log(Math.max(GROWTH, sharpness)) / FastMath.log(GROWTH));
        List<List<GridAxis>> grids = axes;
        for (int left = passes - 1; left >= 0; left--) {
            grids = refined(pass(grids, shared, FastMath.pow(GROWTH, -left), likelihood), shared, left == 0);
        }
        return pass(grids, shared, 1, likelihood);
    }

    private static List<List<GridAxis>> refined(List<GridPosterior> found, Set<Integer> shared, boolean isFinal) {
        List<List<GridAxis>> grids = new ArrayList<>();
        for (GridPosterior group : found) {
            List<GridAxis> own = new ArrayList<>();
            for (int n = 0; n < group.axes.size(); n++) {
                GridAxis axis = group.axes.get(n);
                own.add(
                        axis.size() == 1
                                ? axis
                                : shared.contains(n) && !grids.isEmpty()
                                        ? grids.get(0).get(n)
                                        : axis.refined(group.marginal(n), isFinal));
            }
            grids.add(own);
        }
        return grids;
    }

    private static List<GridPosterior> pass(
            List<List<GridAxis>> grids, Set<Integer> shared, double weight, LogLikelihood likelihood) {
        List<GridAxis> common = IntStream.range(0, grids.get(0).size())
                .filter(shared::contains)
                .mapToObj(grids.get(0)::get)
                .toList();
        double[] logJoint = priors(common, n -> true);
        Arrays.setAll(logJoint, key -> FastMath.log(logJoint[key]));
        double[] logPeaks = new double[logJoint.length];
        List<double[]> masses = new ArrayList<>();
        for (int group = 0; group < grids.size(); group++) {
            List<GridAxis> own = grids.get(group);
            double[] values = likelihood.at(group, own);
            condition(values, weight, keys(own, shared), priors(own, n -> !shared.contains(n)), logJoint, logPeaks);
            masses.add(values);
        }
        double top = Arrays.stream(logJoint).max().orElseThrow();
        double[] joint = new double[logJoint.length];
        double total = 0;
        for (int key = 0; key < joint.length; key++) {
            joint[key] = FastMath.exp(logJoint[key] - top);
            total += joint[key];
        }
        double logPeak = Arrays.stream(logPeaks).max().orElseThrow();
        List<GridPosterior> posteriors = new ArrayList<>();
        for (int group = 0; group < grids.size(); group++) {
            scale(masses.get(group), keys(grids.get(group), shared), joint, 1 / total);
            posteriors.add(new GridPosterior(grids.get(group), masses.get(group), top + FastMath.log(total), logPeak));
        }
        return posteriors;
    }

    /**
     * Turns a group's log likelihoods into its posterior given each node of the shared parameters. Adds the group's
     * average and best log likelihoods at those nodes to the sums over groups.
     */
    private static void condition(
            double[] values, double weight, int[] keys, double[] priors, double[] logJoint, double[] logPeaks) {
        double[] peaks = new double[logJoint.length];
        double[] sums = new double[peaks.length];
        Arrays.fill(peaks, Double.NEGATIVE_INFINITY);
        for (int n = 0; n < values.length; n++) {
            if (values[n] > peaks[keys[n]]) {
                peaks[keys[n]] = values[n];
            }
        }
        for (int n = 0; n < values.length; n++) {
            double log = weight * (values[n] - peaks[keys[n]]);
            values[n] = log < NEGLIGIBLE ? 0 : FastMath.exp(log) * priors[n];
            sums[keys[n]] += values[n];
        }
        for (int key = 0; key < sums.length; key++) {
            logJoint[key] += weight * peaks[key] + FastMath.log(sums[key]);
            logPeaks[key] += peaks[key];
            sums[key] = 1 / sums[key];
        }
        scale(values, keys, sums, 1);
    }

    private static void scale(double[] values, int[] keys, double[] byKey, double factor) {
        for (int n = 0; n < values.length; n++) {
            values[n] *= byKey[keys[n]] * factor;
        }
    }

    /** For each node, the product of some axes' priors. */
    private static double[] priors(List<GridAxis> axes, IntPredicate counts) {
        double[] products = {1};
        for (int position = 0; position < axes.size(); position++) {
            double[] own = axes.get(position).priors;
            boolean counted = counts.test(position);
            double[] longer = new double[products.length * own.length];
            for (int outer = 0, n = 0; outer < products.length; outer++) {
                for (double prior : own) {
                    longer[n++] = counted ? products[outer] * prior : products[outer];
                }
            }
            products = longer;
        }
        return products;
    }

    /** For each node, its index in the grid of the shared axes alone. */
    private static int[] keys(List<GridAxis> axes, Set<Integer> shared) {
        int[] keys = {0};
        for (int position = 0; position < axes.size(); position++) {
            int size = axes.get(position).size();
            boolean isShared = shared.contains(position);
            int[] longer = new int[keys.length * size];
            for (int outer = 0, n = 0; outer < keys.length; outer++) {
                for (int inner = 0; inner < size; inner++) {
                    longer[n++] = isShared ? keys[outer] * size + inner : keys[outer];
                }
            }
            keys = longer;
        }
        return keys;
    }

    public Marginal marginal(int position) {
        int run = 1;
        for (GridAxis later : axes.subList(position + 1, axes.size())) {
            run *= later.size();
        }
        double[] sums = new double[axes.get(position).size()];
        for (int n = 0; n < masses.length / run; n++) {
            sums[n % sums.length] += sum(masses, n * run, run);
        }
        return new Marginal(axes.get(position), sums);
    }

    private static double sum(double[] values, int from, int count) {
        double sum = 0;
        for (int n = from; n < from + count; n++) {
            sum += values[n];
        }
        return sum;
    }

    /** Sets of parameters, one from each equal share of the posterior, in the order of the first parameter. */
    public List<double[]> draws(int count, SplittableRandom random) {
        List<double[]> draws = new ArrayList<>(count);
        int node = 0;
        double below = 0;
        for (int n = 0; n < count; n++) {
            double share = (n + random.nextDouble()) / count;
            for (; node < masses.length - 1 && below + masses[node] <= share; node++) {
                below += masses[node];
            }
            double[] draw = new double[axes.size()];
            for (int position = draw.length - 1, rest = node; position >= 0; position--) {
                GridAxis axis = axes.get(position);
                draw[position] = axis.within(rest % axis.size(), random.nextDouble());
                rest /= axis.size();
            }
            draws.add(draw);
        }
        return draws;
    }

    /** The log of all groups' likelihood, averaged over the prior. */
    public double logEvidence() {
        return logEvidence;
    }

    /** The log of all groups' likelihood at the best node. */
    public double logPeak() {
        return logPeak;
    }
}
