package dev.limen.hearing;

import dev.limen.InvalidInputException;
import dev.limen.internal.Checks;
import dev.limen.psychophysics.Memory;

/**
 * A simulated listener. For each task it learns a normal distribution for the standard and one for the comparison.
 *
 * @param sigmaT the SD of the noise in each interval feature, where the standard's peak is 1
 * @param sigmaF the same for each frequency feature
 * @param nT the number of earlier trials of each task that the interval features carry, which represent the listener's prior knowledge
 * @param nF the same for the frequency features
 * @param decay L of Eq. 7 of Little and Pardo 2010: the share of the day's memory that each trial erases
 */
public record AuditoryModel(
        Learning learning, double sigmaT, double sigmaF, int nT, int nF, double decay, Prior prior) {
    public static final int MAX_PRIOR_TRIALS = Memory.MAX_PRIOR_TRIALS;

    private static final double MAX_SIGMA = 100;

    /** When the learner starts to use what it learned on a trial. */
    public enum Learning {
        /** At once (Eq. 4 of Little and Pardo 2010): the ideal model. */
        EVERY_TRIAL,
        /** After sleep (Eqs. 6 and 7 of Little and Pardo 2010): the daily and decay models. */
        OVERNIGHT
    }

    /**
     * The normal-inverse-Wishart prior, with mean 0. Its degrees of freedom cancel from every decision.
     *
     * @param scatter times the identity matrix
     * @param kappa the weight of the prior's mean, as a number of trials
     */
    public record Prior(double scatter, double kappa) {
        public static final Prior USUAL = new Prior(0.1, 1);

        /**
         * Checks the values.
         *
         * @throws InvalidInputException unless both are from 0.0001 to 1,000,000
         */
        public Prior {
            Checks.between("the prior's scatter", scatter, 1e-4, 1e6);
            Checks.between("the prior's kappa", kappa, 1e-4, 1e6);
        }
    }

    /**
     * Checks the values.
     *
     * @throws InvalidInputException if a sigma is outside 0 to 100, a number of trials is outside 0 to 100,000, the
     *     decay is outside 0 to 1, or a model that learns on every trial has a decay
     */
    public AuditoryModel {
        Checks.between("sigma_t", sigmaT, 0, MAX_SIGMA);
        Checks.between("sigma_f", sigmaF, 0, MAX_SIGMA);
        Checks.count("n_t", nT, 0, MAX_PRIOR_TRIALS);
        Checks.count("n_f", nF, 0, MAX_PRIOR_TRIALS);
        if (new Memory(learning == Learning.OVERNIGHT, decay).usesToday() && decay > 0) {
            throw new InvalidInputException(
                    "the ideal model forgets nothing; remove its decay, or let it learn overnight");
        }
    }

    /**
     * The daily model, which learns overnight and forgets nothing.
     *
     * @throws InvalidInputException if a sigma is outside 0 to 100, or a number of trials is outside 0 to 100,000
     */
    public static AuditoryModel daily(double sigmaT, double sigmaF, int nT, int nF) {
        return new AuditoryModel(Learning.OVERNIGHT, sigmaT, sigmaF, nT, nF, 0, Prior.USUAL);
    }

    /**
     * A copy with another decay.
     *
     * @throws InvalidInputException if it is outside 0 to 1, or is above 0 and the model learns on every trial
     */
    public AuditoryModel withDecay(double value) {
        return new AuditoryModel(learning, sigmaT, sigmaF, nT, nF, value, prior);
    }

    /**
     * A copy that learns at other times.
     *
     * @throws InvalidInputException if a model with a decay would learn on every trial
     */
    public AuditoryModel withLearning(Learning value) {
        return new AuditoryModel(value, sigmaT, sigmaF, nT, nF, decay, prior);
    }

    /**
     * With both kinds of noise multiplied by a factor.
     *
     * @throws InvalidInputException if that would make a sigma negative
     */
    public AuditoryModel withNoiseTimes(double factor) {
        return new AuditoryModel(
                learning,
                Math.min(MAX_SIGMA, factor * sigmaT),
                Math.min(MAX_SIGMA, factor * sigmaF),
                nT,
                nF,
                decay,
                prior);
    }

    /** Its sleep and decay. */
    public Memory memory() {
        return new Memory(learning == Learning.OVERNIGHT, decay);
    }

    /** The number of trials that represent prior knowledge of a task: {@code nT} or {@code nF}, by its cue. */
    public int priorTrials(Task task) {
        return task.cue() == Task.Cue.INTERVAL ? nT : nF;
    }
}
