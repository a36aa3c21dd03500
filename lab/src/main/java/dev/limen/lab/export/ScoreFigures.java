package dev.limen.lab.export;

import dev.limen.internal.Grouping;
import dev.limen.lab.design.Answered;
import dev.limen.lab.design.PlannedTrial;
import dev.limen.lab.design.VisualExperiment;
import dev.limen.psychophysics.Responses;
import dev.limen.report.Plots;
import dev.limen.report.figures.Axis;
import dev.limen.report.figures.Figure;
import dev.limen.report.figures.Panel;
import dev.limen.report.figures.Series;
import dev.limen.vision.LearningTask;
import dev.limen.vision.ScoreCurve;
import dev.limen.vision.TemplateSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;

/** A participant's proportions correct in a visual experiment, or thresholds under a track. */
final class ScoreFigures {
    private ScoreFigures() {}

    static List<Figure> of(
            VisualExperiment experiment,
            String name,
            List<Answered> all,
            Optional<BiFunction<String, String, ScoreCurve>> ideal) {
        LearningTask task = experiment.study().task();
        Set<Answered> unseen = Set.copyOf(Unseen.among(experiment, all));
        List<Answered> trials =
                all.stream().filter(answered -> !unseen.contains(answered)).toList();
        List<Answered> tested = trials.stream()
                .filter(answered -> !answered.trial().isTraining())
                .toList();
        List<Figure> figures = new ArrayList<>();
        if (!tested.isEmpty() && task.trialsPerBlock() > 1) {
            List<Series> series = Plots.byFeature(
                    task.templates(),
                    feature -> series(
                            feature,
                            tested.stream()
                                    .filter(answered -> feature.equals(TemplateSet.ALL)
                                            || VisualExperiment.image(answered.trial())
                                                    .feature()
                                                    .equals(feature))
                                    .toList(),
                            PlannedTrial::position));
            figures.add(figure(
                    task, "trial", "Training is left out." + Plots.ofFeatures(task.templates()), Plots.TRIAL, series));
        }
        // A track holds the proportion correct steady, so that is drawn only until there is a threshold.
        List<Figure> thresholds = !experiment.protocol().tracks().isEmpty()
                ? ThresholdFigures.of(experiment, name, tested, ideal)
                : List.of();
        figures.addAll(thresholds);
        if (!trials.isEmpty() && thresholds.isEmpty()) {
            String caption = tested.size() < trials.size() ? "Session 0 is training." : "Contrasts are pooled.";
            figures.add(figure(
                    task,
                    "session",
                    caption,
                    Axis.wholeNumbers("Session"),
                    byShowing(experiment, trials, PlannedTrial::session)));
        }
        List<Answered> fixed = tested.stream()
                .filter(answered -> !experiment
                        .protocol()
                        .phase(answered.trial().session())
                        .contrasts()
                        .isEmpty())
                .toList();
        if (!fixed.isEmpty() && experiment.protocol().contrasts().size() > 1) {
            figures.add(figure(
                    task,
                    "contrast",
                    "Training is left out.",
                    Axis.fromZero("Contrast"),
                    byShowing(
                            experiment,
                            fixed,
                            trial -> VisualExperiment.image(trial).contrast())));
        }
        return figures;
    }

    /** A series for each set of stimuli and level of noise. */
    private static List<Series> byShowing(
            VisualExperiment experiment, List<Answered> trials, ToDoubleFunction<PlannedTrial> x) {
        Map<String, List<Answered>> groups = Groups.byShowing(experiment, trials);
        return groups.size() == 1
                ? List.of(series(TemplateSet.ALL, trials, x).as(Series.Role.MAIN))
                : groups.entrySet().stream()
                        .map(own -> series(own.getKey(), own.getValue(), x))
                        .toList();
    }

    private static Series series(String name, List<Answered> trials, ToDoubleFunction<PlannedTrial> x) {
        List<Responses.Cell> cells = new ArrayList<>();
        new TreeMap<>(Grouping.by(trials, answered -> x.applyAsDouble(answered.trial())))
                .forEach((at, own) -> cells.add(new Responses.Cell(
                        at, 0, own.stream().filter(Answered::correct).count(), own.size())));
        return new Series(name, Plots.proportions(cells), Series.Role.PLAIN);
    }

    private static Figure figure(LearningTask task, String by, String caption, Axis x, List<Series> series) {
        return Plots.figure(
                "by-" + by,
                "proportion correct by " + by,
                caption + " Error bars are exact 95% intervals." + Plots.POOLED,
                x,
                Plots.PROPORTION_CORRECT,
                List.of(new Panel("", Plots.with(series, Series.level("chance", task.chance())))));
    }
}
