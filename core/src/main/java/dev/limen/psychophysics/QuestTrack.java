package dev.limen.psychophysics;

import dev.limen.psychophysics.RecordedTrack.Agreement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;

/** A {@link QuestPlus} under way. None of its steps is a reversal. */
final class QuestTrack implements Track {
    /** A track that was cut off sooner says more of the prior than of the person, and would bias a session's mean. */
    private static final int FEWEST_TRIALS = 20;

    /** Added to each weight, so that none becomes subnormal, which is slow, or 0, which is final. */
    private static final double LEAST = 1e-280;

    private final QuestPlus rule;
    private final QuestTables tables;
    private final List<Step> steps = new ArrayList<>();
    private final double[] posterior;
    private final int[] rows;
    private final float[] weights;

    /** NaN until it is asked for. */
    private double level = Double.NaN;

    QuestTrack(QuestPlus rule, QuestTables tables) {
        this.rule = rule;
        this.tables = tables;
        posterior = new double[tables.logThresholds.length];
        Arrays.fill(posterior, 1.0 / posterior.length);
        rows = new int[posterior.length];
        weights = new float[posterior.length];
    }

    @Override
    public double level() {
        if (Double.isNaN(level)) {
            level = tables.choose(posterior, rows, weights);
        }
        return level;
    }

    @Override
    public boolean isDone() {
        return steps.size() >= rule.trials();
    }

    @Override
    public void answer(boolean correct) {
        if (isDone()) {
            throw new IllegalStateException("the track has stopped");
        }
        answerAt(level(), correct);
    }

    /** Takes a trial at any level, even past the rule's end. */
    void answerAt(double shown, boolean correct) {
        double[] wrong = tables.wrong(shown);
        double total = 0;
        for (int k = 0; k < posterior.length; k++) {
            posterior[k] *= correct ? 1 - wrong[k] : wrong[k];
            total += posterior[k];
        }
        double scale = 1 / total;
        for (int k = 0; k < posterior.length; k++) {
            posterior[k] = posterior[k] * scale + LEAST;
        }
        steps.add(new Step(shown, correct, false));
        level = Double.NaN;
    }

    /** The posterior probability of one of the grid's thresholds. */
    double share(int threshold) {
        int each = posterior.length / rule.grid().thresholds().size();
        return Arrays.stream(posterior, threshold * each, (threshold + 1) * each)
                .sum();
    }

    @Override
    public List<Step> steps() {
        return List.copyOf(steps);
    }

    @Override
    public OptionalDouble threshold() {
        double mean = 0;
        for (int k = 0; k < posterior.length; k++) {
            mean += posterior[k] * tables.logThresholds[k];
        }
        return steps.isEmpty() ? OptionalDouble.empty() : OptionalDouble.of(StrictMath.exp(mean));
    }

    @Override
    public RecordedTrack recorded() {
        return recorded(Agreement.FOLLOWS);
    }

    RecordedTrack recorded(Agreement agreement) {
        boolean enough = isDone() || steps.size() >= FEWEST_TRIALS;
        return new RecordedTrack(steps(), agreement, enough ? threshold() : OptionalDouble.empty(), true);
    }
}
