package dev.limen.vision;

import dev.limen.Workers;
import java.util.List;

/**
 * Linear filters, with any noise after them, through which a {@link BayesianObserver} sees. The observer makes the best
 * use of their outputs, learns as the ideal learner does, and runs on the vector engine. {@link Fovea} is one. Results
 * are kept by {@code equals}, so write a sight as a record.
 */
public interface Sight {
    /**
     * The ways in which the observer can look at a task. If there are several, it takes on each trial the one in which
     * the identities are furthest apart, on average over its current weights for the features.
     *
     * @throws dev.limen.InvalidInputException if this sight cannot serve the task
     */
    List<Glance> glances(LearningTask task, Workers workers);

    /** Whether the filters add noise of their own. */
    boolean hasInternalNoise();
}
