package dev.limen.vision;

/**
 * A task in which each trial shows one of some known signals, or none, at a contrast and in noise. A block draws one context,
 * each as often as the others, and keeps it. After each trial the observer is told the right response.
 */
public interface VisualTask {
    /** What a trial may show. */
    Hypotheses hypotheses();

    NoiseField noise();

    int trialsPerBlock();

    /** Whether the observer is told each block's context. */
    boolean contextKnown();
}
