package dev.limen.study.jobs;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.Workers;
import dev.limen.hearing.AuditoryModel;
import dev.limen.hearing.AuditorySimulation;
import dev.limen.hearing.PlayedBlock;
import dev.limen.hearing.Schedule;
import dev.limen.internal.Checks;
import dev.limen.psychophysics.Track;
import dev.limen.study.AuditoryStudy;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Simulated listeners' trials, as {@code analyze} reads them. Each model has a table, since they must not be pooled. */
final class ListenerTrials {
    /** The tables are held in memory, and each must stay within the size that can be read back. */
    private static final long MAX_TRIALS = 2_000_000;

    private ListenerTrials() {}

    static List<Table> of(AuditoryStudy study, int participants, Workers workers) {
        Checks.count(parameter("participants"), participants, 1, AuditorySimulation.MAX_SUBJECTS);
        long each =
                study.conditions().values().stream().mapToLong(Schedule::trials).sum();
        Checks.count(
                "the simulated participants' trials, over all models and conditions,",
                each * participants * study.models().size(),
                1,
                MAX_TRIALS);
        AuditorySimulation simulation = AuditorySimulation.of(study.frontEnd(), study.seed(), workers);
        List<Table> tables = new ArrayList<>();
        for (Map.Entry<String, AuditoryModel> model : study.models().entrySet()) {
            Table.Builder table = ResultTable.AUDITORY_TRIALS.start();
            study.conditions()
                    .forEach((condition, schedule) -> add(
                            table,
                            model.getKey(),
                            condition,
                            simulation.play(model.getValue(), schedule, condition, participants)));
            tables.add(tables.isEmpty() ? table.build() : table.build().renamed("trials-" + (tables.size() + 1)));
        }
        return List.copyOf(tables);
    }

    private static void add(Table.Builder table, String model, String condition, List<List<PlayedBlock>> listeners) {
        Map<Double, String> levels = new HashMap<>();
        for (int n = 0; n < listeners.size(); n++) {
            String name = Trained.name(condition, n);
            for (PlayedBlock block : listeners.get(n)) {
                String task = block.task().label();
                int trial = 0;
                for (Track.Step step : block.steps()) {
                    // With fewer digits, a geometric track's levels would not give the same thresholds when read back.
                    String delta = levels.computeIfAbsent(step.level(), level -> Table.format(level, Table.ALL_DIGITS));
                    int correct = step.correct() ? 1 : 0;
                    table.row(name, task, block.day(), block.number(), ++trial, delta, correct, condition, model);
                }
            }
        }
    }

    /** Which file holds which model. */
    static String note(AuditoryStudy study, List<Table> tables) {
        List<String> parts = new ArrayList<>();
        for (String model : study.models().keySet()) {
            parts.add(tables.get(parts.size()).fileName() + " (" + model + ")");
        }
        return "Simulated listeners' trials: " + String.join(", ", parts) + ".";
    }
}
