package dev.limen.report;

import static dev.limen.vision.TemplateSet.ALL;

import dev.limen.internal.Grouping;
import dev.limen.psychophysics.Responses;
import dev.limen.report.figures.Axis;
import dev.limen.report.figures.Figure;
import dev.limen.report.figures.Panel;
import dev.limen.report.figures.Point;
import dev.limen.report.figures.Series;
import dev.limen.stats.Measure;
import dev.limen.study.files.Table;
import dev.limen.study.jobs.Analysed;
import dev.limen.study.jobs.ParticipantAnalysis;
import dev.limen.study.jobs.ParticipantGroup;
import dev.limen.study.jobs.PassAgreement;
import dev.limen.study.jobs.SessionTables;
import dev.limen.study.trials.Condition;
import dev.limen.vision.LearningTask;
import dev.limen.vision.analysis.FeatureBias;
import dev.limen.vision.analysis.Signature;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;

/** The report of {@code limen analyze}. */
public final class AnalysisReport {
    static final Axis EFFICIENCY = Axis.fromZero("Efficiency");

    /** For every report that shows an efficiency. */
    static final String ABOUT_EFFICIENCY = "Efficiency compares a participant with the ideal observer, which makes the"
            + " best possible use of each image. It is the contrast energy that the ideal observer needs to reach the"
            + " participant's proportion correct, divided by the energy that the participant was shown. An efficiency"
            + " of 1 is ideal, and 0.1 means that the participant needed ten times as much energy.";

    private static final int MOST_SERIES = 7;

    /** In a longer block, the bars of several features would hide each other. */
    private static final int MOST_TRIALS = 20;

    /** One quantity of one condition: for each feature, its points across the trials of a block. */
    private record Quantity(Condition condition, Function<String, List<Point>> points) {}

    private final Analysed results;
    private final LearningTask task;
    private final List<Condition> conditions;

    AnalysisReport(Analysed results) {
        this.results = results;
        task = results.study().task();
        conditions = results.trials().inNoise();
    }

    public static Report of(Analysed results) {
        AnalysisReport report = new AnalysisReport(results);
        List<Figure> figures = new ArrayList<>(SessionFigures.of(results));
        figures.addAll(new DetectionFigures(results).all());
        figures.addAll(ContrastFigures.of(results.thresholds()));
        List<String> paragraphs =
                new ArrayList<>(List.of(ABOUT_EFFICIENCY, SimulationReport.describe(results.study())));
        boolean fixed = results.thresholds().tracked().isEmpty();
        if (results.study().templates().isYesOrNo() || results.trials().blocks().isEmpty()) {
            paragraphs.add(
                    "In detection, d' is the sensitivity and the criterion is the liking for one answer. Efficiency"
                            + " compares d', so a criterion does not lower it.");
        } else if (fixed
                ? results.thresholds().thresholds().values().stream()
                        .allMatch(found -> found.fit().points().size() <= MOST_SERIES)
                : !results.participants().isEmpty()) {
            figures.add(report.scores());
            if (results.participants().stream()
                    .allMatch(participant ->
                            report.proportions(participant, ALL).size() < report.task.trialsPerBlock())) {
                paragraphs.add("The blocks are too few to draw the efficiency on each trial. The CSV files hold it.");
            } else {
                figures.add(report.efficiency());
                if (results.groups().stream().anyMatch(group -> group.members().size() > 1)) {
                    figures.add(report.groupEfficiency());
                }
            }
        } else if (fixed) {
            paragraphs.add(
                    "The contrasts are too many to draw the scores and efficiency at each. The CSV files hold them.");
        }
        if (report.task.allowsLearning()) {
            figures.addAll(List.of(report.signatures(), report.bias()));
        }
        paragraphs.addAll(results.notes());
        List<Table> tables = new ArrayList<>(List.of(results.summary()));
        if (fixed && !results.sessions().isEmpty()) {
            tables.add(new SessionTables(results).summary());
        }
        if (!results.passes().isEmpty() && !results.trials().blocks().isEmpty()) {
            tables.add(PassAgreement.summary(results.passes(), results.trials().by()));
        }
        return new Report("Efficiency compared with the ideal observer", paragraphs, tables, figures);
    }

