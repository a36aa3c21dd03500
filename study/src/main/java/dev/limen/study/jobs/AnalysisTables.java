package dev.limen.study.jobs;

import dev.limen.stats.Bounded;
import dev.limen.stats.Measure;
import dev.limen.stats.internal.BoundedMean;
import dev.limen.stats.internal.GroupMean;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;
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
        List<Table> tables = new ArrayList<>(List.of(efficiency(), bias(), tests(), groups()));
        if (study.task().trialsPerBlock() > 1) {
            tables.add(changes());
        }
        if (study.task().allowsLearning()) {
            tables.add(signatures());
        }
        return tables;
    }

    private Table byParticipant(ConditionTable table, BiConsumer<ParticipantAnalysis, ConditionTable.RowAdder> fill) {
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

    private Table efficiency() {
        ConditionTable table = table(ResultTable.EFFICIENCY);
        tracked().forEach((condition, found) -> {
            List<Double> none = List.of(Double.NaN, Double.NaN);
            LearningTask unit = study.withStimuli(results.trials().stimuli(study, condition))
                    .task(condition.mask())
                    .withContrast(1)
                    .withNoiseSd(found.noiseSd());
            List<Double> ideal = CellFormats.of(Measure.bare(found.idealEnergy() / found.unitEnergy(), ""));
            Measure efficiency = atThreshold(condition, found);
            table.of(condition)
                    .add(
                            efficiency.note(),
                            List.of(
                                    TemplateSet.ALL,
                                    1,
                                    results.thresholds().tracked().getOrDefault(condition.withContrast(0), 0L),
                                    found.pc()),
                            List.of(CellFormats.of(efficiency), none),
                            List.of(ideal.get(0) * unit.energyOverNoise(), none),
                            PhysicalEnergy.cells(study, unit, ideal));
        });
        return byParticipant(table, (participant, rows) -> {
            for (ParticipantAnalysis.FeatureTrial cell : participant.cells()) {
                List<Double> pc = CellFormats.of(cell.pc());
                rows.add(
                        cell.efficiency().note(),
                        List.of(cell.feature(), cell.trial(), cell.n(), pc.get(0)),
                        CellFormats.of(cell.efficiency()),
                        pc.subList(1, 3),
                        CellFormats.of(
                                cell.efficiency().times(participant.task().energyOverNoise())),
                        PhysicalEnergy.cells(study, participant.task(), CellFormats.of(cell.efficiency())));
            }
        });
    }

    private Table bias() {
        ConditionTable table = table(ResultTable.BIAS);
        return byParticipant(
                table,
                (participant, rows) -> participant
                        .cells()
                        .forEach(cell -> cell.bias()
                                .ifPresent(bias -> rows.add(
                                        bias.bias().note(),
                                        List.of(cell.feature(), cell.trial()),
                                        CellFormats.of(bias.bias()),
                                        CellFormats.of(bias.participant()).get(0),
                                        CellFormats.of(bias.ideal()).get(0)))));
    }

    private Table changes() {
        ConditionTable table = table(ResultTable.CHANGE);
        return byParticipant(
                table,
                (participant, rows) -> participant
                        .changes()
                        .forEach(change -> rows.add(
                                change.relative().note(),
                                change.feature(),
                                CellFormats.of(change.change()),
                                CellFormats.of(change.relative()),
                                change.verdict())));
    }

    private Table signatures() {
        ConditionTable table = table(ResultTable.SIGNATURES);
        return byParticipant(
                table,
                (participant, rows) -> participant
                        .signature()
                        .ifPresent(signature -> rows.add(
                                signature.ratio().note().isEmpty()
                                        ? signature.earlyRatio().note()
                                        : signature.ratio().note(),
                                signature.kind().label(),
                                CellFormats.of(signature.ratio()),
                                CellFormats.of(signature.earlyRatio()))));
    }

    private Table tests() {
        ConditionTable table = table(ResultTable.TESTS);
        return byParticipant(
                table,
                (participant, rows) -> participant
                        .tests()
                        .forEach(test -> rows.add(
                                test.result().note(),
                                List.of(test.name(), test.feature(), test.trial(), test.versus()),
                                test.result().difference().orElse(Double.NaN),
                                test.result().p().orElse(Double.NaN))));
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
                                    : GroupMean.of(
                                            each.stream()
                                                    .mapToDouble(Bounded::value)
                                                    .toArray(),
                                            0,
                                            Double.POSITIVE_INFINITY))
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
            ConditionTable.RowAdder rows = table.of(group.condition());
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
            ConditionTable.RowAdder rows, String measure, String feature, int trial, ParticipantGroup.MemberMean mean) {
        rows.add(
                mean.measure().note(), List.of(measure, feature, trial, mean.people()), CellFormats.of(mean.measure()));
    }
}
