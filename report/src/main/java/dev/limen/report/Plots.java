package dev.limen.report;

import dev.limen.hearing.Task;
import dev.limen.hearing.analysis.GroupCurve;
import dev.limen.internal.Grouping;
import dev.limen.psychophysics.Responses;
import dev.limen.psychophysics.Track;
import dev.limen.report.figures.Axis;
import dev.limen.report.figures.Figure;
import dev.limen.report.figures.Panel;
import dev.limen.report.figures.Plot;
import dev.limen.report.figures.Point;
import dev.limen.report.figures.Series;
import dev.limen.stats.Measure;
import dev.limen.stats.internal.Exact;
import dev.limen.vision.LearningTask;
import dev.limen.vision.TemplateSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The axes and series that the reports have in common. */
public final class Plots {
    public static final Axis TRIAL = Axis.wholeNumbers("Trial in block");
    public static final Axis PROPORTION_CORRECT = Axis.linear("Proportion correct");
    static final Axis CONTRAST = Axis.fromZero("Contrast (1 = original images)");
    static final Axis NOISE = Axis.fromZero("Noise SD (grey levels)");
    static final String ONE_SE =
            " Error bars are ±1 standard error of the simulation, and may be smaller than the markers.";

    static final String INTERVALS =
            " Error bars are 95% confidence intervals. A bar with no marker means that the data give a limit but no estimate.";

    public static final String POOLED = " Where points would have few trials each, neighbours are pooled.";

    /** Past this many features, their lines could not be told apart. */
    private static final int MOST_FEATURES = 8;

    /** Past this many panels, drawing would take far longer than the analysis. */
    private static final int MOST_PANELS = 48;

    private Plots() {}

    /** A panel that has no series is left out. The caption explains any arrows. */
    public static Figure figure(String name, String title, String caption, Axis x, Axis y, List<Panel> panels) {
        return figure(name, title, caption, x, y, panels, MOST_PANELS);
    }

    static Figure figure(String name, String title, String caption, Axis x, Axis y, List<Panel> panels, int most) {
        List<Panel> drawn =
                panels.stream().filter(panel -> !panel.series().isEmpty()).toList();
        Plot plot = new Plot(x, y, drawn.stream().limit(most).toList());
        return new Figure(name, title, caption + arrows(drawn) + onlyFirst(most, drawn.size(), "panels"), plot);
    }

    static List<Panel> panels(Map<String, List<Series>> byTitle) {
        return byTitle.entrySet().stream()
                .map(panel -> new Panel(panel.getKey(), panel.getValue()))
                .toList();
    }

    /** A panel for each title that some things have. */
    static <T> List<Panel> panels(
            Collection<T> things, Function<T, String> title, Function<List<T>, List<Series>> series) {
        return Grouping.by(things, title).entrySet().stream()
                .map(panel -> new Panel(panel.getKey(), series.apply(panel.getValue())))
                .toList();
    }

    /** What a caption must add if a figure has room for only so many things. */
    public static String onlyFirst(int most, int count, String things) {
        return count > most ? " Only the first " + most + " of " + count + " " + things + " are drawn." : "";
    }

    /** What a caption must add if some points are bounds. */
    private static String arrows(List<Panel> panels) {
        return panels.stream().flatMap(panel -> panel.series().stream()).anyMatch(Series::hasBounds)
                ? " An arrow marks a bound (a threshold that could not be measured), or a mean that includes one. The true value lies in the direction of the arrow."
                : "";
    }

    /** A task's thresholds against the day. Its name starts with the task's. */
    public static Figure daily(Task task, String name, String title, String caption, List<Panel> panels) {
        return figure(
                task.label() + "-" + name,
                title,
                caption,
                Axis.wholeNumbers("Day"),
                Axis.fromZero("Threshold (" + task.unit() + ")"),
                panels);
    }

    /** A group's means, each with its standard error. */
    static List<Point> days(List<GroupCurve.DayMean> days) {
        return days.stream()
                .map(day -> Point.at(day.day(), day.threshold(), day.se()))
                .toList();
    }

    /** The levels of some of a track's trials, against their numbers. */
    public static List<Point> steps(List<Track.Step> steps, Predicate<Track.Step> wanted) {
        return IntStream.range(0, steps.size())
                .filter(n -> wanted.test(steps.get(n)))
                .mapToObj(n -> Point.at(n + 1, steps.get(n).level()))
                .toList();
    }

    /**
     * Proportions with their exact intervals, at rising positions. Where there are few trials at each, neighbours are
     * pooled at their mean position, since a row of long bars at 0 and 1 shows nothing.
     */
    public static List<Point> proportions(List<Responses.Cell> cells) {
        long trials = cells.stream().mapToLong(Responses.Cell::total).sum();
        boolean sparse = cells.size() > 4 && trials < cells.size() * (cells.size() > 20 ? 10L : 3L);
        long bins = Math.max(4, Math.min(12, trials / 8));
        Map<Long, List<Responses.Cell>> pools = new LinkedHashMap<>();
        long before = 0;
        for (Responses.Cell cell : cells) {
            pools.computeIfAbsent(sparse ? before * bins / trials : before, bin -> new ArrayList<>())
                    .add(cell);
            before += cell.total();
        }
        return pools.values().stream().map(Plots::proportion).toList();
    }

    static Responses.Cell counted(int trial, int n, Measure pc) {
        return new Responses.Cell(trial, 0, Math.round(n * pc.value().orElse(0)), n);
    }

    private static Point proportion(List<Responses.Cell> pool) {
        double total = pool.stream().mapToDouble(Responses.Cell::total).sum();
        return Point.at(
                pool.stream()
                        .mapToDouble(cell -> cell.level() * ((double) cell.total() / total))
                        .sum(),
                Exact.proportion(pool.stream().mapToDouble(Responses.Cell::yes).sum(), total));
    }

    /** What the caption of a figure of {@link #byFeature} must add. */
    public static String ofFeatures(TemplateSet templates) {
        int count = templates.features().size();
        return count > MOST_FEATURES
                ? " The " + count + " features are too many to tell apart, so only their pool is drawn."
                : "";
    }

    /** A series for each feature, and their pool in black. */
    public static List<Series> byFeature(TemplateSet templates, Function<String, Series> series) {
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

    /** A point for each of some names, at the positions of an axis of those categories. */
    static Series across(String name, List<String> categories, BiFunction<Integer, String, Point> point) {
        return Series.of(name, 0, categories.size() - 1, n -> point.apply(n, categories.get(n)));
    }

    public static List<Series> with(List<Series> series, Series more) {
        List<Series> all = new ArrayList<>(series);
        all.add(more);
        return all;
    }
}
