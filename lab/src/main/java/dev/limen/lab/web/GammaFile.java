package dev.limen.lab.web;

import dev.limen.internal.Checks;
import dev.limen.lab.design.Experiment;
import dev.limen.lab.design.VisualExperiment;
import dev.limen.report.figures.Axis;
import dev.limen.report.figures.Figure;
import dev.limen.report.figures.Panel;
import dev.limen.report.figures.Plot;
import dev.limen.report.figures.Point;
import dev.limen.report.figures.Series;
import dev.limen.study.files.Table;
import dev.limen.vision.Monitor;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Turns a photometer's readings into a file for {@code experiment.gamma}, by the rules that will read that file. */
final class GammaFile {
    private static final int WHITE = 255;

    private GammaFile() {}

    /** The file's text and a figure, from a body that has a luminance for each code. */
    static Map<String, Object> of(Experiment experiment, Body body) {
        if (!(experiment instanceof VisualExperiment visual)) {
            throw Refusal.unknownLink();
        }
        SortedMap<Double, List<Double>> readings = new TreeMap<>();
        for (String code : body.values().keySet()) {
            readings.put(
                    (double) Body.whole("a code", code, 0, WHITE),
                    List.of(Checks.between("a luminance", body.number(code), 0, 1e9)));
        }
        Monitor measured = Monitor.measured(readings);
        StringBuilder csv = new StringBuilder("level,luminance\n");
        List<Point> points = new ArrayList<>();
        readings.forEach((code, luminance) -> {
            csv.append(code.intValue() + "," + Table.format(luminance.get(0), 12) + "\n");
            points.add(Point.at(code, luminance.get(0)));
        });
        List<Series> series = List.of(
                curve("the study's gamma", visual.protocol().monitor(), points).as(Series.Role.REFERENCE),
                curve("the gamma file", measured, points).as(Series.Role.LINE),
                new Series("readings", points, Series.Role.DATA));
        Figure figure = new Figure(
                "gamma",
                "Luminance of each code",
                "Both curves run from your darkest reading to your lightest. Where they part, the study's gamma does"
                        + " not describe this display.",
                new Plot(Axis.fromZero("Code"), Axis.fromZero("Luminance"), List.of(new Panel("", series))));
        return Map.of("csv", csv.toString(), "figure", Client.figure(figure));
    }

    private static Series curve(String name, Monitor monitor, List<Point> readings) {
        double black = readings.get(0).y();
        double range = readings.get(readings.size() - 1).y() - black;
        return Series.of(name, 0, WHITE, code -> Point.at(code, black + range * monitor.level(code) / WHITE));
    }
}
