package dev.limen.vision;

import dev.limen.InvalidInputException;
import dev.limen.internal.Checks;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * What a trial may show, and how it is numbered. Each hypothesis has a context, which lasts for a block, a right
 * response and a signal. In a {@link LearningTask} the contexts are the features and the responses are the identities.
 * A response may have several hypotheses in a context: its exemplars, which are equally likely. All numbers count
 * from 0.
 */
public final class Hypotheses {
    private final int contexts;
    private final int responses;
    private final int width;
    private final IntFunction<float[]> signals;
    private final List<Double> priors;

    /** Within a context: each response's first hypothesis and then their number, and each hypothesis's response. */
    private final int[] firsts;

    private final int[] responseOf;
    private final boolean plain;
    private final double largestPrior;

    /**
     * One equally likely hypothesis for each context and response.
     *
     * @param width of the images, in pixels
     * @param signals gives each {@link #signal} by its {@link #number}, in a new array
     * @throws InvalidInputException without a context or two responses, or with more than 1,024 hypotheses
     */
    public Hypotheses(int contexts, int responses, int width, IntFunction<float[]> signals) {
        this(contexts, Collections.nCopies(responses, 1), Collections.nCopies(responses, 1.0), width, signals);
    }

    /**
     * Responses that have several exemplars, or are not equally likely.
     *
     * @param exemplars how many each response has in every context
     * @param priors how likely each response is to be the right one, in any scale
     * @throws InvalidInputException without a context or two responses, if a response has no exemplar or no prior above
     *     0, or with more than 1,024 hypotheses
     */
    public Hypotheses(
            int contexts, List<Integer> exemplars, List<Double> priors, int width, IntFunction<float[]> signals) {
        int most = TemplateSet.MAX_TEMPLATES;
        responses = (int) Checks.count("the number of responses", exemplars.size(), 2, most);
        Checks.count("the number of priors", priors.size(), responses, responses);
        firsts = new int[responses + 1];
        for (int r = 0; r < responses; r++) {
            firsts[r + 1] = firsts[r] + (int) Checks.count("a response's exemplars", exemplars.get(r), 1, most);
            Checks.aboveZero("a response's prior", priors.get(r));
        }
        Checks.count("the number of templates", firsts[responses], 2, most);
        this.contexts = (int) Checks.count("the number of contexts", contexts, 1, most / firsts[responses]);
        responseOf = IntStream.range(0, responses)
                .flatMap(r -> IntStream.generate(() -> r).limit(exemplars.get(r)))
                .toArray();
        double total = priors.stream().mapToDouble(prior -> prior).sum();
        this.priors = priors.stream().map(prior -> prior / total).toList();
        plain = responseOf.length == responses && priors.stream().distinct().count() == 1;
        largestPrior = Collections.max(this.priors);
        this.width = width;
        this.signals = signals;
    }

    /** The same hypotheses with other signals. */
    Hypotheses withSignals(IntFunction<float[]> others) {
        List<Integer> exemplars =
                IntStream.range(0, responses).mapToObj(this::exemplars).toList();
        return new Hypotheses(contexts, exemplars, priors, width, others);
    }

    /** The number of hypotheses. */
    public int size() {
        return contexts * responseOf.length;
    }

    public int contexts() {
        return contexts;
    }

    public int responses() {
        return responses;
    }

    public int width() {
        return width;
    }

    /**
     * The number of a hypothesis, or of the first if the response has several. They are in order of context, then of
     * response, then of exemplar.
     */
    public int number(int context, int response) {
        return context * responseOf.length + firsts[response];
    }

    /** The context of a hypothesis. */
    public int context(int hypothesis) {
        return hypothesis / responseOf.length;
    }

    /** The right response to a hypothesis. */
    public int response(int hypothesis) {
        return responseOf[hypothesis % responseOf.length];
    }

    /** How many hypotheses a response has in each context. */
    public int exemplars(int response) {
        return firsts[response + 1] - firsts[response];
    }

    /** The probability that a response is the right one. */
    public double responsePrior(int response) {
        return priors.get(response);
    }

    /** The largest {@link #responsePrior}. */
    double largestPrior() {
        return largestPrior;
    }

    /** The probability that a trial shows a hypothesis, given its context. */
    public double prior(int hypothesis) {
        return responsePrior(response(hypothesis)) / exemplars(response(hypothesis));
    }

    /** Whether each response has one exemplar, and all are equally likely. */
    public boolean isPlain() {
        return plain;
    }

    /** The hypothesis of a context that a random number from 0 up to 1 picks, each as often as its {@link #prior}. */
    public int draw(int context, double uniform) {
        int response = 0;
        double left = uniform;
        while (response < responses - 1 && left >= priors.get(response)) {
            left -= priors.get(response++);
        }
        int count = exemplars(response);
        return number(context, response) + Math.min(count - 1, (int) (left / priors.get(response) * count));
    }

    /**
     * The signal of a hypothesis: the grey levels less the background at contrast 1, row by row, and 0 under a mask.
     * The caller may change them.
     *
     * @throws IndexOutOfBoundsException if there is no such hypothesis
     */
    public float[] signal(int hypothesis) {
        return signals.apply(hypothesis);
    }

    /** Every {@link #signal}, by number. As an observer's channels, these make it a template matcher. */
    public List<float[]> signals() {
        return IntStream.range(0, size()).mapToObj(signals).toList();
    }

    /** The sum of the squares of each {@link #signal}, by number. This is costly, so keep the result. */
    public double[] energies() {
        return IntStream.range(0, size())
                .mapToObj(signals)
                .mapToDouble(signal -> IntStream.range(0, signal.length)
                        .mapToDouble(p -> (double) signal[p] * signal[p])
                        .sum())
                .toArray();
    }

    /** The allowed hypothesis with the highest score: the first if there is a tie, and -1 if none is allowed. */
    public int best(IntPredicate allowed, IntToDoubleFunction score) {
        int best = -1;
        for (int k = 0; k < size(); k++) {
            if (allowed.test(k) && (best < 0 || score.applyAsDouble(k) > score.applyAsDouble(best))) {
                best = k;
            }
        }
        return best;
    }
}
