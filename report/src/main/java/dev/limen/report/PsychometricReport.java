package dev.limen.report;

import dev.limen.psychophysics.LearningCurve;
import dev.limen.psychophysics.PsychometricFit;
import dev.limen.psychophysics.Responses;
import dev.limen.report.figures.Axis;
import dev.limen.report.figures.Figure;
import dev.limen.report.figures.Panel;
import dev.limen.report.figures.Plot;
import dev.limen.report.figures.Point;
import dev.limen.report.figures.Series;
import dev.limen.stats.Exact;
import dev.limen.study.jobs.LearningCurves;
import dev.limen.study.jobs.Psychometric;
import dev.limen.study.jobs.Results;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The reports of {@code limen psychometric}. Each group has a panel. */
public final class PsychometricReport {
    /** Past this many groups, drawing would take far longer than fitting. */
    private static final int MOST_PANELS = 240;

    private static final int STEPS = 100;

    private PsychometricReport() {}

    public static Report of(Psychometric results) {
        boolean log = results.model().isLogarithmic();
        List<Panel> panels = new ArrayList<>();
        results.fits().forEach((key, fit) -> panels.add(panel(String.join(", ", key), fit, log)));
        return report(
                "Psychometric functions",
                results,
                functions("psychometric", results.data().columns().level(), "Proportion", log, panels));
    }

    static List<Figure> functions(String name, String level, String proportion, boolean log, List<Panel> panels) {
        List<Double> xs = panels.stream()
                .flatMap(panel -> panel.series().get(0).points().stream())
                .map(Point::x)
                .sorted()
                .toList();
        return figures(
                name,
                "Psychometric functions",
                "Error bars are exact 95% intervals. Where there are over 40 levels, neighbours are pooled.",
                log && xs.get(xs.size() - 1) > 5 * xs.get(0) ? Axis.logarithmic(level) : Axis.linear(level),
                Axis.linear(proportion),
                panels);
    }

    static Panel panel(String title, PsychometricFit fit, boolean log) {
        List<Responses.Cell> cells = fit.points();
        double least = cells.get(0).level();
        double most = cells.get(cells.size() - 1).level();
        List<Series> series = new ArrayList<>(List.of(new Series(
                "data",
                cells.stream()
                        .map(cell ->
                                Point.at(cell.level(), Exact.proportion((double) cell.yes(), (double) cell.total())))
                        .toList(),
                Series.Role.DATA)));
        if (fit.outcome() == PsychometricFit.Outcome.FITTED) {
            series.add(Series.of("fit", 0, STEPS, n -> {
                        double share = (double) n / STEPS;
                        double level =
                                log ? least * StrictMath.pow(most / least, share) : least + share * (most - least);
                        return Point.at(level, fit.probability(level));
                    })
                    .as(Series.Role.LINE));
        }
        fit.threshold().value().stream()
                .filter(level -> level >= least && level <= most)
                .forEach(level -> series.add(
                        new Series("threshold", List.of(Point.at(level, fit.probability(level))), Series.Role.MARKS)));
        return new Panel(title, series);
    }

    public static Report of(LearningCurves results) {
        List<Panel> panels = new ArrayList<>();
        results.curves().forEach((key, curve) -> panels.add(panel(String.join(", ", key), curve)));
        return report(
                "Learning curves",
                results,
                figures(
                        "learning",
                        "Learning curves",
                        "The threshold of the function that was fitted to all of a group's trials. Its interval is drawn up to twice its largest value.",
                        Axis.linear(results.data().columns().time().orElse("time")),
                        Axis.fromZero("Threshold (" + results.data().columns().level() + ")"),
                        panels));
    }

    private static Panel panel(String title, LearningCurve curve) {
        List<Point> points = LearningCurves.times(curve).stream()
                .map(time -> Point.at(time, curve.threshold(time)))
                .toList();
        // An interval at the very start can be so wide that it would flatten the curve.
        double ceiling = 2
                * points.stream()
                        .mapToDouble(Point::y)
                        .filter(Double::isFinite)
                        .max()
                        .orElse(0);
        return new Panel(
                title,
                List.of(
                        new Series("threshold", line(points, Point::y, ceiling), Series.Role.LINE),
                        new Series("95% interval", line(points, Point::lower, ceiling), Series.Role.REFERENCE),
                        new Series("95% interval", line(points, Point::upper, ceiling), Series.Role.REFERENCE)));
    }

    private static List<Point> line(List<Point> points, ToDoubleFunction<Point> part, double ceiling) {
        return points.stream()
                .map(point -> Point.at(point.x(), part.applyAsDouble(point)))
                .filter(point -> point.y() > 0 && point.y() <= ceiling)
                .toList();
    }

    private static List<Figure> figures(String name, String title, String caption, Axis x, Axis y, List<Panel> panels) {
        List<Figure> figures = new ArrayList<>();
        String cut = panels.size() > MOST_PANELS ? " Only the first " + MOST_PANELS + " groups are drawn." : "";
        for (int first = 0; first < Math.min(MOST_PANELS, panels.size()); first += Plot.MAX_PANELS) {
            figures.add(Plots.figure(
                    name + (first == 0 ? "" : "-" + (figures.size() + 1)),
                    title,
                    caption + cut,
                    x,
                    y,
                    panels.subList(first, Math.min(panels.size(), first + Plot.MAX_PANELS))));
        }
        return figures;
    }

    private static Report report(String title, Results results, List<Figure> figures) {
        return new Report(title, results.notes(), List.of(results.summary()), figures);
    }
}
