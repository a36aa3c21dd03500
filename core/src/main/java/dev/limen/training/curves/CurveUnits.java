package dev.limen.training.curves;

import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The data's own origins and units. The fit works in these, so that its priors do not depend on the user's.
 *
 * @param step the median gap between a person's sessions
 * @param scale the SD of all the values, negative if they rise, so that mirrored data give the very same fit
 */
record CurveUnits(double firstTime, double step, double centre, double scale) {
    static CurveUnits of(Collection<List<SessionPoint>> people) {
        double[] gaps = people.stream()
                .map(CurveUnits::times)
                .flatMapToDouble(times -> IntStream.range(1, times.length).mapToDouble(n -> times[n] - times[n - 1]))
                .sorted()
                .toArray();
        List<SessionPoint> all = people.stream().flatMap(List::stream).toList();
        double first = times(all)[0];
        double centre = all.stream().mapToDouble(point -> point.value().value()).sum() / all.size();
        double squares = 0;
        double trend = 0;
        for (SessionPoint point : all) {
            double deviation = point.value().value() - centre;
            squares += deviation * deviation;
            trend += deviation * (point.time() - first);
        }
        double sd = Math.sqrt(squares / (all.size() - 1));
        return new CurveUnits(first, gaps[(gaps.length - 1) / 2], centre, trend > 0 ? -sd : sd);
    }

    /** In order, each once. */
    static double[] times(List<SessionPoint> points) {
        return points.stream()
                .mapToDouble(SessionPoint::time)
                .sorted()
                .distinct()
                .toArray();
    }

    double steps(double time) {
        return (time - firstTime) / step;
    }

    double value(double standard) {
        return centre + scale * standard;
    }
}
