package dev.limen.vision;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/**
 * A model of someone who does a visual task. To write one, implement {@link #prepare}, and try it with
 * {@link ObserverCheck}. Several threads use an observer at once, so only a {@link Responder} may hold values that
 * change.
 */
@FunctionalInterface
public interface Observer {
    /** The Bayesian ideal learner of Eqs. 1-4 of Peterson et al. 2009. */
    static BayesianObserver ideal() {
        return new BayesianObserver(Map.of(), Map.of(), BayesianObserver.Updating.ALWAYS, Map.of());
    }

    /**
     * The ideal learner, except that it matches the plain templates whatever the noise's spectrum. It takes the noise to
     * be white, with the variance that its templates pass on average. In white noise it is the ideal learner.
     */
    static Observer nonPrewhitening() {
        return new NonPrewhitening();
    }

    /**
     * Does the work that serves every block and every contrast of a task, such as making templates.
     *
     * @throws dev.limen.InvalidInputException if this observer cannot do the task
     */
    Strategy prepare(VisualTask task);

    /**
     * Whether scores stay the same when the contrast and the noise are multiplied by one number. That is not so for an
     * observer with internal noise of a fixed size.
     */
    default boolean isScaleInvariant() {
        return false;
    }

    /** This observer as it is in a session of an experiment, counted from 1. Most do not change. */
    default Observer inSession(int session) {
        return this;
    }

    /** An observer that is ready for one task. */
    @FunctionalInterface
    interface Strategy {
        /** The strategy that has these {@link #channels}, and starts each block as {@code blocks} does. */
        static Strategy of(List<float[]> channels, Strategy blocks) {
            return new Strategy() {
                @Override
                public List<float[]> channels() {
                    return channels;
                }

                @Override
                public Responder start(int context, SplittableRandom random) {
                    return blocks.start(context, random);
                }
            };
        }

        /**
         * The linear filters that the observer sees through, each with a weight for every pixel, row by row. With none,
         * it sees the pixels, and a simulation is much slower.
         */
        default List<float[]> channels() {
            return List.of();
        }

        /**
         * Starts a block.
         *
         * @param context the block's true context; an answer may use it only if {@link VisualTask#contextKnown}
         * @param random the only source of random numbers that the observer may use
         */
        Responder start(int context, SplittableRandom random);
    }

    /** An observer during one block. One thread uses it. */
    @FunctionalInterface
    interface Responder {
        /**
         * Answers a trial with the number of one of the task's {@link Hypotheses}.
         *
         * @param seen each channel's output, or each pixel's grey level less the background; the array is new on each
         *     trial
         * @param contrast that of this trial
         */
        int respond(float[] seen, double contrast);

        /** Tells the observer the right response to the trial that it has just answered. */
        default void feedback(int rightResponse) {}
    }
}
