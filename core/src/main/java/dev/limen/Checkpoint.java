package dev.limen;

import java.util.function.Supplier;

/** Keeps the results of a long computation's steps, so that a second run can skip them. Safe between threads. */
@FunctionalInterface
public interface Checkpoint {
    /** Keeps nothing. */
    Checkpoint NONE = (description, step) -> step.get();

    /** A step's result. Its description holds everything that the result depends on. */
    double[] recall(String description, Supplier<double[]> step);
}
