package dev.limen.psychophysics;

import java.util.List;
import java.util.OptionalDouble;

/** An adaptive track under way. Its state depends on the answers alone, so giving them again restores it. */
public interface Track {
    /** One answered trial. It is a reversal if its answer changed a staircase's direction. */
    record Step(double level, boolean correct, boolean reversal) {}

    /** The level of the next trial. */
    double level();

    boolean isDone();

    /**
     * Records the answer to a trial at {@link #level}.
     *
     * @throws IllegalStateException if the track is done
     */
    void answer(boolean correct);

    List<Step> steps();

    /** Empty if the trials so far give none, as when a staircase has too few reversals. */
    OptionalDouble threshold();

    /** The track so far, as a record that follows its rule. */
    default RecordedTrack recorded() {
        return new RecordedTrack(steps(), RecordedTrack.Agreement.FOLLOWS, threshold(), true);
    }
}
