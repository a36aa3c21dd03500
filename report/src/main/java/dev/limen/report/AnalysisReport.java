package dev.limen.report;

import static dev.limen.vision.TemplateSet.ALL;

import dev.limen.report.figures.Axis;
import dev.limen.report.figures.Figure;
import dev.limen.report.figures.Panel;
import dev.limen.report.figures.Point;
import dev.limen.report.figures.Series;
import dev.limen.stats.Measure;
import dev.limen.study.jobs.Analysed;
import dev.limen.study.jobs.ParticipantAnalysis;
import dev.limen.study.jobs.ParticipantGroup;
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

/** The report of {@code limen analyze}. */
public final class AnalysisReport {
    static final Axis EFFICIENCY = Axis.fromZero("Efficiency");

    /** For every report that shows an efficiency. */
    static final String ABOUT_EFFICIENCY = "Efficiency compares a participant with the ideal observer, which makes the"
            + " best possible use of each image. It is the contrast energy that the ideal observer needs to reach the"
            + " participant's proportion correct, divided by the energy that the participant was shown. An efficiency"
            + " of 1 is ideal, and 0.1 means that the participant needed ten times as much energy.";

    private static final int MOST_SERIES = 7;

    /** One quantity of one condition, by feature and trial. */
    private record Quantity(Condition condition, BiFunction<String, Integer, Measure> measure) {}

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
        List<Figure> figures = new ArrayList<>(ContrastFigures.of(results.thresholds()));
        List<String> paragraphs =
                new ArrayList<>(List.of(ABOUT_EFFICIENCY, SimulationReport.describe(results.study())));
        if (results.thresholds().thresholds().values().stream()
                .allMatch(found -> found.fit().points().size() <= MOST_SERIES)) {
            figures.addAll(List.of(report.scores(), report.efficiency()));
            if (results.groups().stream().anyMatch(group -> group.members().size() > 1)) {
                figures.add(report.groupEfficiency());
            }
        } else {
            paragraphs.add("The contrasts are too many to draw the scores and efficiency at each. The CSV files hold them.");
        }
        if (report.task.allowsLearning()) {
            figures.addAll(List.of(report.signatures(), report.bias()));
        }
        paragraphs.addAll(results.notes());
        return new Report(
                "Efficiency compared with the ideal observer", paragraphs, List.of(results.summary()), figures);
    }

    String title(Condition condition) {
        return Plots.title(condition, conditions, results.trials().by());
    }

    Figure scores() {
        return figure(
                "scores",
                "Proportion correct",
                Plots.PROPORTION_CORRECT,
                Plots.INTERVALS,
                each(ParticipantAnalysis.FeatureTrial::pc));
    }

    Figure efficiency() {
        return figure(
                "efficiency",
                "Efficiency",
                EFFICIENCY,
                Plots.INTERVALS,
                each(ParticipantAnalysis.FeatureTrial::efficiency));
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
                .map(group -> new Quantity(group.condition(), measure.apply(group)))
                .toList();
        return figure(name, title, y, " Error bars are 95% confidence intervals across participants.", sources);
    }

    private List<Quantity> each(Function<ParticipantAnalysis.FeatureTrial, Measure> measure) {
        return results.participants().stream()
                .map(participant -> new Quantity(
                        participant.condition(), (feature, trial) -> measure.apply(participant.cell(feature, trial))))
                .toList();
    }

    /** Against the trial, or where a block is one trial, against the mask. */
    private Figure figure(String name, String title, Axis y, String bars, List<Quantity> sources) {
        String caption = title
                + (task.templates().features().size() > 1
                        ? ", for each relevant feature: the one that tells the identities apart."
                        : ".")
                + Plots.ofFeatures(task.templates())
                + bars;
        List<String> by = results.trials().by();
        if (task.trialsPerBlock() > 1) {
            List<Condition> all = sources.stream().map(Quantity::condition).toList();
            List<Panel> panels = sources.stream()
                    .map(source -> new Panel(
                            Plots.title(source.condition(), all, by),
                            Plots.byFeatureAndTrial(
                                    task,
                                    (feature, trial) ->
                                            Point.at(trial, source.measure().apply(feature, trial)))))
                    .toList();
            return Plots.figure(name, title, caption, Plots.TRIAL, y, panels);
        }
        List<String> masks = results.study().masks();
        Map<Condition, List<Quantity>> acrossMasks = new LinkedHashMap<>();
        sources.forEach(source -> acrossMasks
                .computeIfAbsent(source.condition().withMask(""), key -> new ArrayList<>())
                .add(source));
        List<Panel> panels = new ArrayList<>();
        acrossMasks.forEach((condition, own) -> panels.add(new Panel(
                Plots.title(condition, acrossMasks.keySet(), by),
                Plots.byFeature(
                        task.templates(),
                        feature -> Series.of(
                                feature,
                                0,
                                own.size() - 1,
                                n -> Point.at(
                                        masks.indexOf(own.get(n).condition().mask()),
                                        own.get(n).measure().apply(feature, 1)))))));
        return Plots.figure(name, title, caption, Axis.categories("Mask", masks), y, panels);
    }

    Figure signatures() {
        List<Panel> panels = new ArrayList<>();
        for (ParticipantAnalysis participant : results.participants()) {
            Signature signature = participant.signature().orElseThrow();
            List<Double> matched = signature.matched();
            List<Series> series = new ArrayList<>();
            series.add(Series.of(
                            "participant",
                            1,
                            task.trialsPerBlock(),
                            trial ->
                                    Point.at(trial, participant.cell(ALL, trial).pc()))
                    .as(Series.Role.MAIN));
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
                        + " an over-complete learner gains more. All features are pooled." + Plots.INTERVALS,
                Plots.TRIAL,
                Plots.PROPORTION_CORRECT,
                panels);
    }

    /** Each participant's efficiency by trial, with all features pooled. */
    List<Series> pooledEfficiency() {
        return results.participants().stream()
                .map(participant -> Series.of(
                        title(participant.condition()),
                        1,
                        task.trialsPerBlock(),
                        trial -> Point.at(trial, participant.cell(ALL, trial).efficiency())))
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
                                    part.apply(participant.cell(feature, 1).bias().orElseThrow())))));
        }
        return Plots.figure(
                "bias",
                "Feature bias",
                "A feature is over-selected if it is chosen more often than it is shown. Even the ideal observer over-selects"
                        + " some. Feature bias is the participant's over-selection on trial 1, minus that of an ideal observer"
                        + " with the same score. It is not the response bias of signal detection theory."
                        + Plots.INTERVALS,
                Axis.categories("Feature chosen", task.templates().features()),
                Axis.linear("(chosen − shown) / shown"),
                panels.entrySet().stream()
                        .map(panel -> new Panel(panel.getKey(), Plots.with(panel.getValue(), Series.level("none", 0))))
                        .toList());
    }
}
