package dev.limen.hearing;

import java.util.SplittableRandom;

/** What a listener knows of one task: a posterior for the standard, S, and one for the comparison, C. */
abstract class Learner {
    private final SplittableRandom guesses;

    Learner(SplittableRandom guesses) {
        this.guesses = guesses;
    }

    /**
     * x' M^-1 x, for what it hears of a sound of the noise's current trial, and the moments M of S (0) or C (1). The sounds are
     * numbered as in {@link Noise#hear}.
     */
    abstract double distance(Noise noise, int sound, Features.Level level, int posterior);

    /**
     * Learns from that trial, once feedback has told it which sound was which. It takes one standard even from a trial with
     * two, so that a trial is worth the same in memory whatever its form.
     */
    abstract void learn(Noise noise, Features.Level standard, Features.Level comparison);

    /** Consolidates what it has learned since it last slept. */
    abstract void sleep();

    /**
     * Whether the comparison is the sound with the largest p(x | C) / p(x | S). Both posteriors have seen equally many
     * trials, so the determinants and exponents of Eq. 5 of Little and Pardo 2010 cancel, and each density leaves only
     * 1 + x' M^-1 x. A tie, as between two untrained posteriors, is a guess.
     */
    final boolean answer(Noise noise, Features.Level... sounds) {
        double comparisonByC = 1 + distance(noise, 1, sounds[1], 1);
        double comparisonByS = 1 + distance(noise, 1, sounds[1], 0);
        int ties = 0;
        for (int standard = 0; standard < sounds.length; standard += 2) {
            double right = (1 + distance(noise, standard, sounds[standard], 0)) * comparisonByC;
            double wrong = (1 + distance(noise, standard, sounds[standard], 1)) * comparisonByS;
            if (right == wrong) {
                ties++;
            } else if (!(right < wrong)) {
                return false;
            }
        }
        return ties == 0 || (ties == 1 ? guesses.nextLong() < 0 : guesses.nextInt(3) == 0);
    }

    /** The random numbers for guesses, to pass to a learner that continues from this one. */
    final SplittableRandom guesses() {
        return guesses;
    }
}
