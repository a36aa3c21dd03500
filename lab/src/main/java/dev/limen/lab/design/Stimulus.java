package dev.limen.lab.design;

import dev.limen.hearing.Task;
import dev.limen.study.trials.OrderedTrial;

/** All that it takes, with the study, to make a trial's stimulus again. */
public sealed interface Stimulus {
    /** A template in noise. */
    record Image(OrderedTrial trial) implements Stimulus {}

    /** Two intervals, of which the {@code target}, 1 or 2, holds the comparison. */
    record TwoIntervals(Task task, double delta, int target) implements Stimulus {}
}
