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
import dev.limen.vision.TemplateSet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** The report of {@code limen threshold}. */
public final class ThresholdReport {
    private static final Axis CONTRAST = Axis.fromZero("Threshold contrast");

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
        if (study.noiseSds().size() > 1) {
            figures.add(byNoise(results, caption));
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
        figures.addAll(StimulusFigures.templates(study));
        return Report.of("Thresholds of simulated observers", results, figures, SimulationReport.describe(study));
    }

    private static Figure byNoise(Thresholds results, String caption) {
        VisualStudy study = results.study();
        List<Panel> panels = Plots.panels(
                results.rows().stream()
                        .filter(row -> row.trial() == 1 && row.feature().equals(TemplateSet.ALL))
                        .filter(row -> !row.showing().isMasked())
                        .toList(),
                row -> study.stimuli().size() > 1 ? row.showing().stimuli() : "",
                rows -> Series.byName(
                        rows,
                        ObserverThreshold::observer,
                        row -> point(row.showing().noiseSd(), row)));
        return Plots.figure(
                "thresholds-by-noise",
                "Thresholds against noise",
                caption + ", on the first trial and with no mask." + Plots.ONE_SE,
                Plots.NOISE,
                CONTRAST,
                panels);
    }

    private static Point point(double x, ObserverThreshold row) {
        return Point.at(x, new Estimate(row.contrast(), row.se()));
    }

    /** One for each observer, noise level and set of stimuli. */
    private static List<Panel> panels(
            Thresholds results, Predicate<ObserverThreshold> wanted, ToIntFunction<ObserverThreshold> position) {
        VisualStudy study = results.study();
        return Plots.panels(
                results.rows().stream().filter(wanted).toList(),
                row -> row.observer() + row.showing().suffix(study),
                rows -> Plots.byFeature(
                        study.templates(),
                        feature -> Series.of(
                                feature,
                                rows.stream()
                                        .filter(row -> row.feature().equals(feature))
                                        .toList(),
                                row -> point(position.applyAsInt(row), row))));
    }
}
