package dev.limen.psychophysics;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/** An adaptive track under way. Its state depends on the answers alone, so giving them again restores it. */
public final class Track {
    /** A trial done. At a reversal, its answer turned the track. */
    public record Step(double level, boolean correct, boolean reversal) {}

    private final TrackRule rule;
    private final List<Step> steps = new ArrayList<>();
    private double level;
    private int reversals;

    /** Right answers in a row count up and wrong ones down; a move clears it. */
    private int run;

    /** Of the last move: 1 for up, -1 for down, 0 before any. */
    private int direction;

    Track(TrackRule rule) {
        this.rule = rule;
        level = rule.levels().start();
    }

    /** The level of the next trial. */
    public double level() {
        return level;
    }

    public boolean isDone() {
        return steps.size() >= rule.trials() || reversals >= rule.reversals();
    }

    /** Records the answer to a trial at {@link #level}. */
    public void answer(boolean correct) {
        if (isDone()) {
            throw new IllegalStateException("the track has stopped");
        }
        answerAt(level, correct);
    }

    /** Goes on from the level given, even past the rule's end. Returns the move asked for: 1, -1 or 0. */
    int answerAt(double shown, boolean correct) {
        level = shown;
        run = correct ? Math.max(run, 0) + 1 : Math.min(run, 0) - 1;
        boolean moves = (rule.oneDownStart() && reversals == 0) || run >= rule.down() || -run >= rule.up();
        int move = correct ? -1 : 1;
        boolean reversal = moves && direction == -move;
        steps.add(new Step(level, correct, reversal));
        if (moves) {
            reversals += reversal ? 1 : 0;
            direction = move;
            run = 0;
            level = rule.levels().moved(level, !correct, reversals);
        }
        return moves ? move : 0;
    }

    public List<Step> steps() {
        return List.copyOf(steps);
    }

    public RecordedTrack recorded() {
        return new RecordedTrack(steps(), RecordedTrack.Agreement.FOLLOWS, threshold(), true);
    }

    /** Empty if there are too few reversals. */
    public OptionalDouble threshold() {
        return rule.threshold(steps);
    }
}
