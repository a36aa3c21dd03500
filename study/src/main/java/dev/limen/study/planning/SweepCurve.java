package dev.limen.study.planning;

import dev.limen.stats.Estimate;
import dev.limen.study.Study;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.vision.TemplateSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/**
 * One learning curve of a sweep's cell: the pooled score by trial, or the mean threshold by day.
 *
 * @param labels its cells in the columns that its kind names
 * @param unit of a threshold; empty for a score
 */
public record SweepCurve(Measured kind, List<Object> labels, String unit, NavigableMap<Integer, Estimate> curve) {
    /** What is measured, and the columns of {@code simulate}'s table that it comes from. */
    public enum Measured {
        SCORE,
        SESSION_SCORE,
        SESSION_CONTRAST,
        THRESHOLD;

        static Measured of(Study study) {
            return study instanceof VisualStudy visual
                    ? visual.learners()
                            .map(plan -> plan.track().isPresent() ? SESSION_CONTRAST : SESSION_SCORE)
                            .orElse(SCORE)
                    : THRESHOLD;
        }

        ResultTable table() {
            return this == THRESHOLD
                    ? ResultTable.AUDITORY_SWEEP
                    : this == SCORE ? ResultTable.VISUAL_SWEEP : ResultTable.LEARNER_SWEEP;
        }

        public List<String> labels() {
            return this != THRESHOLD
                    ? List.of("observer", "contrast", "mask", "noise_sd", "stimuli")
                    : List.of("model", "condition", "task", "phase");
        }

        public String step() {
            return this == SCORE ? "trial" : this == THRESHOLD ? "day" : "session";
        }

        String title() {
            return switch (this) {
                case SCORE -> "Proportion correct, all features pooled";
                case SESSION_SCORE -> "Proportion correct";
                case SESSION_CONTRAST -> "Threshold contrast";
                case THRESHOLD -> "Mean thresholds of simulated listeners";
            };
        }
    }

    /** From the tables of a cell's runs. */
    static List<SweepCurve> of(Measured kind, List<Table> runs) {
        List<String> columns = runs.get(0).columns();
        Map<List<Object>, NavigableMap<Integer, Estimate>> curves = new LinkedHashMap<>();
        Map<List<Object>, String> units = new HashMap<>();
        for (Table run : runs) {
            for (List<Object> row : run.rows()) {
                if (kind != Measured.SCORE
                        || row.get(columns.indexOf("feature")).equals(TemplateSet.ALL)) {
                    List<Object> labels = kind.labels().stream()
                            .map(label -> row.get(columns.indexOf(label)))
                            .toList();
                    boolean isScore = kind == Measured.SCORE || kind == Measured.SESSION_SCORE;
                    double value = (double) row.get(columns.indexOf(isScore ? "pc" : "threshold"));
                    units.put(
                            labels,
                            kind == Measured.THRESHOLD
                                    ? row.get(columns.indexOf("unit")).toString()
                                    : "");
                    curves.computeIfAbsent(labels, absent -> new TreeMap<>())
                            .put(
                                    ((Number) row.get(columns.indexOf(kind.step()))).intValue(),
                                    new Estimate(value, (double) row.get(columns.indexOf(
                                            kind == Measured.SESSION_CONTRAST ? "threshold_se" : "se"))));
                }
            }
        }
        return curves.entrySet().stream()
                .map(curve ->
                        new SweepCurve(kind, curve.getKey(), units.getOrDefault(curve.getKey(), ""), curve.getValue()))
                .toList();
    }

    /** The task of a threshold. */
    public Optional<String> task() {
        return kind == Measured.THRESHOLD ? Optional.of(labels.get(2).toString()) : Optional.empty();
    }

    public Estimate first() {
        return curve.firstEntry().getValue();
    }

    public Estimate last() {
        return curve.lastEntry().getValue();
    }
}
