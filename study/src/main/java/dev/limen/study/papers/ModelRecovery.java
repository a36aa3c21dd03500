package dev.limen.study.papers;

import static dev.limen.study.papers.ReproducedAuditory.DAILY;
import static dev.limen.study.papers.ReproducedAuditory.DECAY;

import dev.limen.Checkpoint;
import dev.limen.Workers;
import dev.limen.hearing.AuditoryModel;
import dev.limen.hearing.AuditorySimulation;
import dev.limen.hearing.Parameter;
import dev.limen.hearing.Task;
import dev.limen.hearing.analysis.FittedParameter;
import dev.limen.hearing.analysis.GroupCurve;
import dev.limen.hearing.analysis.ThresholdFit;
import dev.limen.study.AuditoryStudy;
import dev.limen.study.FitPlan;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.jobs.AuditoryFit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Both models fitted to all six days of simulated people, in the two interval conditions.
 *
 * @param source the name of the model that the people were drawn from
 */
public record ModelRecovery(String source, AuditoryModel truth, AuditoryFit fit) {
    public static final int PEOPLE = 40;

    static ModelRecovery of(AuditoryStudy paper, String source, Workers workers, Checkpoint checkpoint) {
        AuditoryModel decay = Objects.requireNonNull(paper.models().get(DECAY));
        // The models differ only in their decay. To test the search, each fit starts near the wrong peak for n_t.
        Map<String, AuditoryModel> starts = new LinkedHashMap<>();
        starts.put(DAILY, Parameter.N_T.set(decay.withDecay(0), 100));
        starts.put(DECAY, Parameter.N_T.set(decay, 100));
        AuditoryModel truth = source.equals(DECAY) ? decay : decay.withDecay(0);
        AuditorySimulation simulation = AuditorySimulation.of(paper.frontEnd(), paper.seed(), workers);
        List<GroupCurve> people = paper.conditions().entrySet().stream()
                .filter(condition -> condition.getValue().trials(Task.INTERVAL) > 0)
                .map(condition -> GroupCurve.of(
                        condition.getKey(),
                        Task.INTERVAL,
                        simulation
                                .run(truth, condition.getValue(), source + " people, " + condition.getKey(), PEOPLE)
                                .byListenerAndDay(Task.INTERVAL)))
                .toList();
        AuditoryStudy study = new AuditoryStudy(
                paper.seed(),
                paper.frontEnd(),
                paper.subjects(),
                paper.days(),
                paper.conditions(),
                starts,
                new FitPlan(paper.fit().options(), paper.fit().free(), Map.of()),
                Map.of());
        return new ModelRecovery(source, truth, AuditoryFit.of(study, people, List.of(), workers, checkpoint));
    }

    public static Table table(List<ModelRecovery> recoveries) {
        Table.Builder table = ResultTable.RECOVERY.start();
        for (ModelRecovery recovery : recoveries) {
            List<ThresholdFit> all = List.copyOf(recovery.fit().fits().values());
            recovery.fit().fits().forEach((name, fit) -> {
                for (FittedParameter fitted : fit.parameters()) {
                    Parameter parameter = fitted.free().parameter();
                    table.row(
                            List.of(recovery.source(), name, fit.behind(all)),
                            name.equals(recovery.fit().preferred()) ? 1 : 0,
                            List.of(parameter.label(), parameter.of(recovery.truth())),
                            fitted.measure(),
                            fitted.measure().note());
                }
            });
        }
        return table.build();
    }
}
