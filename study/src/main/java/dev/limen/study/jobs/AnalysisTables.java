package dev.limen.study.jobs;

import dev.limen.stats.Bounded;
import dev.limen.stats.Measure;
import dev.limen.stats.internal.BoundedMean;
import dev.limen.stats.internal.GroupMean;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.jobs.ConditionTable.RowAdder;
import dev.limen.study.trials.Condition;
import dev.limen.training.SessionScore;
import dev.limen.vision.LearningTask;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.analysis.Span;
import dev.limen.vision.analysis.ThresholdEfficiency;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/** The tables of {@code limen analyze}. Each row starts with its condition, and ends with the stimulus and a note. */
final class AnalysisTables {
    private static final String AT_THRESHOLD = "at threshold";

    private final Analysed results;
    private final VisualStudy study;

    AnalysisTables(Analysed results) {
        this.results = results;
        study = results.study();
    }

    List<Table> all() {
        List<Table> tables = new ArrayList<>(List.of(
                byParticipant(efficiencyAtThreshold(), this::efficiency),
                byParticipant(table(ResultTable.BIAS), AnalysisTables::bias),
                byParticipant(table(ResultTable.TESTS), AnalysisTables::tests),
                groups()));
        if (study.task().trialsPerBlock() > 1) {
            tables.add(byParticipant(table(ResultTable.CHANGE), AnalysisTables::changes));
        }
        if (study.task().allowsLearning()) {
            tables.add(byParticipant(table(ResultTable.SIGNATURES), AnalysisTables::signature));
        }
        return tables;
    }

    private Table byParticipant(ConditionTable table, BiConsumer<ParticipantAnalysis, RowAdder> fill) {
        results.participants().forEach(participant -> fill.accept(participant, table.of(participant.condition())));
        return table.build();
    }

    private ConditionTable table(ResultTable table) {
        return new ConditionTable(
                table.start(results.trials().by(), study.display().isPresent()));
    }

    /** The thresholds in noise that stand for all the contrasts of a staircase. */
    private Map<Condition, ThresholdEfficiency> tracked() {
        Map<Condition, ThresholdEfficiency> tracked = new LinkedHashMap<>();
        results.thresholds().thresholds().forEach((key, found) -> {
            if (key.noiseSd() > 0 && results.thresholds().isTracked(key)) {
                tracked.put(key.withContrast(Double.NaN), found);
            }
        });
        return tracked;
    }

    /** With several sessions, the interval is that of their mean, which allows for good and bad days. */
    private Measure atThreshold(Condition condition, ThresholdEfficiency pooled) {
        List<Bounded> logs = results.sessions().stream()
                .flatMap(group -> group.people().stream())
                .filter(own -> own.belongTo(condition))
                .flatMap(own -> own.logs(PersonSessions.Followed.EFFICIENCY).values().stream())
                .map(SessionScore::value)
                .toList();
        return logs.size() < 2
                ? pooled.efficiency().noting(AT_THRESHOLD)
                : SessionScore.ofThresholds(logs)
                        .measure()
                        .map(StrictMath::exp)
                        .noting(AT_THRESHOLD + ", geometric mean over sessions");
    }

    private ConditionTable efficiencyAtThreshold() {
        ConditionTable table = table(ResultTable.EFFICIENCY);
        tracked().forEach((condition, found) -> {
            List<Double> none = List.of(Double.NaN, Double.NaN);
            LearningTask unit = study.withStimuli(results.trials().stimuli(study, condition))
                    .task(condition.mask())
                    .withContrast(1)
                    .withNoiseSd(found.noiseSd());
            Measure ideal = Measure.bare(found.idealEnergy() / found.unitEnergy(), "");
            Measure efficiency = atThreshold(condition, found);
            long trials = results.thresholds().tracked().getOrDefault(condition.withContrast(0), 0L);
            table.of(condition)
                    .add(
                            efficiency.note(),
                            List.of(TemplateSet.ALL, 1, trials, found.pc(), efficiency, none),
                            ideal.times(unit.energyOverNoise()),
                            PhysicalEnergy.cells(study, unit, ideal));
        });
        return table;
    }

