package dev.limen.report;

import dev.limen.report.figures.Figure;
import dev.limen.report.figures.StimulusMap;
import dev.limen.study.VisualStudy;
import dev.limen.study.planning.FixationMap;
import dev.limen.vision.Fovea;
import dev.limen.vision.GreyImage;
import dev.limen.vision.TemplateSet;
import java.util.ArrayList;
import java.util.Comparator;
import dev.limen.study.files.Table;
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

    static Figure map(FixationMap map, VisualStudy study, int number) {
        TemplateSet templates = map.run().showing().task(study).templates();
        List<String> features = new ArrayList<>(map.scores().keySet());
        features.sort(Comparator.comparing(feature -> !feature.equals(TemplateSet.ALL)));
        List<StimulusMap.MappedImage> panels = new ArrayList<>();
        double span = 1e-4;
        for (String feature : features.subList(0, Math.min(MOST_PANELS, features.size()))) {
            double best = map.best(feature).value();
            span = Math.max(span, Math.max(best - map.worst(feature), LEAST_SPAN * map.best(feature).se()));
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
