package dev.limen.vision;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.vision.engine.Canvas;
import dev.limen.vision.engine.LanePosterior;
import dev.limen.vision.engine.PixelNoise;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A {@link BayesianObserver} one trial at a time: Eqs. 2-4 of Peterson et al. 2009 in natural logs. It shares no
 * arithmetic with {@link LanePosterior}, so each tests the other.
 */
final class BayesianStrategy implements Observer.Strategy {
    /** Stands in for a variance of 0, and leaves the likelihoods finite. */
    private static final double LEAST_VARIANCE = 1e-30;

    /** For the whole image, one region or one glance: each hypothesis's weights, and their match with its own signal. */
    private static final class View {
        final float[][] templates;
        final double[] energies;

        /** By hypothesis, what each deviate of a sight's internal noise adds to its match. */
        final double[][] loadings;

        View(Glance glance) {
            templates = glance.templates();
            energies = IntStream.range(0, templates.length)
                    .mapToDouble(k -> glance.gram()[k][k])
                    .toArray();
            loadings = glance.internalLoadings();
        }

        View(Hypotheses hypotheses, UnaryOperator<float[]> weights) {
            templates = new float[hypotheses.size()][];
            energies = new double[templates.length];
            loadings = new double[templates.length][0];
            for (int k = 0; k < templates.length; k++) {
                float[] signal = hypotheses.signal(k);
                templates[k] = weights.apply(signal);
                energies[k] = dot(templates[k], signal);
            }
        }
    }

    private final BayesianObserver observer;
    private final VisualTask task;
    private final Hypotheses hypotheses;
    private final PixelNoise noise;
    private final double[] logPriors;
    private final Optional<Looks> looks;

    /** By the SD of the internal noise, on which prewhitening depends. */
    private final Map<Double, List<View>> views = new ConcurrentHashMap<>();

    /** Internal noise and regions act on pixels. Without them the templates can be the channels. */
    private final boolean onPixels;

    BayesianStrategy(BayesianObserver observer, VisualTask task, boolean prewhitens) {
        this.observer = observer;
        this.task = task;
        hypotheses = task.hypotheses();
        if (!prewhitens) {
            noise = takenAsWhite(task);
        } else if (task.noise() instanceof PixelNoise known && (known.isWhite() || task instanceof LearningTask)) {
            noise = known;
        } else {
            throw new InvalidInputException("a Bayesian observer knows only white noise and the spectra of a"
                    + " LearningTask; use one of those, or write an Observer for this noise");
        }
        if (observer.sight().isPresent() && !(task instanceof LearningTask)) {
            throw new InvalidInputException("an observer with a sight can do only a LearningTask");
        }
        looks = observer.sight().map(sight -> Looks.of(sight, (LearningTask) task, Workers.of(1)));
        onPixels = looks.isEmpty() && (!observer.regions().isEmpty() || !observer.isScaleInvariant());
        logPriors = IntStream.range(0, hypotheses.size())
                .mapToDouble(k -> StrictMath.log(hypotheses.prior(k) / hypotheses.prior(0)))
                .toArray();
    }

    /** The white noise that would vary the matches as much. A part that all templates share decides nothing. */
    private static PixelNoise takenAsWhite(VisualTask task) {
        Hypotheses hypotheses = task.hypotheses();
        float[] first = hypotheses.signal(0);
        double passed = 0;
        double energy = 0;
        for (int k = 1; k < hypotheses.size(); k++) {
            float[] difference = hypotheses.signal(k);
            for (int n = 0; n < first.length; n++) {
                difference[n] -= first[n];
            }
            double[] product = task.noise().covarianceTimes(difference, hypotheses.width());
            for (int n = 0; n < first.length; n++) {
                passed += product[n] * difference[n];
            }
            energy += dot(difference, difference);
        }
        return PixelNoise.white(energy > 0 ? Math.sqrt(Math.max(0, passed) / energy) : 1);
    }

    private List<View> views(double internalSd) {
        return views.computeIfAbsent(noise.isWhite() ? 0 : internalSd, sd -> {
            if (looks.isPresent()) {
                return looks.get().glances().stream().map(View::new).toList();
            }
            int width = hypotheses.width();
            Canvas canvas = task instanceof LearningTask learning
                    ? learning.templates().canvas()
                    : new Canvas(width, hypotheses.signal(0).length / width, 1, 1, null);
            List<Region> regions =
                    observer.regions().isEmpty() ? List.of(canvas.whole()) : observer.regionsInOrder(task);
            return regions.stream()
                    .map(region -> new View(hypotheses, signal -> {
                        double[] exact = noise.plusWhite(sd * sd).prewhitened(n -> signal[n], canvas, region);
                        float[] weights = new float[exact.length];
                        for (int n = 0; n < exact.length; n++) {
                            weights[n] = (float) exact[n];
                        }
                        return weights;
                    }))
                    .toList();
        });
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
        return onPixels
                ? List.of()
                : views(0).stream()
                        .flatMap(view -> Arrays.stream(view.templates))
                        .toList();
    }

