package dev.limen.vision;

import dev.limen.InvalidInputException;
import dev.limen.internal.Checks;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * What a trial may show, and how it is numbered. Each hypothesis has a context, which lasts for a block, a right
 * response and a signal. In a {@link LearningTask} the contexts are the features and the responses are the identities.
 * The hypotheses of a context are equally likely. All numbers count from 0.
 */
public final class Hypotheses {
    private final int contexts;
    private final int responses;
    private final int width;
    private final IntFunction<float[]> signals;

    /**
     * One hypothesis for each context and response.
     *
     * @param width of the images, in pixels
     * @param signals gives each {@link #signal} by its {@link #number}, in a new array
     * @throws InvalidInputException without a context or two responses, or with more than 1,024 hypotheses
     */
    public Hypotheses(int contexts, int responses, int width, IntFunction<float[]> signals) {
        this.responses = (int) Checks.count("the number of responses", responses, 2, TemplateSet.MAX_TEMPLATES);
        this.contexts =
                (int) Checks.count("the number of contexts", contexts, 1, TemplateSet.MAX_TEMPLATES / responses);
        this.width = width;
        this.signals = signals;
    }

    /** The number of hypotheses. */
    public int size() {
        return contexts * responses;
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

    /** The number of a hypothesis. They are in order of context, and within each context in order of response. */
    public int number(int context, int response) {
        return context * responses + response;
    }

    /** The context of a hypothesis. */
    public int context(int hypothesis) {
        return hypothesis / responses;
    }

    /** The right response to a hypothesis. */
    public int response(int hypothesis) {
        return hypothesis % responses;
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
