package dev.limen.report;

import dev.limen.internal.Grouping;
import dev.limen.report.figures.Axis;
import dev.limen.report.figures.Figure;
import dev.limen.report.figures.Panel;
import dev.limen.report.figures.Point;
import dev.limen.report.figures.Series;
import dev.limen.stats.Measure;
import dev.limen.study.files.Table;
import dev.limen.study.jobs.Analysed;
import dev.limen.study.jobs.DetectionSeries;
import dev.limen.study.jobs.DetectionTables;
import dev.limen.study.jobs.PassAgreement;
import dev.limen.study.trials.Condition;
import dev.limen.vision.detection.TwoPasses;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** The figures of detection, and of two passes. */
record DetectionFigures(Analysed results) {
    List<Figure> all() {
        return List.of(
                Plots.figure(
                        "d-prime",
                        "Sensitivity",
                        "d' at each contrast." + Plots.INTERVALS,
                        Plots.CONTRAST,
                        Axis.linear("d'"),
                        panels(own ->
                                byContrast(own, level -> level.sensitivity().dPrime()))),
                Plots.figure(
                        "criterion",
                        "Criterion",
                        "Above 0 is a liking for no, or for the first interval." + Plots.INTERVALS,
                        Plots.CONTRAST,
                        Axis.linear("Criterion"),
                        panels(own ->
                                byContrast(own, level -> level.sensitivity().criterion()))),
                Plots.figure(
                        "roc",
                        "Receiver operating characteristic",
                        "Each point counts one more step of the rating scale as yes. The dashed line is chance.",
                        Axis.linear("False alarm rate"),
                        Axis.linear("Hit rate"),
                        panels(DetectionFigures::rocs)),
                Plots.figure(
                        "threshold-by-noise",
                        "Threshold against noise",
                        "The contrast that gives a fixed d', whatever the criterion." + Plots.INTERVALS,
                        Plots.NOISE,
                        Axis.logarithmic("Threshold contrast"),
                        thresholds()),
                Plots.figure(
                        "double-pass",
                        "Proportion correct against agreement",
                        "Each point is one session in one level of noise. More internal noise moves it to the left. Any lines are"
                                + " for an unbiased observer at one contrast, by the ratio of internal to external noise. A bias,"
                                + " or a mix of contrasts, moves a point to the right of its line: double_pass.csv allows for both."
                                + Plots.INTERVALS,
                        Axis.linear("Agreement between passes"),
                        Plots.PROPORTION_CORRECT,
                        passes()));
    }

    private static boolean hasValue(Panel panel) {
        return panel.series().stream()
                .flatMap(series -> series.points().stream())
                .anyMatch(point -> !Double.isNaN(point.y()));
    }

    private List<Panel> panels(Function<DetectionSeries, List<Series>> series) {
        List<Condition> all =
                results.detection().stream().map(DetectionSeries::condition).toList();
        return results.detection().stream()
                .map(own ->
                        new Panel(own.condition().title(all, results.trials().by()), series.apply(own)))
                .filter(DetectionFigures::hasValue)
                .toList();
    }

    private static List<Series> byContrast(DetectionSeries own, Function<DetectionSeries.AtContrast, Measure> measure) {
        return List.of(
                Series.of("", own.levels(), level -> Point.at(level.condition().contrast(), measure.apply(level)))
                        .as(Series.Role.MAIN));
    }

    private static List<Series> rocs(DetectionSeries own) {
        List<Series> series = new ArrayList<>(List.of(Series.identity("")));
        for (DetectionSeries.AtContrast level : own.levels()) {
            List<Point> points = new ArrayList<>(List.of(Point.at(0, 0)));
            level.roc().points().forEach(point -> points.add(Point.at(point.falseAlarmRate(), point.hitRate())));
            if (points.size() > 1) {
                series.add(new Series(
                        "contrast " + Table.format(level.condition().contrast(), 4), points, Series.Role.PLAIN));
            }
        }
        return series;
    }

    private List<Panel> thresholds() {
        DetectionTables tables = new DetectionTables(results);
        Map<Condition, Map<String, List<Point>>> points = new LinkedHashMap<>();
        for (DetectionSeries series : results.detection()) {
            Condition who = series.condition();
            series.thresholds()
                    .forEach(own -> points.computeIfAbsent(person(who), key -> new LinkedHashMap<>())
                            .computeIfAbsent(tables.session(who, own.time()), session -> new ArrayList<>())
                            .add(Point.at(who.noiseSd(), own.fit().contrast())));
        }
        points.values().removeIf(sessions -> sessions.values().stream().allMatch(own -> own.size() < 2));
        List<Panel> panels = new ArrayList<>();
        points.forEach((who, sessions) -> panels.add(new Panel(
                who.title(points.keySet(), results.trials().by()),
                sessions.entrySet().stream()
                        .map(own -> new Series(
                                own.getKey().isEmpty() ? "" : "session " + own.getKey(),
                                own.getValue(),
                                Series.Role.PLAIN))
                        .toList())));
        return panels.stream().filter(DetectionFigures::hasValue).toList();
    }

    private static Condition person(Condition own) {
        return new Condition(own.subject(), own.mask(), own.levels(), Double.NaN, 0);
    }

    private List<Panel> passes() {
        List<Series> lines = (results.study().templates().hypotheses().size() == 2
                        ? Stream.of(0.5, 1.0, 2.0)
                        : Stream.<Double>empty())
                .map(DetectionFigures::unbiased)
                .toList();
        Map<Condition, List<PassAgreement>> people = Grouping.by(
                results.passes().stream().filter(own -> own.pc().value().isPresent()), own -> person(own.condition()));
        List<Panel> panels = new ArrayList<>();
        people.forEach((who, all) -> {
            List<Series> byNoise = Series.byName(
                    all,
                    own -> "noise " + Table.format(own.condition().noiseSd(), 4),
                    own -> Point.at(own.agreement().value().orElseThrow(), own.pc()));
            List<Series> series = new ArrayList<>(lines);
            byNoise.forEach(own -> series.add(own.as(byNoise.size() > 1 ? Series.Role.MARKS : Series.Role.DATA)));
            panels.add(new Panel(who.title(people.keySet(), results.trials().by()), series));
        });
        return panels;
    }

    private static Series unbiased(double ratio) {
        IntFunction<Point> point = n -> Point.at(TwoPasses.expectedAgreement(n / 100.0, ratio), n / 100.0);
        return Series.of("ratio " + Table.format(ratio, 2), 50, 99, point).as(Series.Role.LINE);
    }
}
