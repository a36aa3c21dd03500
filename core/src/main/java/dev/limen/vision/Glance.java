package dev.limen.vision;

import dev.limen.InvalidInputException;
import dev.limen.vision.engine.Geometry;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.CholeskyDecomposition;
import org.hipparchus.linear.RealMatrix;

/**
 * What some linear filters give at one look. With M as their mean outputs and C as the covariance, the observer that
 * uses them best is the ideal observer with the Gram matrix M' C+ M, in white noise of SD 1.
 */
public final class Glance {
    /** A filter is left out if the others explain all but this share of its variance, which is then rounding error. */
    private static final double REDUNDANT = 1e-5;

    private final double[][] internal;
    private final Supplier<List<float[]>> filters;

    /** By hypothesis, C+ M: the weight of each filter in its log likelihood. */
    private final double[][] weights;

    private final double[][] gram;

    /**
     * Takes what the filters give. It keeps the arrays, so do not change them afterwards.
     *
     * @param means by filter and hypothesis, the output at contrast 1 less that for the first hypothesis
     * @param external the covariance of the outputs in the task's noise
     * @param internal the covariance of the noise that is added to them
     * @param filters gives each filter's weight for every pixel; it is asked only if the observer must see images
     * @throws InvalidInputException if a mean or a covariance is not finite
     */
    public Glance(double[][] means, double[][] external, double[][] internal, Supplier<List<float[]>> filters) {
        this.internal = internal;
        this.filters = filters;
        if (!Stream.of(means, external, internal)
                .flatMap(Arrays::stream)
                .flatMapToDouble(Arrays::stream)
                .allMatch(Double::isFinite)) {
            throw new InvalidInputException("a glance has a mean or a covariance that is not a finite number");
        }
        RealMatrix covariance = matrix(external).add(matrix(internal));
        int[] kept = Geometry.factoriseEach(covariance.getData(), REDUNDANT, new double[means.length][means.length]);
        int size = means[0].length;
        weights = new double[size][means.length];
        if (kept.length > 0) {
            RealMatrix solved = new CholeskyDecomposition(covariance.getSubMatrix(kept, kept), 1e-3, 0)
                    .getSolver()
                    .solve(matrix(means)
                            .getSubMatrix(kept, IntStream.range(0, size).toArray()));
            for (int n = 0; n < kept.length; n++) {
                for (int k = 0; k < size; k++) {
                    weights[k][kept[n]] = solved.getEntry(n, k);
                }
            }
        }
        gram = matrix(weights).multiply(matrix(means)).getData();
    }

    private Glance(Glance other, Supplier<List<float[]>> filters) {
        internal = other.internal;
        weights = other.weights;
        gram = other.gram;
        this.filters = filters;
    }

    /**
     * This glance, whose filters are checked and got through {@code guard}.
     *
     * @throws InvalidInputException if its means are not those of the task's hypotheses
     * @hidden
     */
    public Glance checked(LearningTask task, Function<Supplier<List<float[]>>, List<float[]>> guard) {
        int hypotheses = task.hypotheses().size();
        if (gram.length != hypotheses) {
            throw new InvalidInputException("a glance has means for " + gram.length
                    + " hypotheses; give one for each of the task's " + hypotheses);
        }
        int pixels = task.hypotheses().signal(0).length;
        return new Glance(
                this,
                () -> guard.apply(() -> {
                    List<float[]> all = filters.get();
                    if (all.size() != internal.length || all.stream().anyMatch(filter -> filter.length != pixels)) {
                        throw new InvalidInputException(
                                "a glance needs " + internal.length + " filters, each of " + pixels + " pixels");
                    }
                    return all;
                }));
    }

    private static RealMatrix matrix(double[][] entries) {
        return new Array2DRowRealMatrix(entries, false);
    }

    /** The inner products of the templates, each less the first, in units of the noise. */
    double[][] gram() {
        return gram;
    }

    /** For each hypothesis, the weights on the pixels that give its log likelihood. */
    float[][] templates() {
        List<float[]> all = filters.get();
        float[][] templates = new float[weights.length][all.get(0).length];
        for (int k = 0; k < templates.length; k++) {
            for (int f = 0; f < all.size(); f++) {
                float[] filter = all.get(f);
                float weight = (float) weights[k][f];
                for (int pixel = 0; pixel < filter.length; pixel++) {
                    templates[k][pixel] += weight * filter[pixel];
                }
            }
        }
        return templates;
    }

    /** By hypothesis, what each of some independent normal deviates of internal noise adds to its log likelihood. */
    double[][] internalLoadings() {
        double[][] covariance = matrix(weights)
                .multiply(matrix(internal))
                .multiplyTransposed(matrix(weights))
                .getData();
        double[][] factor = new double[gram.length][gram.length];
        Geometry.factoriseEach(covariance, Geometry.NEGLIGIBLE, factor);
        return factor;
    }

    /** The root mean square distance between the templates of a feature, in units of the noise at contrast 1. */
    double separation(Hypotheses hypotheses, int feature) {
        int from = hypotheses.number(feature, 0);
        int to = hypotheses.number(feature + 1, 0);
        double sum = 0;
        int pairs = 0;
        for (int a = from; a < to; a++) {
            for (int b = from; b < hypotheses.number(feature, hypotheses.response(a)); b++) {
                sum += gram[a][a] + gram[b][b] - 2 * gram[a][b];
                pairs++;
            }
        }
        return Math.sqrt(Math.max(0, sum / pairs));
    }
}
