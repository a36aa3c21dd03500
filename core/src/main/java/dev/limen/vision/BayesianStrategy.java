package dev.limen.vision;

import dev.limen.InvalidInputException;
import dev.limen.vision.engine.LanePosterior;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * A {@link BayesianObserver} one trial at a time: Eqs. 2-4 of Peterson et al. 2009 in natural logs. It shares no
 * arithmetic with {@link LanePosterior}, so each tests the other.
 */
final class BayesianStrategy implements Observer.Strategy {
    private final BayesianObserver observer;
    private final VisualTask task;
    private final Hypotheses hypotheses;
    private final double externalSd;

    /** By region, or for the whole image: each hypothesis's signal there, and its energy. */
    private final float[][][] templates;

    private final double[][] energies;

    /** Internal noise and regions act on pixels. Without them the templates can be the channels. */
    private final boolean onPixels;

    BayesianStrategy(BayesianObserver observer, VisualTask task) {
        if (!(task.noise() instanceof WhiteNoise white)) {
            throw new InvalidInputException(
                    "a Bayesian observer's likelihoods, and the way its internal noise adds to"
                            + " the task's, hold only in white noise; use NoiseField.white, or write an Observer for this noise");
        }
        this.observer = observer;
        this.task = task;
        hypotheses = task.hypotheses();
        externalSd = white.sd();
        List<Region> regions = observer.regionsInOrder(task);
        onPixels = !regions.isEmpty() || !observer.isScaleInvariant();
        templates = new float[Math.max(1, regions.size())][hypotheses.size()][];
        energies = new double[templates.length][hypotheses.size()];
        int width = hypotheses.width();
        for (int view = 0; view < templates.length; view++) {
            for (int k = 0; k < hypotheses.size(); k++) {
                float[] signal = hypotheses.signal(k);
                for (int pixel = 0; !regions.isEmpty() && pixel < signal.length; pixel++) {
                    signal[pixel] = regions.get(view).contains(pixel % width, pixel / width) ? signal[pixel] : 0;
                }
                templates[view][k] = signal;
                energies[view][k] = dot(signal, signal);
            }
        }
    }

    private static double dot(float[] a, float[] b) {
        double sum = 0;
        for (int n = 0; n < a.length; n++) {
            sum += (double) a[n] * b[n];
        }
        return sum;
    }

    @Override
    public List<float[]> channels() {
        return onPixels ? List.of() : List.of(templates[0]);
    }

    @Override
    public Observer.Responder start(int context, SplittableRandom random) {
        double internalSd = observer.internalSd(task, context);
        double variance = externalSd * externalSd + internalSd * internalSd;
        double[] logWeights = Arrays.stream(observer.initialWeights(task, context))
                .map(StrictMath::log)
                .toArray();
        double[] logTerms = new double[hypotheses.size()];
        return new Observer.Responder() {
            private int response;

            @Override
            public int respond(float[] seen, double contrast) {
                if (internalSd > 0) {
                    new WhiteNoise(internalSd).addTo(seen, hypotheses.width(), random.nextLong());
                }
                int view = templates.length == 1 ? 0 : drawn(logWeights, random);
                for (int k = 0; k < logTerms.length; k++) {
                    double match = onPixels ? dot(templates[view][k], seen) : seen[k];
                    logTerms[k] = logWeights[hypotheses.context(k)]
                            + contrast * (match - contrast * energies[view][k] / 2) / variance;
                }
                double[] terms = shares(logTerms);
                double[] sums = new double[hypotheses.responses()];
                for (int k = 0; k < terms.length; k++) {
                    sums[hypotheses.response(k)] += terms[k];
                }
                response = largest(sums, random);
                double[] byContext = new double[logWeights.length];
                Arrays.setAll(byContext, j -> logTerms[hypotheses.number(j, response)]);
                return hypotheses.number(largest(byContext, random), response);
            }

            @Override
            public void feedback(int rightResponse) {
                if (observer.updating() == BayesianObserver.Updating.ALWAYS
                        || (observer.updating() == BayesianObserver.Updating.AFTER_CORRECT
                                && response == rightResponse)) {
                    Arrays.setAll(logWeights, j -> logTerms[hypotheses.number(j, rightResponse)]);
                }
            }
        };
    }

    /** From logs to values that sum to 1. */
    private static double[] shares(double[] logs) {
        double top = Arrays.stream(logs).max().orElseThrow();
        double[] values =
                Arrays.stream(logs).map(log -> StrictMath.exp(log - top)).toArray();
        double total = Arrays.stream(values).sum();
        return Arrays.stream(values).map(value -> value / total).toArray();
    }

    private static int drawn(double[] logWeights, SplittableRandom random) {
        double[] weights = shares(logWeights);
        int index = 0;
        for (double left = random.nextDouble() - weights[0]; left >= 0 && index < weights.length - 1; ) {
            left -= weights[++index];
        }
        return index;
    }

    /** Ties are broken at random. */
    private static int largest(double[] values, SplittableRandom random) {
        double top = Arrays.stream(values).max().orElseThrow();
        int[] tied =
                IntStream.range(0, values.length).filter(n -> values[n] == top).toArray();
        return tied[(int) (random.nextDouble() * tied.length)];
    }
}
