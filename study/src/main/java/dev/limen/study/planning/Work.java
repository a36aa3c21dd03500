package dev.limen.study.planning;

import dev.limen.Workers;
import java.io.Serializable;

/**
 * A job cut into units that may run anywhere, in any order and more than once. It carries its study and every file that
 * the study reads. Its units share images and features, so a process should keep one copy. Safe between threads.
 */
public interface Work extends Serializable {
    /** A unit's result, which is the same on any machine. It reports the trials that it simulates as progress. */
    byte[] run(long unit, Workers workers);
}