    String title(Condition condition) {
        return condition.title(conditions, results.trials().by());
    }

    Figure scores() {
        return figure(
                "scores",
                "Proportion correct",
                Plots.PROPORTION_CORRECT,
                Plots.INTERVALS + Plots.POOLED,
                each(this::proportions));
    }

    Figure efficiency() {
        return figure("efficiency", "Efficiency", EFFICIENCY, Plots.INTERVALS, each(this::efficiencies));
    }

    Figure groupScores() {
        return groupFigure(
                "group-scores",
                "Mean proportion correct",
                Plots.PROPORTION_CORRECT,
                group -> (feature, trial) ->
                        group.proportionCorrect(feature, trial).measure());
    }

    Figure groupEfficiency() {
        return groupFigure(
                "group-efficiency",
                "Mean efficiency",
                EFFICIENCY,
                group -> (feature, trial) -> group.efficiency(feature, trial).measure());
    }

    private Figure groupFigure(
            String name,
            String title,
            Axis y,
            Function<ParticipantGroup, BiFunction<String, Integer, Measure>> measure) {
        List<Quantity> sources = results.groups().stream()
                .map(group -> new Quantity(
                        group.condition(),
                        feature -> byTrial(trial -> measure.apply(group).apply(feature, trial))))
                .toList();
        return figure(name, title, y, " Error bars are 95% confidence intervals across participants.", sources);
    }

    private List<Quantity> each(BiFunction<ParticipantAnalysis, String, List<Point>> points) {
        return results.participants().stream()
                .map(participant ->
                        new Quantity(participant.condition(), feature -> points.apply(participant, feature)))
                .toList();
    }

    private List<Point> byTrial(IntFunction<Measure> measure) {
        return Series.of("", 1, task.trialsPerBlock(), trial -> Point.at(trial, measure.apply(trial)))
                .points();
    }

    private List<Point> efficiencies(ParticipantAnalysis participant, String feature) {
        return byTrial(trial -> participant.cell(feature, trial).efficiency());
    }

    private List<Point> proportions(ParticipantAnalysis participant, String feature) {
        List<Responses.Cell> cells = participant.cells().stream()
                .filter(cell -> cell.feature().equals(feature) && cell.n() > 0)
                .map(cell -> Plots.counted(cell.trial(), cell.n(), cell.pc()))
                .toList();
        List<Point> pooled = Plots.proportions(cells);
        return pooled.size() < cells.size()
                ? pooled
                : byTrial(trial -> participant.cell(feature, trial).pc());
    }

    /** Against the trial, or where a block is one trial, against the mask. */
    private Figure figure(String name, String title, Axis y, String bars, List<Quantity> sources) {
        boolean apart = task.trialsPerBlock() <= MOST_TRIALS;
        String caption = title
                + (task.templates().features().size() == 1
                        ? "."
                        : apart
                                ? ", for each relevant feature: the one that tells the identities apart."
                                        + Plots.ofFeatures(task.templates())
                                : ". The blocks are long, so only the pool of the features is drawn.")
                + bars;
        List<String> by = results.trials().by();
        if (task.trialsPerBlock() > 1) {
            List<Condition> all = sources.stream().map(Quantity::condition).toList();
            List<Panel> panels = sources.stream()
                    .map(source -> new Panel(
                            source.condition().title(all, by),
                            Plots.byFeature(
                                            task.templates(),
                                            feature -> new Series(
                                                    feature, source.points().apply(feature), Series.Role.PLAIN))
                                    .stream()
                                    .filter(series -> apart || series.role() == Series.Role.MAIN)
                                    .toList()))
                    .toList();
            return Plots.figure(name, title, caption, Plots.TRIAL, y, panels);
        }
        List<String> masks = results.study().masks();
        Map<Condition, List<Quantity>> acrossMasks =
                Grouping.by(sources, source -> source.condition().withMask(""));
        List<Panel> panels = new ArrayList<>();
        acrossMasks.forEach((condition, own) -> panels.add(new Panel(
                condition.title(acrossMasks.keySet(), by),
                Plots.byFeature(
                        task.templates(),
                        feature -> Series.of(
                                feature,
                                own,
                                one -> one.points()
                                        .apply(feature)
                                        .get(0)
                                        .movedTo(masks.indexOf(one.condition().mask())))))));
        return Plots.figure(name, title, caption, Axis.categories("Mask", masks), y, panels);
    }

