package dev.limen.lab.design;

import dev.limen.hearing.internal.HugginsPitch;
import dev.limen.internal.Seeds;
import java.util.Collections;
import java.util.List;

/**
 * A listener's headphone check on one day. It is passed by a round without an error, in at most two rounds, which a
 * guesser does about once in 365 times.
 *
 * @param answers whether each so far was right
 */
public record HeadphoneCheck(Participant participant, int day, List<Boolean> answers) {
    public static final int ROUND = 6;

    public boolean isPassed() {
        int count = answers.size();
        return count > 0
                && count % ROUND == 0
                && answers.subList(count - ROUND, count).equals(Collections.nCopies(ROUND, true));
    }

    public boolean isOver() {
        return isPassed() || answers.size() >= 2 * ROUND;
    }

    /** The noise of the next trial that holds the tone, from 1. */
    public int target() {
        return 1
                + Seeds.stream(participant.seed(), "headphones", day, answers.size())
                        .nextInt(HugginsPitch.INTERVALS);
    }

    /** The next trial: all the left ear's samples, and then the right's. */
    public byte[] stimulus(double rate) {
        return AuditoryExperiment.bytes(HugginsPitch.trial(
                target(), Seeds.stream(participant.seed(), "headphone noise", day, answers.size()), rate));
    }
}
