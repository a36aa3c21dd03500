package dev.limen.report;

import dev.limen.report.figures.Axis;
import dev.limen.report.figures.Figure;
import dev.limen.report.figures.Panel;
import dev.limen.report.figures.Plot;
import dev.limen.report.figures.Point;
import dev.limen.report.figures.Series;
import dev.limen.vision.LearningTask;
import dev.limen.vision.TemplateSet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The axes and series that the reports have in common. */
final class Plots {
    static final Axis TRIAL = Axis.wholeNumbers("Trial in block");
    static final Axis PROPORTION_CORRECT = Axis.linear("Proportion correct");
    static final String ONE_SE = " Error bars, ±1 standard error of the simulation, may be smaller than the markers.";

    /** Past this many features, their lines could not be told apart. */
    private static final int MOST_FEATURES = 8;

    private Plots() {}

    static Figure figure(String name, String title, String caption, Axis x, Axis y, List<Panel> panels) {
        return new Figure(name, title, caption + Plot.overflow(panels), new Plot(x, y, panels));
    }

    /** A series for each feature, and their pool in black. */
    static List<Series> byFeature(TemplateSet templates, Function<String, Series> series) {
        List<String> features =
                templates.features().size() > MOST_FEATURES ? List.of(TemplateSet.ALL) : templates.featuresAndAll();
        return features.stream()
                .map(feature -> series.apply(feature)
                        .as(feature.equals(TemplateSet.ALL) ? Series.Role.MAIN : Series.Role.PLAIN))
                .toList();
    }

    /** The same, across the trials of a block. */
    static List<Series> byFeatureAndTrial(LearningTask task, BiFunction<String, Integer, Point> point) {
        return byFeature(
                task.templates(),
                feature -> Series.of(feature, 1, task.trialsPerBlock(), trial -> point.apply(feature, trial)));
    }

    static List<Series> with(List<Series> series, Series more) {
        List<Series> all = new ArrayList<>(series);
        all.add(more);
        return all;
    }
}
