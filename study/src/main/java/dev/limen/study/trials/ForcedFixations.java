package dev.limen.study.trials;

import dev.limen.InvalidInputException;
import dev.limen.study.VisualProtocol;
import dev.limen.study.VisualStudy;
import dev.limen.vision.BayesianObserver;
import dev.limen.vision.Fovea;
import dev.limen.vision.Observer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The points of {@code experiment.fixations}, by name. */
public record ForcedFixations(Map<String, Fovea.Gaze> points) {
    public static ForcedFixations of(VisualProtocol protocol) {
        Map<String, Fovea.Gaze> points = new LinkedHashMap<>();
        protocol.fixations().forEach(point -> points.put(point.name(), new Fovea.Gaze(point.x(), point.y())));
        return new ForcedFixations(points);
    }

    /** There are none unless the study has a foveated observer. The rest of the experiment need not be complete. */
    public static ForcedFixations of(VisualStudy study) {
        Map<String, Fovea.Gaze> points = new LinkedHashMap<>();
        if (study.observers().values().stream()
                        .anyMatch(observer -> Fovea.of(observer).isPresent())
                && study.section("experiment").get("fixations") instanceof Map<?, ?> given) {
            given.forEach((name, point) -> {
                if (!(point instanceof List<?> pair
                        && pair.size() == 2
                        && pair.get(0) instanceof Number x
                        && pair.get(1) instanceof Number y)) {
                    throw new InvalidInputException(
                            "experiment.fixations." + name + " must be [x, y], in pixels from the top left");
                }
                points.put(name.toString(), new Fovea.Gaze(x.doubleValue(), y.doubleValue()));
            });
        }
        return new ForcedFixations(points);
    }

    /** A condition's fixation, or "" if the eyes were free. Trials are not split by a study's only fixation. */
    public String name(Trials trials, Condition condition) {
        int column = trials.by().indexOf("fixation");
        if (column >= 0) {
            return condition.levels().get(column);
        }
        return points.size() == 1 ? points.keySet().iterator().next() : "";
    }

    /** An observer with its eyes held on a point. It is unchanged if it has no fovea, or no point has this name. */
    public Observer held(Observer observer, String name) {
        return Fovea.of(observer)
                .flatMap(fovea -> Optional.ofNullable(points.get(name)).map(fovea::at))
                .<Observer>map(fovea -> ((BayesianObserver) observer).withSight(fovea))
                .orElse(observer);
    }
}
