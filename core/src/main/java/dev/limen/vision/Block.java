package dev.limen.vision;

import java.util.List;
import java.util.Optional;

/**
 * One block as a participant did it.
 *
 * @param feature the relevant one
 * @param trials those that were answered, which need not be all
 */
public record Block(String feature, List<Trial> trials) {
    public Block {
        trials = List.copyOf(trials);
    }

    /**
     * One answered trial.
     *
     * @param number its place in the block, from 1
     * @param responseFeature the feature of the template picked, where that was recorded
     * @param rating in a yes-or-no task, from 1 for sure that there was no signal; 0 if none was given
     */
    public record Trial(
            int number, String identity, Optional<String> responseFeature, String responseIdentity, int rating) {
        /** A trial without a rating. */
        public Trial(int number, String identity, Optional<String> responseFeature, String responseIdentity) {
            this(number, identity, responseFeature, responseIdentity, 0);
        }

        public boolean correct() {
            return identity.equals(responseIdentity);
        }
    }
}
