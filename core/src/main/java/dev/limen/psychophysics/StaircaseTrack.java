package dev.limen.psychophysics;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/** A {@link Staircase} under way. */
final class StaircaseTrack implements Track {
    private final Staircase rule;
    private final List<Step> steps = new ArrayList<>();
    private double level;
    private int reversals;

    /** Right answers in a row count up and wrong ones down; a move clears it. */
    private int run;

    /** Of the last move: 1 for up, -1 for down, 0 before any. */
    private int direction;

    StaircaseTrack(Staircase rule) {
        this.rule = rule;
        level = rule.levels().start();
    }

    @Override
    public double level() {
        return level;
    }

    @Override
    public boolean isDone() {
        return steps.size() >= rule.trials() || reversals >= rule.reversals();
    }

    @Override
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

    @Override
    public List<Step> steps() {
        return List.copyOf(steps);
    }

    @Override
    public OptionalDouble threshold() {
        return rule.threshold(steps);
    }
}