    private void efficiency(ParticipantAnalysis participant, RowAdder rows) {
        for (ParticipantAnalysis.FeatureTrial cell : participant.cells()) {
            Measure pc = cell.pc();
            rows.add(
                    cell.efficiency().note(),
                    List.of(cell.feature(), cell.trial(), cell.n(), pc.value()),
                    List.of(cell.efficiency(), pc.lower(), pc.upper()),
                    cell.efficiency().times(participant.task().energyOverNoise()),
                    PhysicalEnergy.cells(study, participant.task(), cell.efficiency()));
        }
    }

    private static void bias(ParticipantAnalysis participant, RowAdder rows) {
        for (ParticipantAnalysis.FeatureTrial cell : participant.cells()) {
            cell.bias()
                    .ifPresent(own -> rows.add(
                            own.bias().note(),
                            List.of(cell.feature(), cell.trial(), own.bias()),
                            own.participant().value(),
                            own.ideal().value()));
        }
    }

    private static void changes(ParticipantAnalysis participant, RowAdder rows) {
        for (var own : participant.changes()) {
            rows.add(own.relative().note(), own.feature(), own.change(), own.relative(), own.verdict());
        }
    }

    private static void signature(ParticipantAnalysis participant, RowAdder rows) {
        participant
                .signature()
                .ifPresent(own -> rows.add(
                        CellFormats.note(own.ratio(), own.earlyRatio()),
                        own.kind().label(),
                        own.ratio(),
                        own.earlyRatio()));
    }

    private static void tests(ParticipantAnalysis participant, RowAdder rows) {
        for (var test : participant.tests()) {
            rows.add(
                    test.result().note(),
                    List.of(test.name(), test.feature(), test.trial(), test.versus()),
                    test.result().difference(),
                    test.result().p());
        }
    }

    private Table groups() {
        ConditionTable table = table(ResultTable.GROUP);
        ParticipantGroup.groups(List.copyOf(tracked().entrySet()), Map.Entry::getKey)
                .forEach((group, members) -> {
                    List<Bounded> each = members.stream()
                            .flatMap(own -> SessionScore.of(atThreshold(own.getKey(), own.getValue())).stream())
                            .map(SessionScore::value)
                            .toList();
                    Measure mean = (Bounded.countBounds(each) > 0
                                    ? BoundedMean.of(each).measure()
                                    : GroupMean.of(Bounded.numbers(each), 0, Double.POSITIVE_INFINITY))
                            .noting(each.size() < members.size() ? "without those who have no value" : "")
                            .noting(AT_THRESHOLD);
                    add(
                            table.of(group),
                            "efficiency",
                            TemplateSet.ALL,
                            1,
                            new ParticipantGroup.MemberMean(each.size(), mean));
                });
        for (ParticipantGroup group : results.groups()) {
            RowAdder rows = table.of(group.condition());
            ParticipantAnalysis any = group.members().get(0);
            for (ParticipantAnalysis.FeatureTrial cell : any.cells()) {
                String feature = cell.feature();
                int trial = cell.trial();
                add(rows, "pc", feature, trial, group.proportionCorrect(feature, trial));
                add(rows, "efficiency", feature, trial, group.efficiency(feature, trial));
                if (cell.bias().isPresent()) {
                    add(
                            rows,
                            "bias",
                            feature,
                            trial,
                            group.mean(member -> member.cell(feature, trial)
                                    .bias()
                                    .orElseThrow()
                                    .span()));
                }
            }
            int last = study.task().trialsPerBlock();
            for (int n = 0; n < any.changes().size(); n++) {
                int own = n;
                String feature = any.changes().get(n).feature();
                add(
                        rows,
                        "change",
                        feature,
                        last,
                        group.mean(member -> member.changes().get(own).span()));
                add(
                        rows,
                        "relative_change",
                        feature,
                        last,
                        group.mean(member -> member.changes().get(own).relativeSpan(), Span::meanRelative));
            }
        }
        return table.build();
    }

    private static void add(
            RowAdder rows, String measure, String feature, int trial, ParticipantGroup.MemberMean mean) {
        rows.add(mean.measure().note(), measure, feature, trial, mean.people(), mean.measure());
    }
}
