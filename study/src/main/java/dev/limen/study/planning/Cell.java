package dev.limen.study.planning;

import dev.limen.Workers;
import dev.limen.hearing.Schedule;
import dev.limen.study.AuditoryStudy;
import dev.limen.study.Study;
import dev.limen.study.StudySource;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.jobs.Simulated;
import dev.limen.study.jobs.Trained;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * One cell of a sweep, as the runs that {@code simulate} would do: an observer at a contrast under a mask, or a model
 * under a condition. The runs' tables, end to end, are {@code simulate}'s main table.
 */
record Cell(Study study, List<Run> runs) {
    /**
     * One simulation.
     *
     * @param settings all that its table depends on, so that one which several cells have in common is done once
     */
    record Run(List<Object> settings, long trials, Supplier<Table> table) {}

    static Cell of(StudySource source, Workers workers) {
        return source.isAuditory() ? auditory(source, workers) : visual(source.visual(workers), workers);
    }

    private static Cell visual(VisualStudy study, Workers workers) {
        List<Run> runs = new ArrayList<>();
        for (Simulated.Case one : Simulated.cases(study)) {
            runs.add(new Run(
                    List.of(one, RunKey.visual(study, one)),
                    study.blocks() * study.task().trialsPerBlock(),
                    () -> Simulated.of(study, List.of(one), workers).performance()));
        }
        return new Cell(study, runs);
    }

    private static Cell auditory(StudySource source, Workers workers) {
        AuditoryStudy study = source.auditory();
        List<Run> runs = new ArrayList<>();
        for (Trained.Case one : Trained.cases(study)) {
            Schedule schedule = study.condition(one.condition());
            runs.add(new Run(
                    List.of(
                            one,
                            RunKey.of(study.resolved(), Map.of("models", one.model(), "conditions", one.condition()))),
                    study.subjects() * schedule.trials(),
                    () -> Trained.of(study, List.of(one), source.simulation(study, workers))
                            .curves()));
        }
        return new Cell(study, runs);
    }
}
