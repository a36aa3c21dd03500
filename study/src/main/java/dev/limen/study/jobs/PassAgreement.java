package dev.limen.study.jobs;

import dev.limen.internal.Grouping;
import dev.limen.stats.Measure;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.Labels;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.trials.Condition;
import dev.limen.study.trials.RepeatedTrial;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.detection.TwoPasses;
import java.util.Comparator;
import java.util.List;

/**
 * One person's two passes in one session and level of noise.
 *
 * @param condition its contrast is NaN if there were several
 * @param ratio of the internal noise's SD to the external's
 */
public record PassAgreement(
        Condition condition, String session, int pairs, Measure agreement, Measure pc, Measure ratio) {
    static List<PassAgreement> of(VisualStudy study, List<RepeatedTrial> repeated) {
        Comparator<RepeatedTrial> order = Comparator.comparing(
                        (RepeatedTrial pair) ->
                                String.join("\n", pair.condition().cells()),
                        Labels.NATURAL_ORDER)
                .thenComparingDouble(pair -> pair.condition().noiseSd())
                .thenComparing(RepeatedTrial::session, Labels.NATURAL_ORDER);
        return Grouping.by(
                        repeated,
                        pair -> List.of(
                                pair.condition().cells(), pair.condition().noiseSd(), pair.session()))
                .values()
                .stream()
                .sorted(Comparator.comparing(own -> own.get(0), order))
                .map(own -> of(study.templates(), own))
                .toList();
    }

    private static PassAgreement of(TemplateSet templates, List<RepeatedTrial> own) {
        List<String> names = templates.identities();
        List<TwoPasses.AnsweredTwice> pairs = own.stream()
                .map(pair -> new TwoPasses.AnsweredTwice(
                        pair.condition().contrast(),
                        names.indexOf(pair.identity()),
                        names.indexOf(pair.first()),
                        names.indexOf(pair.second())))
                .toList();
        // Without a signal, only a yes-or-no trial has a right answer.
        List<TwoPasses.AnsweredTwice> scored = pairs.stream()
                .filter(pair -> pair.contrast() > 0 || templates.isYesOrNo())
                .toList();
        double[] contrasts = pairs.stream()
                .filter(pair -> pair.identity() > 0 || !templates.isYesOrNo())
                .mapToDouble(TwoPasses.AnsweredTwice::contrast)
                .distinct()
                .toArray();
        Condition first = own.get(0).condition();
        String obstacle = first.noiseSd() == 0
                ? "there is no external noise to compare with"
                : templates.hypotheses().size() > 2 ? "the ratio needs two responses, with one image of each" : "";
        return new PassAgreement(
                first.withContrast(contrasts.length == 1 ? contrasts[0] : Double.NaN),
                own.get(0).session(),
                pairs.size(),
                TwoPasses.agreement(pairs),
                scored.isEmpty() ? Measure.missing("") : TwoPasses.proportionCorrect(scored),
                obstacle.isEmpty() ? TwoPasses.noiseRatio(pairs) : Measure.missing(obstacle));
    }

    static Table table(List<PassAgreement> all, List<String> by) {
        ConditionTable table = new ConditionTable(ResultTable.DOUBLE_PASS.start(DetectionTables.besideSession(by)));
        all.forEach(own -> table.of(DetectionTables.besideSession(own.condition, by))
                .add(own.ratio.note(), List.of(own.session, own.pairs, own.agreement, own.pc), own.ratio));
        return table.build();
    }

    public static Table summary(List<PassAgreement> all, List<String> by) {
        Table.Builder table = Table.named(
                "Two passes through the same noise",
                List.of(
                        "who",
                        "session",
                        "pairs",
                        "agreement",
                        "correct",
                        "internal / external",
                        "95% interval",
                        "note"));
        List<Condition> conditions =
                all.stream().map(own -> own.condition.withContrast(Double.NaN)).toList();
        all.forEach(own -> table.row(
                List.of(own.condition.title(conditions, by), own.session, own.pairs),
                List.of(CellFormats.shown(own.agreement), CellFormats.shown(own.pc)),
                List.of(CellFormats.withInterval(own.ratio), own.ratio.note())));
        return table.build();
    }
}
