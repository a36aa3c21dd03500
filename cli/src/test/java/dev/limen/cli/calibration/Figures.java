package dev.limen.cli.calibration;

import java.util.Collection;
import java.util.Locale;
import java.util.function.Predicate;
import org.assertj.core.api.SoftAssertions;

/**
 * The figures of one calibration test. Each is printed as a row for docs/methods/calibration.md and held to its limits. All are
 * printed before any fails, when this is closed.
 */
final class Figures implements AutoCloseable {
    private final SoftAssertions checks = new SoftAssertions();

    /** The percentage of simulated data sets on which something holds, such as an interval covering the truth. */
    <T> void share(String what, Collection<T> sets, Predicate<T> holds, double least, double most) {
        percent(what, sets.size(), 100.0 * (double) sets.stream().filter(holds).count() / sets.size(), least, most);
    }

    void percent(String what, int sets, double percent, double least, double most) {
        System.out.printf(Locale.ROOT, "| %s | %,d | %.1f%% |%n", what, sets, percent);
        checks.assertThat(percent).as(what).isBetween(least, most);
    }

    @Override
    public void close() {
        checks.assertAll();
    }
}
