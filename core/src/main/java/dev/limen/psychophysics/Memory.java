package dev.limen.psychophysics;

import dev.limen.internal.Checks;

/**
 * How a model learner, auditory or visual, keeps what its trials teach it. It has a lasting store and a store of the
 * day's trials. Sleep adds the second to the first (Eq. 6 of Little and Pardo 2010). Its prior trials, which stand for
 * what it knew before the study, go to the lasting store with no decay.
 *
 * @param overnight whether what a trial teaches is used only after sleep, and not at once
 * @param decay L of Eq. 7 of Little and Pardo 2010: the share of the day's store that each trial erases
 */
public record Memory(boolean overnight, double decay) {
    public static final int MAX_PRIOR_TRIALS = 100_000;

    /**
     * Checks the values.
     *
     * @throws dev.limen.InvalidInputException if the decay is outside 0 to 1
     */
    public Memory {
        Checks.between("decay", decay, 0, 1);
    }

    /** Whether answers use the day's store as well as the lasting one. */
    public boolean usesToday() {
        return !overnight;
    }

    /** The share of the day's store that is left after a trial. */
    public double retention() {
        return 1 - decay;
    }
}
