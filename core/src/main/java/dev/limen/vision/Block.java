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
     */
    public record Trial(int number, String identity, Optional<String> responseFeature, String responseIdentity) {
        public boolean correct() {
            return identity.equals(responseIdentity);
        }
    }
}
