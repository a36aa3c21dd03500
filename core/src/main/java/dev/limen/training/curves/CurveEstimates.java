package dev.limen.training.curves;

import dev.limen.stats.Measure;
import java.util.List;

/**
 * A fitted curve, in the data's units.
 *
 * @param start its value at the group's first time
 * @param end its value at the group's last time
 * @param halfTime how long after the first time it is half way to the asymptote
 * @param path pairs of time and value to draw, from the start to the end
 */
public record CurveEstimates(
        Measure start, Measure end, Measure asymptote, Measure rate, Measure halfTime, List<double[]> path) {
    public CurveEstimates {
        path = List.copyOf(path);
    }

    static CurveEstimates missing(String reason) {
        Measure none = Measure.missing(reason);
        return new CurveEstimates(none, none, none, none, none, List.of());
    }
}
