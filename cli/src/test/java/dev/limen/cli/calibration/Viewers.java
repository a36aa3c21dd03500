package dev.limen.cli.calibration;

import static dev.limen.vision.TemplateSet.ALL;

import dev.limen.Workers;
import dev.limen.stats.Measure;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.jobs.Analysed;
import dev.limen.study.jobs.ParticipantAnalysis;
import dev.limen.study.trials.Condition;
import dev.limen.study.trials.Trials;
import dev.limen.vision.Block;
import dev.limen.vision.analysis.Lapses;
import dev.limen.vision.analysis.Signature.Kind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntFunction;

/** Runs visual {@code analyze} on many simulated participants, and reads its results. */
final class Viewers {
    static final VisualStudy STUDY = Viewer.study(1_200_000);
    private static final int GROUP = 5;

    /** People's sensitivities are log-normal, with this SD of the logarithm. */
    static final double SPREAD = 0.15;

    private Viewers() {}

    static double unequal(double median, SplittableRandom random) {
        return median * Math.exp(SPREAD * random.nextGaussian());
    }

    /** In their order, and in groups of five. */
    static Analysed analyse(VisualStudy study, int people, Lapses lapses, IntFunction<List<Block>> blocks) {
        Map<Condition, List<Block>> all = new LinkedHashMap<>();
        for (int n = 0; n < people; n++) {
            List<String> group = List.of(Integer.toString(n / GROUP));
            all.put(new Condition("simulated-" + n, VisualStudy.NO_MASK, group, Viewer.CONTRAST, 1), blocks.apply(n));
        }
        return Analysed.of(study, new Trials(List.of("experiment"), all, lapses, List.of()), Workers.of(1));
    }

    static ParticipantAnalysis.EfficiencyChange change(ParticipantAnalysis person, String feature) {
        return person.changes().get(Viewer.TASK.templates().featuresAndAll().indexOf(feature));
    }

    static boolean rejects(ParticipantAnalysis person, String test) {
        return person.tests().stream()
                        .filter(own -> own.name().equals(test) && own.feature().equals(ALL))
                        .findFirst()
                        .orElseThrow()
                        .result()
                        .p()
                        .orElse(1)
                <= 0.05;
    }

    static Kind kind(ParticipantAnalysis person) {
        return person.signature().orElseThrow().kind();
    }

    static boolean isMisnamed(ParticipantAnalysis person, Kind truth) {
        return kind(person) != truth && kind(person) != Kind.UNDECIDED;
    }

    /** The intervals of group.csv. */
    static List<Measure> means(Table table, String measure, String feature, int trial) {
        int at = table.columns().indexOf("measure");
        return table.rows().stream()
                .filter(row -> row.subList(at, at + 3).equals(List.of(measure, feature, trial)))
                .map(row -> Measure.of((double) row.get(at + 4), (double) row.get(at + 5), (double) row.get(at + 6)))
                .toList();
    }

    static Table groups(Analysed results) {
        return results.tables().stream()
                .filter(table -> table.name().equals("group"))
                .findFirst()
                .orElseThrow();
    }

    /** How often the test of a change in efficiency, and the signature, are wrong about complete learners. */
    static void checkCompleteLearners(
            Figures figures, List<ParticipantAnalysis> people, String testOf, double leastAlarms, String signatureOf) {
        figures.share(
                "Test `efficiency_change`" + testOf + "false alarms",
                people,
                own -> rejects(own, "efficiency_change"),
                leastAlarms,
                7);
        figures.share(
                "Signature of a complete learner" + signatureOf + "wrong",
                people,
                own -> isMisnamed(own, Kind.COMPLETE),
                0,
                6);
    }
}
