package dev.limen.report;

import dev.limen.report.figures.Axis;
import dev.limen.report.figures.Figure;
import dev.limen.report.figures.Panel;
import dev.limen.report.figures.Point;
import dev.limen.report.figures.Series;
import dev.limen.report.figures.StimulusMap;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.jobs.FoveaFitted;
import dev.limen.study.planning.FixationMap;
import dev.limen.vision.Fovea;
import dev.limen.vision.GreyImage;
import dev.limen.vision.TemplateSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Figures of a foveated observer. */
final class FoveaFigures {
    private static final int MOST_PANELS = 9;

    /** The colours span at least this many standard errors, so that a flat map looks flat. */
    private static final int LEAST_SPAN = 8;

    private FoveaFigures() {}

    static Figure fits(List<FoveaFitted> fits, TemplateSet templates) {
        List<String> fixations = fits.stream()
                .flatMap(fit -> fit.scores().stream().map(FoveaFitted.HeldScore::fixation))
                .distinct()
                .toList();
        List<Panel> panels = new ArrayList<>();
        for (FoveaFitted fit : fits) {
            for (String feature : templates.featuresAndAll()) {
                List<FoveaFitted.HeldScore> own = fit.scores().stream()
                        .filter(one -> one.feature().equals(feature))
                        .toList();
                Series seen =
                        Series.of("participant", own, one -> Point.at(fixations.indexOf(one.fixation()), one.pc()));
                Series predicted = Series.of(
                        fit.observer(), own, one -> Point.at(fixations.indexOf(one.fixation()), one.predicted()));
                panels.add(new Panel(
                        fit.subject() + (templates.features().size() > 1 ? ", " + feature : ""),
                        List.of(seen.as(Series.Role.DATA), predicted)));
            }
        }
        return Plots.figure(
                "fixation-scores",
                "The foveated observer at the forced fixations",
                "Scores on trial 1, beside the observer with its fitted noise and fall-off. Error bars are 95% confidence intervals.",
                Axis.categories("Fixation", fixations),
                Plots.PROPORTION_CORRECT,
                panels);
    }

    static Figure map(FixationMap map, VisualStudy study, int number) {
        TemplateSet templates = map.run().showing().task(study).templates();
        List<String> features = new ArrayList<>(map.scores().keySet());
        features.sort(Comparator.comparing(feature -> !feature.equals(TemplateSet.ALL)));
        List<StimulusMap.MappedImage> panels = new ArrayList<>();
        double span = 1e-4;
        for (String feature : features.subList(0, Math.min(MOST_PANELS, features.size()))) {
            double best = map.best(feature).value();
            span = Math.max(
                    span,
                    Math.max(
                            best - map.worst(feature),
                            LEAST_SPAN * map.best(feature).se()));
            Map<Fovea.Gaze, Double> losses = new HashMap<>();
            for (int n = 0; n < map.points().size(); n++) {
                losses.put(map.points().get(n), map.scores(feature).get(n).value() - best);
            }
            GreyImage shown = templates.image(
                    templates.features().get(Math.max(0, templates.features().indexOf(feature))),
                    templates.identities().get(templates.isYesOrNo() ? 1 : 0),
                    1);
            panels.add(new StimulusMap.MappedImage(
                    feature + ": best " + Table.format(best, 3) + (map.isFlat(feature) ? " (flat)" : ""),
                    GreyImage.of(shown.width(), shown.height() / templates.intervals(), shown::level),
                    point -> Objects.requireNonNull(losses.get(point)),
                    map.bestPoint(feature)));
        }
        return new Figure(
                number == 1 ? "fixation-map" : "fixation-map-" + number,
                "Performance by fixation: " + map.title(study),
                "The proportion correct on the last trial at each fixation, less that at the best, which has a cross."
                        + " A map is flat if most of its points are within two standard errors of the best."
                        + Plots.onlyFirst(MOST_PANELS, features.size(), "panels"),
                new StimulusMap(map.points(), panels, "Proportion correct minus best", -span));
    }
}
