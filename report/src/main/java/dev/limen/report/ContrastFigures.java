package dev.limen.report;

import dev.limen.report.figures.Axis;
import dev.limen.report.figures.Figure;
import dev.limen.report.figures.Panel;
import dev.limen.report.figures.Point;
import dev.limen.report.figures.Series;
import dev.limen.study.jobs.ContrastThresholds;
import dev.limen.study.trials.Condition;
import java.util.ArrayList;
import java.util.List;

/** The figures of identification at varying contrast. */
final class ContrastFigures {
    private ContrastFigures() {}

    static List<Figure> of(ContrastThresholds results) {
        List<Panel> functions = new ArrayList<>();
        results.thresholds()
                .forEach((key, found) -> functions.add(PsychometricReport.panel(
                        key.title(results.thresholds().keySet(), results.by()), found.fit(), true)));
        return List.of(
                PsychometricReport.functions("Contrast", "Proportion correct", true, functions),
                Plots.figure(
                        "energy",
                        "Threshold energy against noise",
                        "The model predicts a straight line. Extended to the left, it reaches zero energy at minus the variance of the equivalent noise, which is the participant's internal noise expressed as noise on the screen."
                                + Plots.INTERVALS,
                        Axis.linear("Noise variance (grey levels squared)"),
                        Axis.fromZero("Threshold energy"),
                        results.noises().keySet().stream()
                                .map(key -> energy(results, key))
                                .toList()));
    }

    private static Panel energy(ContrastThresholds results, Condition person) {
        List<Point> own = new ArrayList<>();
        List<Point> ideal = new ArrayList<>();
        results.thresholds().forEach((key, found) -> {
            if (key.cells().equals(person.cells())) {
                double variance = found.noiseSd() * found.noiseSd();
                own.add(Point.at(variance, found.energy()));
                ideal.add(Point.at(variance, found.idealEnergy()));
            }
        });
        return new Panel(
                person.title(results.noises().keySet(), results.by()),
                List.of(
                        new Series("participant", own, Series.Role.MAIN),
                        new Series("ideal observer", ideal, Series.Role.REFERENCE)));
    }
}