    Figure signatures() {
        List<Panel> panels = new ArrayList<>();
        for (ParticipantAnalysis participant : results.participants()) {
            Signature signature = participant.signature().orElseThrow();
            List<Double> matched = signature.matched();
            List<Series> series = new ArrayList<>();
            series.add(new Series("participant", proportions(participant, ALL), Series.Role.MAIN));
            if (!matched.isEmpty()) {
                series.add(Series.of(
                        "ideal observer, matched on trial 1",
                        1,
                        matched.size(),
                        trial -> Point.at(trial, matched.get(trial - 1))));
                series.add(Series.level("no learning", matched.get(0)));
            }
            panels.add(new Panel(
                    title(participant.condition()) + ": " + signature.kind().label(), series));
        }
        return Plots.figure(
                "signatures",
                "Learning signatures",
                "A signature names how a participant's learning within a block compares with that of the ideal observer,"
                        + " whose contrast is set to give the same score on trial 1. A complete learner gains as much as it does, and"
                        + " an over-complete learner gains more. All features are pooled." + Plots.INTERVALS
                        + Plots.POOLED,
                Plots.TRIAL,
                Plots.PROPORTION_CORRECT,
                panels);
    }

    /** Each participant's efficiency by trial, with all features pooled. */
    List<Series> pooledEfficiency() {
        return results.participants().stream()
                .map(participant ->
                        new Series(title(participant.condition()), efficiencies(participant, ALL), Series.Role.PLAIN))
                .toList();
    }

    /** A few participants are side by side, in a panel for each quantity. More have a panel each. */
    Figure bias() {
        Map<String, Function<FeatureBias, Measure>> parts = new LinkedHashMap<>();
        parts.put("Matched ideal observer", FeatureBias::ideal);
        parts.put("Participant", FeatureBias::participant);
        parts.put("Feature bias", FeatureBias::bias);
        boolean few = results.participants().size() <= MOST_SERIES;
        Map<String, List<Series>> panels = new LinkedHashMap<>();
        for (ParticipantAnalysis participant : results.participants()) {
            String who = title(participant.condition());
            parts.forEach((what, part) -> panels.computeIfAbsent(few ? what : who, title -> new ArrayList<>())
                    .add(Plots.across(
                            few ? who : what,
                            task.templates().features(),
                            (n, feature) -> Point.at(
                                    n,
                                    part.apply(
                                            participant.cell(feature, 1).bias().orElseThrow())))));
        }
        panels.values().forEach(series -> series.add(Series.level("none", 0)));
        return Plots.figure(
                "bias",
                "Feature bias",
                "A feature is over-selected if it is chosen more often than it is shown. Even the ideal observer over-selects"
                        + " some. Feature bias is the participant's over-selection on trial 1, minus that of an ideal observer"
                        + " with the same score. It is not the response bias of signal detection theory."
                        + Plots.INTERVALS,
                Axis.categories("Feature chosen", task.templates().features()),
                Axis.linear("(chosen − shown) / shown"),
                Plots.panels(panels));
    }
}
