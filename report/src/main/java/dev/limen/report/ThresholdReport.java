package dev.limen.report;

import dev.limen.report.figures.Axis;
import dev.limen.report.figures.Figure;
import dev.limen.report.figures.Panel;
import dev.limen.report.figures.Point;
import dev.limen.report.figures.Series;
import dev.limen.stats.Estimate;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.jobs.Thresholds;
import dev.limen.study.jobs.Thresholds.ObserverThreshold;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** The report of {@code limen threshold}. */
public final class ThresholdReport {
    private static final Axis CONTRAST = Axis.fromZero("Threshold contrast (1 = original images)");

    private ThresholdReport() {}

    public static Report of(Thresholds results) {
        VisualStudy study = results.study();
        String caption =
                "The contrast that each observer needs for a proportion correct of " + Table.format(results.pc(), 6);
        List<Figure> figures = new ArrayList<>();
        if (study.task().trialsPerBlock() > 1) {
            List<Panel> panels =
                    panels(results, row -> row.mask().equals(VisualStudy.NO_MASK), ObserverThreshold::trial);
            figures.add(Plots.figure(
                    "thresholds",
                    "Thresholds by trial",
                    caption + ", with no mask." + Plots.ofFeatures(study.templates()) + Plots.ONE_SE,
                    Plots.TRIAL,
                    CONTRAST,
                    panels));
        }
        if (study.masks().size() > 1 || figures.isEmpty()) {
            List<Panel> panels = panels(
                    results, row -> row.trial() == 1, row -> study.masks().indexOf(row.mask()));
            figures.add(Plots.figure(
                    "thresholds-by-mask",
                    "Thresholds on the first trial",
                    caption + "." + Plots.ofFeatures(study.templates()) + Plots.ONE_SE,
                    Axis.categories("Mask", study.masks()),
                    CONTRAST,
                    panels));
        }
        figures.add(StimulusFigures.templates(study.templates()));
        return Report.of("Thresholds of simulated observers", study, results, figures);
    }

    private static List<Panel> panels(
            Thresholds results, Predicate<ObserverThreshold> wanted, ToIntFunction<ObserverThreshold> position) {
        return results.study().observers().keySet().stream()
                .map(observer -> new Panel(
                        observer,
                        Plots.byFeature(
                                results.study().templates(),
                                feature -> new Series(
                                        feature,
                                        results.rows().stream()
                                                .filter(wanted.and(
                                                        row -> row.observer().equals(observer)
                                                                && row.feature().equals(feature)))
                                                .map(row -> Point.at(
                                                        position.applyAsInt(row),
                                                        new Estimate(row.contrast(), row.se())))
                                                .toList(),
                                        Series.Role.PLAIN))))
                .toList();
    }
}
