package dev.limen.report;

import dev.limen.report.figures.Axis;
import dev.limen.report.figures.Figure;
import dev.limen.report.figures.Panel;
import dev.limen.report.figures.Point;
import dev.limen.report.figures.Series;
import dev.limen.study.planning.PowerEstimate;
import dev.limen.study.planning.Powered;
import dev.limen.vision.analysis.LearningByContrast;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The report of {@code limen power}. */
public final class PowerReport {
    private PowerReport() {}

    public static Report of(Powered results) {
        boolean visual = results.learning().isPresent() || results.isOfTemplateModel();
        List<Figure> figures = new ArrayList<>(List.of(power(results, visual)));
        if (results.isOfTemplateModel()) {
            return Report.of("Statistical power", results, figures);
        }
        results.learning().ifPresent(learning -> figures.add(contrast(learning)));
        List<String> paragraphs = new ArrayList<>(
                List.of(
                        "Power is the probability that an experiment detects an effect. Here it is the proportion of"
                                + (visual ? " " + results.settings().get("experiments") : "")
                                + " simulated experiments in which the test that limen analyze uses,"
                                + " two-sided at the 0.05 level, found "
                                + (visual
                                        ? "a change in efficiency from the first trial of a block to the last."
                                        : "that two groups' thresholds changed by different amounts from their first day to their last.")));
        if (visual) {
            paragraphs.add(AnalysisReport.ABOUT_EFFICIENCY);
        }
        return Report.of("Statistical power", results, figures, paragraphs.toArray(String[]::new));
    }

    private static Figure power(Powered results, boolean visual) {
        List<Panel> panels = new ArrayList<>();
        results.byComparison().forEach((comparison, designs) -> {
            List<Series> series = new ArrayList<>(Series.byName(
                    designs,
                    design -> PowerEstimate.peopleInWords(design.people()) + (visual ? "" : " per group"),
                    design -> Point.at(design.length(), design.power())));
            series.add(Series.level("", Powered.ENOUGH));
            series.add(Series.level("", Powered.ALPHA));
            panels.add(new Panel(comparison, series));
        });
        IntSummaryStatistics lengths =
                results.designs().stream().mapToInt(PowerEstimate::length).summaryStatistics();
        String label = results.isOfTemplateModel()
                ? "Blocks in a session"
                : visual ? "Blocks for each person" : "Days of training";
        return Plots.figure(
                "power",
                "Power",
                "The dashed lines mark the usual target, 0.8, and the significance level, 0.05. Error bars are 95% confidence intervals, which depend on the"
                        + " number of experiments simulated.",
                visual && lengths.getMax() >= 5 * lengths.getMin() ? Axis.logarithmic(label) : Axis.wholeNumbers(label),
                Axis.fromZero("Power"),
                panels);
    }

    private static Figure contrast(LearningByContrast learning) {
        LearningByContrast.ContrastScores best = learning.best();
        return Plots.figure(
                "contrast",
                "Learning at each contrast",
                "The observer's proportion correct on the first and last trials of a block. The gain is their difference, and the recommended contrast is where it is largest.",
                Axis.logarithmic("Contrast"),
                Axis.fromZero(Plots.PROPORTION_CORRECT.label()),
                List.of(new Panel(
                        "",
                        List.of(
                                line("first trial", learning, LearningByContrast.ContrastScores::first),
                                line("last trial", learning, LearningByContrast.ContrastScores::last),
                                line("gain", learning, LearningByContrast.ContrastScores::gain),
                                new Series(
                                        "recommended",
                                        List.of(Point.at(best.contrast(), best.gain())),
                                        Series.Role.DATA)))));
    }

    private static Series line(
            String name, LearningByContrast learning, ToDoubleFunction<LearningByContrast.ContrastScores> y) {
        return Series.of(name, learning.points(), point -> Point.at(point.contrast(), y.applyAsDouble(point)))
                .as(Series.Role.LINE);
    }
}
