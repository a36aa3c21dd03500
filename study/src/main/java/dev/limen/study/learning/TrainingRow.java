package dev.limen.study.learning;

import dev.limen.stats.Bound;
import java.util.List;

/**
 * What is kept of a row until its session is complete.
 *
 * @param value its threshold, or its level; NaN if it has neither
 * @param total its trials; 0 for a threshold, and for a trial with no answer
 * @param blanks as in {@link dev.limen.study.trials.ResponseScorer}
 * @param tag its staircase, or its stimulus
 * @param block NaN if it is unknown, as is {@code trial}
 */
record TrainingRow(
        double value, Bound bound, int yes, int total, long blanks, List<String> tag, double block, double trial) {}
