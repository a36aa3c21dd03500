package dev.limen.report;

import dev.limen.psychophysics.LearningCurve;
import dev.limen.psychophysics.Movement;
import dev.limen.psychophysics.PsychometricFit;
import dev.limen.psychophysics.Responses;
import dev.limen.report.figures.Axis;
import dev.limen.report.figures.Figure;
import dev.limen.report.figures.Panel;
import dev.limen.report.figures.Point;
import dev.limen.report.figures.Series;
import dev.limen.study.jobs.LearningCurves;
import dev.limen.study.jobs.Psychometric;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The reports of {@code limen psychometric}. Each group has a panel. */
public final class PsychometricReport {
    /** The panels are these reports' only figure, so there is time for many. */
    private static final int MOST_PANELS = 240;

    private static final int STEPS = 100;

    private PsychometricReport() {}

    public static Report of(Psychometric results) {
        double[] levels = results.fits().values().stream()
                .flatMap(fit -> fit.points().stream())
                .mapToDouble(Responses.Cell::level)
                .sorted()
                .toArray();
        // Levels that rise by ratios would crowd into a corner of a linear axis, whatever the function.
        boolean log = results.model().isLogarithmic()
                || (levels.length > 0 && levels[0] > 0 && 5 * levels[levels.length / 2] < levels[levels.length - 1]);
        List<Panel> panels = new ArrayList<>();
        results.fits().forEach((key, fit) -> panels.add(panel(String.join(", ", key), fit, log)));
        Figure figure = functions(results.data().columns().level(), "Proportion", log, panels);
        return Report.of("Psychometric functions", results, List.of(figure));
    }

    static Figure functions(String level, String proportion, boolean log, List<Panel> panels) {
        List<Double> xs = panels.stream()
                .flatMap(panel -> panel.series().get(0).points().stream())
                .map(Point::x)
                .filter(Double::isFinite)
                .sorted()
                .toList();
        return Plots.figure(
                "psychometric",
                "Psychometric functions",
                "Points are the data, and the curve is the fitted function. Error bars are exact 95% confidence intervals. Where levels are many, or have few trials each, neighbouring levels are pooled.",
                log && !xs.isEmpty() && xs.get(xs.size() - 1) > 5 * xs.get(0)
                        ? Axis.logarithmic(level)
                        : Axis.linear(level),
                Axis.linear(proportion),
                panels,
                MOST_PANELS);
    }

    static Panel panel(String title, PsychometricFit fit, boolean log) {
        List<Responses.Cell> cells =
                fit.points().stream().filter(cell -> !log || cell.level() > 0).toList();
        double least = cells.isEmpty() ? 0 : cells.get(0).level();
        double most = cells.isEmpty() ? 0 : cells.get(cells.size() - 1).level();
        List<Series> series = new ArrayList<>(List.of(new Series("data", Plots.proportions(cells), Series.Role.DATA)));
        if (cells.size() < fit.points().size()) {
            // A log axis has no place for a level of 0.
            series.add(Series.level("proportion at level 0", fit.points().get(0).proportion()));
        }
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
        results.curves()
                .forEach((key, curve) -> panels.add(panel(
                        String.join(", ", key),
                        curve,
                        CourseSeries.places(results.data().labels()))));
        String time = results.data().columns().time().orElse("time");
        boolean whole = results.curves().values().stream()
                .flatMap(curve -> curve.periods().stream())
                .allMatch(period -> period.time() == Math.rint(period.time()));
        String threshold = (results.movement() == Movement.LIMEN ? "Difference limen (" : "Threshold (")
                + results.data().columns().level() + ")";
        Figure figure = Plots.figure(
                "learning",
                "Learning curves",
                "Each point is the threshold of one day or one run of trials. The curve is fitted to all the points."
                        + Plots.INTERVALS
                        + " Very long error bars are cut off, to keep the curves readable.",
                CourseSeries.axis(results.data().labels(), whole ? Axis.wholeNumbers(time) : Axis.linear(time)),
                results.movement() == Movement.STRETCH ? Axis.logarithmic(threshold) : Axis.linear(threshold),
                panels,
                MOST_PANELS);
        return Report.of("Learning curves", results, List.of(figure));
    }

    private static Panel panel(String title, LearningCurve curve, DoubleUnaryOperator x) {
        List<Point> path = curve.path().stream()
                .map(point -> Point.at(x.applyAsDouble(point.time()), point.threshold()))
                .toList();
        List<Point> periods = curve.periods().stream()
                .map(period -> Point.at(x.applyAsDouble(period.time()), period.threshold()))
                .toList();
        DoubleSummaryStatistics values = Stream.concat(path.stream(), periods.stream())
                .mapToDouble(Point::y)
                .filter(Double::isFinite)
                .summaryStatistics();
        double ceiling = values.getCount() == 0
                ? Double.POSITIVE_INFINITY
                : values.getMax() + Math.max(Math.abs(values.getMax()), values.getMax() - values.getMin());
        return new Panel(
                title,
                List.of(
                        new Series("95% interval", line(path, Point::lower, ceiling), Series.Role.REFERENCE),
                        new Series("95% interval", line(path, Point::upper, ceiling), Series.Role.REFERENCE),
                        new Series("curve", line(path, Point::y, ceiling), Series.Role.LINE),
                        new Series(
                                "threshold",
                                periods.stream()
                                        .map(point -> point.upper() > ceiling
                                                ? new Point(
                                                        point.x(),
                                                        point.y(),
                                                        point.lower(),
                                                        Math.max(ceiling, point.lower()))
                                                : point)
                                        .toList(),
                                Series.Role.DATA)));
    }

    private static List<Point> line(List<Point> points, ToDoubleFunction<Point> part, double ceiling) {
        return points.stream()
                .map(point -> Point.at(point.x(), part.applyAsDouble(point)))
                .filter(point -> Double.isFinite(point.y()) && point.y() <= ceiling)
                .toList();
    }
}
