package dev.limen.vision.learner;

import dev.limen.internal.Checks;
import dev.limen.psychophysics.Memory;

/**
 * The learner of Little and Pardo 2010, on images. It knows the noise and each trial's contrast, but not the templates,
 * and learns them from feedback. A {@link Novice} is one such learner under way.
 *
 * @param dimensions how many it sees, which include the templates' span; {@link #EVERY_PIXEL} for all there are
 * @param priorTrials with feedback, before the first session
 */
public record TemplateLearner(Memory memory, int dimensions, int priorTrials) {
    public static final int EVERY_PIXEL = 0;

    public TemplateLearner {
        Checks.count("dimensions", dimensions, 0, Integer.MAX_VALUE);
        Checks.count("prior_trials", priorTrials, 0, Memory.MAX_PRIOR_TRIALS);
    }

    /** A mask, or larger noise pixels, may leave fewer than it could use. */
    int dimensionsIn(TemplateSpan span) {
        Checks.count(
                "dimensions", dimensions == EVERY_PIXEL ? span.rank() : dimensions, span.rank(), Integer.MAX_VALUE);
        return dimensions == EVERY_PIXEL ? span.pixels() : Math.min(dimensions, span.pixels());
    }
}
