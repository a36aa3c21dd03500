package dev.limen.lab.design;

import dev.limen.hearing.Task;

/** All that it takes, with the study, to make a trial's stimulus again. */
public sealed interface Stimulus {
    /**
     * A template in noise.
     *
     * @param fixation empty if the eyes are free
     * @param track which of the session's tracks set the contrast; 0 if none did
     * @param seed of the noise
     */
    record Image(String feature, String identity, String mask, String fixation, double contrast, int track, long seed)
            implements Stimulus {}

    /** Two intervals, of which the {@code target}, 1 or 2, holds the comparison. */
    record TwoIntervals(Task task, double delta, int target) implements Stimulus {}
}
