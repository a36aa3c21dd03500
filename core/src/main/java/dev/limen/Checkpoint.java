package dev.limen;

import java.util.function.Supplier;

/** Keeps the results of a long computation's steps, so that a second run can skip them. Safe between threads. */
@FunctionalInterface
public interface Checkpoint {
    /** Keeps nothing. */
    Checkpoint NONE = (description, step) -> step.get();

    /**
     * The stored result of a step. If there is none, this runs the step and stores it. The description must hold
     * everything that the result depends on.
     */
    double[] recall(String description, Supplier<double[]> step);
}
