package dev.limen.study.planning;

import dev.limen.Workers;
import dev.limen.hearing.Schedule;
import dev.limen.study.AuditoryStudy;
import dev.limen.study.LearnerPlan;
import dev.limen.study.Study;
import dev.limen.study.StudySource;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.jobs.Practised;
import dev.limen.study.jobs.Simulated;
import dev.limen.study.jobs.Trained;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * One cell of a sweep, as the runs that {@code simulate} would do: an observer at a contrast under a mask, or a model
 * under a condition. The runs' tables, end to end, are {@code simulate}'s main table.
 */
record SweepCell(Study study, List<CellRun> runs) {
    /**
     * One simulation.
     *
     * @param settings all that its table depends on, so that one which several cells have in common is done once
     */
    record CellRun(List<Object> settings, long trials, Supplier<Table> table) {}

    static SweepCell of(StudySource source, Workers workers) {
        return source.isAuditory() ? auditory(source, workers) : visual(source.visual(workers), workers);
    }

    private static SweepCell visual(VisualStudy study, Workers workers) {
        List<CellRun> runs = new ArrayList<>();
        Optional<LearnerPlan> plan = study.learners();
        for (Practised.LearnerCase one : plan.isEmpty() ? List.<Practised.LearnerCase>of() : Practised.cases(study)) {
            runs.add(new CellRun(
                    List.of(
                            one,
                            RunKey.of(
                                    study.resolved(),
                                    Map.of(
                                            "observers",
                                            one.learner().name(),
                                            "masks",
                                            one.showing().mask()))),
                    (long) plan.get().count()
                            * plan.get().sessions()
                            * plan.get().trialsPerSession(),
                    () -> Practised.of(study, List.of(one), workers).tables().get(0)));
        }
        if (plan.filter(LearnerPlan::alone).isPresent()) {
            return new SweepCell(study, runs);
        }
        for (Simulated.ObserverCase one : Simulated.cases(study)) {
            runs.add(new CellRun(
                    List.of(one, RunKey.visual(study, one)),
                    study.blocks() * study.task().trialsPerBlock(),
                    () -> plan.isPresent()
                            ? Practised.ofOther(study, one, workers)
                            : Simulated.of(study, List.of(one), workers).performance()));
        }
        return new SweepCell(study, runs);
    }

    private static SweepCell auditory(StudySource source, Workers workers) {
        AuditoryStudy study = source.auditory();
        List<CellRun> runs = new ArrayList<>();
        for (Trained.ModelCase one : Trained.cases(study)) {
            Schedule schedule = study.condition(one.condition());
            runs.add(new CellRun(
                    List.of(
                            one,
                            RunKey.of(study.resolved(), Map.of("models", one.model(), "conditions", one.condition()))),
                    study.subjects() * schedule.trials(),
                    () -> Trained.of(study, List.of(one), source.simulation(study, workers))
                            .curves()));
        }
        return new SweepCell(study, runs);
    }
}
