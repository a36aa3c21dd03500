package dev.limen.report;

import dev.limen.report.figures.Axis;
import dev.limen.report.figures.Figure;
import dev.limen.report.figures.HeatMap;
import dev.limen.report.figures.Panel;
import dev.limen.report.figures.Point;
import dev.limen.report.figures.Series;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.jobs.Simulated;
import dev.limen.study.jobs.Simulated.ObserverRun;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Performance;
import dev.limen.vision.TemplateSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The report of {@code limen simulate}. */
public final class SimulationReport {
    private final VisualStudy study;
    private final LearningTask task;
    private final List<ObserverRun> runs;
    private final List<ObserverRun> unmasked;

    private SimulationReport(Simulated results) {
        study = results.study();
        task = study.task();
        runs = results.runs();
        unmasked = runs.stream()
                .filter(run -> run.mask().equals(VisualStudy.NO_MASK))
                .toList();
    }

    public static Report of(Simulated results) {
        VisualStudy study = results.study();
        List<Figure> figures = new SimulationReport(results).figures();
        figures.add(StimulusFigures.templates(study.templates()));
        figures.add(StimulusFigures.sampleTrial(study));
        return Report.of("Simulated observers", study, results, figures);
    }

    /** The task and the size of its simulations, in a sentence or two. */
    static String describe(VisualStudy study) {
        TemplateSet templates = study.templates();
        int features = templates.features().size();
        return String.format(
                Locale.ROOT,
                "The stimuli are %s%d identities, %d × %d pixels, in noise of SD %s grey levels.%s Each simulation runs %,d blocks of %d"
                        + " trial%s, with seed %d.",
                features == 1 ? "" : features + " feature sets of ",
                templates.identities().size(),
                templates.width(),
                templates.height(),
                Table.format(study.task().noiseSd(), 6),
                study.task().featureKnown() ? " The observer is told which feature is relevant." : "",
                study.blocks(),
                study.task().trialsPerBlock(),
                study.task().trialsPerBlock() == 1 ? "" : "s",
                study.seed());
    }

    private List<Figure> figures() {
        List<Figure> figures = new ArrayList<>();
        if (task.trialsPerBlock() > 1) {
            figures.add(learningCurves());
            if (unmasked.stream().anyMatch(run -> run.performance().hasWeights())) {
                figures.add(weights());
            }
        }
        if (study.contrasts().size() > 1) {
            figures.add(byContrast());
        }
        if (study.masks().size() > 1) {
            figures.add(byMask());
        }
        if (figures.isEmpty()) {
            figures.add(byObserver());
        }
        ObserverRun first = runs.get(0);
        figures.add(new Figure(
                "confusion",
                "Confusions",
                "How often each template got each answer, over all trials of a block (" + title(first) + ").",
                HeatMap.confusions(
                        StimulusFigures.labels(task.templates()),
                        first.performance().confusions())));
        return figures;
    }

    private static String title(ObserverRun run) {
        return run.observer() + ", contrast " + Table.format(run.contrast(), 4);
    }

    private List<Panel> eachUnmasked(Predicate<Performance> shown, Function<Performance, List<Series>> series) {
        return unmasked.stream()
                .filter(run -> shown.test(run.performance()))
                .map(run -> new Panel(title(run), series.apply(run.performance())))
                .toList();
    }

    private Figure learningCurves() {
        return Plots.figure(
                "learning-curves",
                "Learning curves",
                "Proportion correct for each relevant feature (the one that tells the identities apart), with no mask. Chance is "
                        + Table.format(task.chance(), 3) + "." + Plots.ofFeatures(task.templates()) + Plots.ONE_SE,
                Plots.TRIAL,
                Plots.PROPORTION_CORRECT,
                eachUnmasked(performance -> true, SimulationReport::scores));
    }

    static List<Series> scores(Performance performance) {
        return Plots.byFeatureAndTrial(
                performance.task(), (feature, trial) -> Point.at(trial, performance.score(feature, trial)));
    }

    private Figure weights() {
        return Plots.figure(
                "weights",
                "Weight on the relevant feature",
                "A weight is the observer's probability that a feature is the relevant one. This is the mean weight of the truly relevant feature at the start of each trial."
                        + Plots.ofFeatures(task.templates()) + Plots.ONE_SE,
                Plots.TRIAL,
                Axis.fromZero("Mean weight (probability)"),
                eachUnmasked(
                        Performance::hasWeights,
                        performance -> Plots.byFeatureAndTrial(
                                task,
                                (feature, trial) -> Point.at(trial, performance.relevantWeight(feature, trial)))));
    }

    private Figure byContrast() {
        List<Panel> panels = new ArrayList<>();
        for (int trial : IntStream.of(1, task.trialsPerBlock()).distinct().toArray()) {
            List<Series> series = new ArrayList<>();
            for (String observer : study.observers().keySet()) {
                List<Point> points = unmasked.stream()
                        .filter(run -> run.observer().equals(observer))
                        .sorted(Comparator.comparingDouble(ObserverRun::contrast))
                        .map(run -> Point.at(run.contrast(), run.performance().score(TemplateSet.ALL, trial)))
                        .toList();
                series.add(new Series(observer, points, Series.Role.PLAIN));
            }
            series.add(Series.level("chance", task.chance()));
            panels.add(new Panel(task.trialsPerBlock() == 1 ? "" : "Trial " + trial, series));
        }
        return Plots.figure(
                "contrast",
                "Proportion correct against contrast",
                "All templates pooled, with no mask." + Plots.ONE_SE,
                Axis.fromZero("Contrast (1 = original images)"),
                Plots.PROPORTION_CORRECT,
                panels);
    }

    private Figure byMask() {
        int masks = study.masks().size();
        List<Panel> panels = new ArrayList<>();
        for (int first = 0; first < runs.size(); first += masks) {
            List<Performance> group = runs.subList(first, first + masks).stream()
                    .map(ObserverRun::performance)
                    .toList();
            panels.add(new Panel(title(runs.get(first)), firstTrials(group)));
        }
        return Plots.figure(
                "scores-by-mask",
                "Proportion correct under each mask",
                "The first trial of a block." + Plots.ofFeatures(task.templates()) + Plots.ONE_SE,
                Axis.categories("Mask", study.masks()),
                Plots.PROPORTION_CORRECT,
                panels);
    }

    private Figure byObserver() {
        return Plots.figure(
                "scores",
                "Proportion correct",
                "At contrast " + Table.format(task.contrast(), 4) + "." + Plots.ofFeatures(task.templates())
                        + Plots.ONE_SE,
                Axis.categories("Observer", List.copyOf(study.observers().keySet())),
                Plots.PROPORTION_CORRECT,
                List.of(new Panel(
                        "",
                        firstTrials(runs.stream().map(ObserverRun::performance).toList()))));
    }

    /** Trial 1 of one performance for each category of an axis. */
    static List<Series> firstTrials(List<Performance> performances) {
        LearningTask task = performances.get(0).task();
        return Plots.with(
                Plots.byFeature(
                        task.templates(),
                        feature -> Series.of(
                                feature,
                                0,
                                performances.size() - 1,
                                n -> Point.at(n, performances.get(n).score(feature, 1)))),
                Series.level("chance", task.chance()));
    }
}
