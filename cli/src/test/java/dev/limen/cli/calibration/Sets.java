package dev.limen.cli.calibration;

import dev.limen.Workers;
import dev.limen.stats.Measure;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;

/** Seeded simulated data sets. */
final class Sets {
    static final Workers ONE = Workers.of(1);

    private Sets() {}

    /** Each kind of set has random numbers of its own. */
    static <T> List<T> of(String kind, int count, Function<SplittableRandom, T> set) {
        return Workers.all().map(count, n -> set.apply(new SplittableRandom(((long) kind.hashCode() << 32) + n)));
    }

    /** A missing limit is no limit. An interval with neither counts as a miss, so that giving up cannot pass. */
    static boolean covers(Measure measure, double truth) {
        return !measure.excludes(truth)
                && (measure.lower().isPresent() || measure.upper().isPresent());
    }
}
