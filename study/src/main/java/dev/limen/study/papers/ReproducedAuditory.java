package dev.limen.study.papers;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.Checkpoint;
import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.hearing.analysis.GroupCurve;
import dev.limen.stats.Estimate;
import dev.limen.study.AuditoryStudy;
import dev.limen.study.StudySource;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.jobs.AuditoryFit;
import dev.limen.study.jobs.Results;
import dev.limen.study.starters.Starter;
import dev.limen.study.trials.DailyThresholds;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * {@code limen reproduce auditory}: Little and Pardo 2010, on the study that {@code limen new auditory} writes.
 *
 * @param fit the models fitted to the eight group means of Wright and Sabin (2007)
 */
public record ReproducedAuditory(AuditoryFit fit, OpenChoices choices, List<ModelRecovery> recoveries)
        implements Results {
    static final String DAILY = "daily";
    static final String DECAY = "decay";

    /** The means are so imprecise that half the usual simulation is ample, and there are six fits to make. */
    private static final String HALF_BUDGET = "fit.listeners=500";

    /** The paper's Table 1, in the order of the study's conditions. */
    private static final Map<String, List<Estimate>> TABLE_1 = Map.of(
            DAILY,
            List.of(
                    new Estimate(2.68, 0.32),
                    new Estimate(3.40, 0.37),
                    new Estimate(18.09, 1.1),
                    new Estimate(1.24, 0.11)),
            DECAY,
            List.of(
                    new Estimate(2.77, 0.29),
                    new Estimate(2.03, 0.19),
                    new Estimate(24.60, 1.2),
                    new Estimate(1.19, 0.14)));

    /** The paper's study with some overrides, and then further ones. */
    record StudyVariants(List<String> overrides) {
        AuditoryStudy with(String... more) {
            return StudySource.read(
                            Path.of(Starter.STUDY),
                            Stream.concat(overrides.stream(), Stream.of(more)).toList(),
                            Starter.AUDITORY.inputs())
                    .auditory();
        }
    }

    /** {@code overrides} are study keys with their values. None may change the paper's conditions, days or models. */
    public static ReproducedAuditory of(long seed, List<String> overrides, Workers workers, Checkpoint checkpoint) {
        for (String override : overrides) {
            if (!override.matches("\\s*(fit\\.|stimuli\\.|front_end\\.|track\\.|design\\.subjects).*")) {
                throw new InvalidInputException(
                        parameter("set") + " " + override + ": the claims need the paper's design; to change"
                                + " it, start a study with limen new auditory");
            }
        }
        StudyVariants source =
                new StudyVariants(Stream.concat(Stream.of(HALF_BUDGET, "seed=" + seed), overrides.stream())
                        .toList());
        AuditoryStudy study = source.with();
        DailyThresholds people =
                DailyThresholds.read(study, List.of(Path.of(Starter.GROUP_MEANS)), Starter.AUDITORY.inputs());
        return new ReproducedAuditory(
                AuditoryFit.of(study, people.groups(), List.of(), workers, checkpoint),
                OpenChoices.of(source, workers),
                List.of(
                        ModelRecovery.of(study, DAILY, workers, checkpoint),
                        ModelRecovery.of(study, DECAY, workers, checkpoint)));
    }

    @Override
    public List<Table> tables() {
        List<Table> tables =
                new ArrayList<>(List.of(claims(), tableOne(), choices.table(), ModelRecovery.table(recoveries)));
        tables.addAll(fit.tables());
        return tables;
    }

    public Table claims() {
        return new AuditoryClaims(this).claims().table();
    }

    public Table tableOne() {
        Table.Builder table = ResultTable.PAPER_ERRORS.start();
        List<GroupCurve> groups = fit.comparison().people();
        for (String model : List.of(DAILY, DECAY)) {
            for (int n = 0; n < groups.size(); n++) {
                Estimate ours = fit.comparison().errors(model, groups.get(n)).mean();
                Estimate theirs = Objects.requireNonNull(TABLE_1.get(model)).get(n);
                table.row(model, groups.get(n).condition(), ours.value(), ours.se(), theirs.value(), theirs.se());
            }
        }
        return table.build();
    }

    @Override
    public Table summary() {
        return new AuditoryClaims(this).claims().summary();
    }

    @Override
    public List<String> notes() {
        List<String> notes = new ArrayList<>(List.of(
                "The human values are eight group means of Wright & Sabin (2007), for days 1 and 6, which we hold second-hand.",
                "The paper's Table 1 is over six days and cannot be reproduced from them; ours is over the two."));
        notes.addAll(fit.notes());
        return notes;
    }
}