    boolean hasSight() {
        return looks.isPresent();
    }

    /** A sight states its mean outputs, which its filters need only approximate. */
    float[] meanOutputs(int hypothesis) {
        List<Glance> glances = looks.orElseThrow().glances();
        float[] means = new float[glances.size() * hypotheses.size()];
        for (int n = 0; n < means.length; n++) {
            means[n] = (float) glances.get(n / hypotheses.size()).gram()[n % hypotheses.size()][hypothesis];
        }
        return means;
    }

    @Override
    public Observer.Responder start(int context, SplittableRandom random) {
        double internalSd = observer.internalSd(task, context);
        double variance = Math.max(
                LEAST_VARIANCE,
                looks.isPresent()
                        ? observer.noiseSd((LearningTask) task, context)
                        : noise.variance() + internalSd * internalSd);
        List<View> own = views(internalSd);
        double[] logWeights = Arrays.stream(observer.initialWeights(task, context))
                .map(StrictMath::log)
                .toArray();
        double[] logTerms = new double[hypotheses.size()];
        return new Observer.Responder() {
            private int response;

            @Override
            public int respond(float[] seen, double contrast) {
                if (internalSd > 0) {
                    PixelNoise.white(internalSd).addTo(seen, hypotheses.width(), random.nextLong());
                }
                int chosen = own.size() == 1 ? 0 : choose(logWeights, random);
                View view = own.get(chosen);
                float[] deviates = new float[view.loadings[0].length];
                if (deviates.length > 0) {
                    PixelNoise.white(1).addTo(deviates, deviates.length, random.nextLong());
                }
                for (int k = 0; k < logTerms.length; k++) {
                    double match = onPixels ? dot(view.templates[k], seen) : seen[chosen * logTerms.length + k];
                    for (int d = 0; d < deviates.length; d++) {
                        match += view.loadings[k][d] * deviates[d];
                    }
                    logTerms[k] = logWeights[hypotheses.context(k)]
                            + logPriors[k]
                            + contrast * (match - contrast * view.energies[k] / 2) / variance;
                }
                double[] terms = shares(logTerms);
                double[] sums = new double[hypotheses.responses()];
                for (int k = 0; k < terms.length; k++) {
                    sums[hypotheses.response(k)] += terms[k];
                }
                response = largest(sums, random);
                double[] byContext = new double[logWeights.length];
                Arrays.setAll(byContext, j -> logSum(logTerms, j, response));
                return hypotheses.number(largest(byContext, random), response);
            }

            @Override
            public void feedback(int rightResponse) {
                if (observer.updating() == BayesianObserver.Updating.ALWAYS
                        || (observer.updating() == BayesianObserver.Updating.AFTER_CORRECT
                                && response == rightResponse)) {
                    Arrays.setAll(logWeights, j -> logSum(logTerms, j, rightResponse));
                }
            }
        };
    }

    /** The log of the sum of the terms of a response's exemplars. */
    private double logSum(double[] logTerms, int context, int response) {
        int from = hypotheses.number(context, response);
        double total = logTerms[from];
        for (int k = from + 1; k < from + hypotheses.exemplars(response) && total > Double.NEGATIVE_INFINITY; k++) {
            total = Math.max(total, logTerms[k]) + StrictMath.log1p(StrictMath.exp(-Math.abs(total - logTerms[k])));
        }
        return total;
    }

    /** From logs to values that sum to 1. */
    private static double[] shares(double[] logs) {
        double top = Arrays.stream(logs).max().orElseThrow();
        double[] values =
                Arrays.stream(logs).map(log -> StrictMath.exp(log - top)).toArray();
        double total = Arrays.stream(values).sum();
        return Arrays.stream(values).map(value -> value / total).toArray();
    }

    /** A glance is chosen, and a region is drawn. */
    private int choose(double[] logWeights, SplittableRandom random) {
        double[] weights = shares(logWeights);
        if (looks.isPresent()) {
            return looks.get().choose(j -> weights[j]);
        }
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
