package dev.limen.study.planning;

import dev.limen.Workers;
import dev.limen.study.AuditoryStudy;
import dev.limen.study.Study;
import dev.limen.study.StudySource;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.jobs.Simulated;
import dev.limen.study.jobs.Trained;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;

/**
 * One cell of a sweep, as the runs that {@code simulate} would do: an observer at a contrast under a mask, or a model
 * under a condition. The runs' tables, end to end, are {@code simulate}'s main table.
 */
record Cell(Study study, int runs, IntToLongFunction trials, IntFunction<Table> table) {
    static Cell of(StudySource source, Workers workers) {
        return source.isAuditory() ? auditory(source, workers) : visual(source.visual(workers), workers);
    }

    private static Cell visual(VisualStudy study, Workers workers) {
        List<Simulated.Case> cases = Simulated.cases(study);
        return new Cell(
                study,
                cases.size(),
                run -> study.blocks() * study.task().trialsPerBlock(),
                run -> Simulated.of(study, List.of(cases.get(run)), workers).performance());
    }

    private static Cell auditory(StudySource source, Workers workers) {
        AuditoryStudy study = source.auditory();
        List<Trained.Case> cases = Trained.cases(study);
        return new Cell(
                study,
                cases.size(),
                run -> study.subjects()
                        * study.condition(cases.get(run).condition()).trials(),
                run -> Trained.of(study, List.of(cases.get(run)), source.simulation(study, workers))
                        .curves());
    }
}
