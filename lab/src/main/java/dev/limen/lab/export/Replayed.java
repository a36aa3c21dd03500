package dev.limen.lab.export;

import dev.limen.lab.design.Answered;
import dev.limen.lab.design.Participant;
import dev.limen.lab.design.PlannedTrial;
import dev.limen.lab.design.VisualExperiment;
import dev.limen.study.trials.OrderedTrial;
import java.util.Map;
import java.util.OptionalInt;

/**
 * A recorded trial with the ideal observer's answer to its image.
 *
 * @param ideal its choice; empty if the trial could not be replayed
 * @param expected how often it names the identity that the participant did, when the noise is drawn anew
 * @param counts whether the participant's response is used
 * @param note why there is no answer
 * @param others by name, each other observer's choice; empty if the trial could not be replayed
 */
record Replayed(
        Participant participant,
        Answered answered,
        OptionalInt ideal,
        double expected,
        boolean counts,
        String note,
        Map<String, Integer> others) {
    static final String MISMATCH = "the image made again is not the one that was shown";
    static final String AFTER_MISMATCH = "an earlier trial of the block could not be replayed";

    PlannedTrial trial() {
        return answered.trial();
    }

    OrderedTrial image() {
        return VisualExperiment.image(trial());
    }

    boolean isCompared() {
        return counts && ideal.isPresent();
    }
}
