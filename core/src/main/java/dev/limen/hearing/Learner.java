package dev.limen.hearing;

import java.util.SplittableRandom;

/** What a listener knows of one task: a posterior for the standard, S, and one for the comparison, C. */
abstract class Learner {
    private final SplittableRandom guesses;

    Learner(SplittableRandom guesses) {
        this.guesses = guesses;
    }

    /** Whether it answers the noise's current trial correctly. */
    abstract boolean answer(Noise noise, Features features, Features.Level comparison);

    /** Learns from that trial, once feedback has told it which sound was which. */
    abstract void learn(Noise noise, Features features, Features.Level comparison);

    /** Consolidates what it has learned since it last slept. */
    abstract void sleep();

    /**
     * Whether p(standard | S) p(comparison | C) exceeds the reverse. Both posteriors have seen equally many trials, so
     * the determinants and exponents of Eq. 5 of Little and Pardo 2010 cancel, and each density leaves only 1 + x'
     * M^-1 x, for the posterior's moments M. A tie, as between two untrained posteriors, is a guess.
     */
    final boolean decide(double standardByS, double comparisonByC, double standardByC, double comparisonByS) {
        double right = (1 + standardByS) * (1 + comparisonByC);
        double wrong = (1 + standardByC) * (1 + comparisonByS);
        return right == wrong ? guesses.nextLong() < 0 : right < wrong;
    }

    /** The random numbers for guesses, to pass to a learner that continues from this one. */
    final SplittableRandom guesses() {
        return guesses;
    }
}
