package dev.limen.psychophysics;

import java.util.List;
import java.util.OptionalDouble;

/** An adaptive track under way. Its state depends on the answers alone, so giving them again restores it. */
public interface Track {
    /** A trial done. At a reversal, its answer turned the track. */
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

    default RecordedTrack recorded() {
        return new RecordedTrack(steps(), RecordedTrack.Agreement.FOLLOWS, threshold(), true);
    }
}
