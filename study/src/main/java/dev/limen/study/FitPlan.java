package dev.limen.study;

import dev.limen.hearing.analysis.FreeParameter;
import dev.limen.hearing.analysis.ThresholdFitter;
import java.util.List;
import java.util.Map;

/**
 * How an auditory study's models are to be fitted.
 *
 * @param free by model
 * @param days the days that count, for each condition that names them; in the others, all do
 */
public record FitPlan(
        ThresholdFitter.Options options, Map<String, List<FreeParameter>> free, Map<String, List<Integer>> days) {
    public FitPlan {
        free = Map.copyOf(free);
        days = Map.copyOf(days);
    }

    /** The parameters of a model that are fitted; none if the model is unknown. */
    public List<FreeParameter> free(String model) {
        return free.getOrDefault(model, List.of());
    }

    /** Whether the fit uses this day of a condition. */
    public boolean counts(String condition, int day) {
        return days.getOrDefault(condition, List.of(day)).contains(day);
    }
}
