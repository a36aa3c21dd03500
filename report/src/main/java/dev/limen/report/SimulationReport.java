package dev.limen.report;

import dev.limen.internal.Grouping;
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
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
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
        figures.addAll(StimulusFigures.templates(study));
        figures.add(StimulusFigures.sampleTrial(study));
        return Report.of("Simulated observers", results, figures, describe(study));
    }

    /** The task and the size of its simulations, in a sentence or two. */
    static String describe(VisualStudy study) {
        TemplateSet templates = study.templates();
        return String.format(
                Locale.ROOT,
                "%s, %d × %d pixels, in %snoise of SD %s grey levels.%s Each simulation runs %,d blocks of %d trial%s, with seed %d.",
                describe(templates),
                templates.width(),
                templates.height() / templates.intervals(),
                study.task().spectrum().isWhite() ? "" : "filtered ",
                study.noiseSds().stream().map(sd -> Table.format(sd, 6)).collect(Collectors.joining(", ")),
                study.task().featureKnown() ? " The observer is told which feature is relevant." : "",
                study.blocks(),
                study.task().trialsPerBlock(),
                study.task().trialsPerBlock() == 1 ? "" : "s",
                study.seed());
    }

    private static String describe(TemplateSet templates) {
        int features = templates.features().size();
        int signals = templates.hypotheses().exemplars(1);
        if (templates.isDetection()) {
            return "The task is to detect " + (signals == 1 ? "a signal" : "any one of " + signals + " signals")
                    + (templates.intervals() == 1
                            ? ", by yes or no"
                            : " in one of " + templates.intervals() + " intervals");
        }
        return "The stimuli are " + (features == 1 ? "" : features + " feature sets of ")
                + templates.identities().size() + " identities"
                + (templates.hypotheses().isPlain() ? "" : " with several exemplars");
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
        if (study.noiseSds().size() > 1) {
            figures.add(byNoise());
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

    private String title(ObserverRun run) {
        return run.observer() + ", contrast " + Table.format(run.contrast(), 4)
                + run.showing().suffix(study);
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
        return against(
                "contrast",
                Plots.CONTRAST,
                ObserverRun::contrast,
                run -> run.showing().suffix(study));
    }

    private Figure byNoise() {
        return against(
                "noise",
                Plots.NOISE,
                run -> run.showing().noiseSd(),
                run -> ", contrast " + Table.format(run.contrast(), 4)
                        + (study.stimuli().size() > 1 ? ", " + run.showing().stimuli() : ""));
    }

    /** A line for each observer, and a panel for the first and last trials of each of the other conditions. */
    private Figure against(
            String name, Axis axis, ToDoubleFunction<ObserverRun> x, Function<ObserverRun, String> others) {
        List<Panel> panels = new ArrayList<>();
        Grouping.by(unmasked, others).forEach((held, own) -> {
            for (int trial : IntStream.of(1, task.trialsPerBlock()).distinct().toArray()) {
                List<Series> series = Series.byName(
                        own,
                        ObserverRun::observer,
                        run -> Point.at(x.applyAsDouble(run), run.performance().score(TemplateSet.ALL, trial)));
                String title = (task.trialsPerBlock() == 1 ? "" : "Trial " + trial) + held;
                panels.add(new Panel(
                        title.replaceFirst("^, ", ""), Plots.with(series, Series.level("chance", task.chance()))));
            }
        });
        return Plots.figure(
                name,
                "Proportion correct against " + name,
                "All templates pooled, with no mask." + Plots.ONE_SE,
                axis,
                Plots.PROPORTION_CORRECT,
                panels);
    }

    private Figure byMask() {
        int masks = study.masks().size();
        List<Panel> panels = new ArrayList<>();
        for (int first = 0; first < runs.size(); first += masks) {
            panels.add(new Panel(title(runs.get(first)), firstTrialsOf(runs.subList(first, first + masks))));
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
                Plots.panels(
                        runs,
                        run -> study.stimuli().size() > 1 ? run.showing().stimuli() : "",
                        SimulationReport::firstTrialsOf));
    }

    private static List<Series> firstTrialsOf(List<ObserverRun> some) {
        return firstTrials(some.stream().map(ObserverRun::performance).toList());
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
