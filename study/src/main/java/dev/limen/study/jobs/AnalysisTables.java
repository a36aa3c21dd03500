package dev.limen.study.jobs;

import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.vision.analysis.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** The tables of {@code limen analyze}. Each row starts with its condition, and ends with the stimulus and a note. */
final class AnalysisTables {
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

    private Table efficiency() {
        ConditionTable table = table(ResultTable.EFFICIENCY);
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
