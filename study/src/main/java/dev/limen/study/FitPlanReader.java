package dev.limen.study;

import dev.limen.hearing.AuditoryModel;
import dev.limen.hearing.Parameter;
import dev.limen.hearing.Schedule;
import dev.limen.hearing.analysis.FreeParameter;
import dev.limen.hearing.analysis.ThresholdFitter.Options;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads what an auditory study says about fitting: {@code [fit]}, each model's bounds, and each condition's days. */
final class FitPlanReader {
    private FitPlanReader() {}

    static FitPlan read(Setting root, Map<String, AuditoryModel> models) {
        Setting fit = root.table("fit").allowing("listeners", "spread");
        int listeners = fit.get("listeners", (long) Options.USUAL.listeners()).count(0, Integer.MAX_VALUE);
        double spread = fit.get("spread", Options.USUAL.spread()).number();

        Map<String, List<FreeParameter>> free = new HashMap<>();
        List<Setting> entries = root.require("models", "").elements();
        int position = 0;
        for (Map.Entry<String, AuditoryModel> model : models.entrySet()) {
            free.put(model.getKey(), free(entries.get(position++), model.getValue()));
        }
        Map<String, List<Integer>> days = new HashMap<>();
        for (Setting condition : root.require("conditions", "").elements()) {
            condition
                    .find("fit_days")
                    .ifPresent(list -> days.put(
                            ConditionReader.name(condition), list.each(day -> day.count(1, Schedule.MAX_DAYS + 1))));
        }
        return new FitPlan(fit.blame(() -> new Options(listeners, spread)), free, days);
    }

    /** By default the noise and the prior trials are free, and so is the decay of a model that has one. */
    private static List<FreeParameter> free(Setting entry, AuditoryModel model) {
        List<Parameter> free = entry.find("free")
                .map(list -> list.elements().stream()
                        .map(name -> name.oneOf(Parameter.class))
                        .distinct()
                        .sorted()
                        .toList())
                .orElseGet(() -> Arrays.stream(Parameter.values())
                        .filter(parameter -> parameter != Parameter.DECAY || model.decay() > 0)
                        .toList());
        Setting bounds = entry.table("bounds")
                .allowing(
                        Arrays.stream(Parameter.values()).map(Parameter::label).toList());
        return free.stream()
                .map(parameter -> bounds.find(parameter.label())
                        .map(pair -> bounded(parameter, pair))
                        .orElseGet(() -> FreeParameter.of(parameter)))
                .toList();
    }

    private static FreeParameter bounded(Parameter parameter, Setting pair) {
        List<Double> ends = pair.tuple(2, "a lower and an upper bound, such as [0.1, 0.8]").stream()
                .map(Setting::number)
                .toList();
        return pair.blame(() -> new FreeParameter(parameter, ends.get(0), ends.get(1)));
    }
}
