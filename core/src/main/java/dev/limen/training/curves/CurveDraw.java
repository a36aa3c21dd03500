package dev.limen.training.curves;

import dev.limen.stats.internal.Draws;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * One draw of a curve from its posterior, in standard units.
 *
 * @param change from the group's first time to its last
 * @param scatter the SD of good and bad days
 */
record CurveDraw(double start, double change, double logRate, double scatter) {
    static CurveDraw medians(List<CurveDraw> draws) {
        return new CurveDraw(
                median(draws, CurveDraw::start),
                median(draws, CurveDraw::change),
                median(draws, CurveDraw::logRate),
                median(draws, CurveDraw::scatter));
    }

    static <T> double median(List<T> draws, ToDoubleFunction<T> statistic) {
        return Draws.interval(draws, statistic).value().orElseThrow();
    }
}
