package dev.limen.cli.calibration;

import dev.limen.Workers;
import dev.limen.fit.Budget;
import dev.limen.fit.FitBlock;
import dev.limen.fit.SimulationFit;
import dev.limen.hearing.Task;
import dev.limen.hearing.analysis.GroupCurve;
import dev.limen.hearing.internal.Spread;
import dev.limen.stats.Bounded;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * The intervals of auditory {@code fit}: its likelihood, search and profiles, with bounds on both sides of the match. The
 * auditory model is too slow for hundreds of fits, so {@link PlainListeners} stand in for it, with two parameters: the
 * mean thresholds on the first and the last of six days.
 */
class AuditoryFitCalibration {
    private static final int SETS = 150;
    private static final int DAYS = 6;
    private static final double LEAST = 5;
    private static final double RANGE = 40;

    private static double[] means(double[] point) {
        return IntStream.range(0, DAYS)
                .mapToDouble(day -> LEAST * StrictMath.pow(RANGE, point[0] + (point[1] - point[0]) * day / (DAYS - 1)))
                .toArray();
    }

    private static SimulationFit fit(double[] truth, double guessed, long seed) {
        GroupCurve people =
                GroupCurve.of("", Task.INTERVAL, new PlainListeners(-seed).group("p", 12, guessed, means(truth)));
        FitBlock part = new FitBlock(
                Spread.observations(List.of(people), 0.3), List.of(0, 1), List.of(0, 1), (point, panel, count) -> {
                    PlainListeners listeners = new PlainListeners(seed * 10_000 + panel);
                    double[][] values = new double[DAYS][count];
                    for (int n = 0; n < count; n++) {
                        List<PlainListeners.Session> days = listeners.person(0, means(point));
                        for (int day = 0; day < DAYS; day++) {
                            values[day][n] =
                                    days.get(day).found().map(Bounded::value).orElse(Double.NaN);
                        }
                    }
                    return values;
                });
        return SimulationFit.of(List.of(part), new double[] {0.5, 0.5}, new Budget(200), seed, Workers.of(1));
    }

    private static void covers(Figures figures, String who, double first, double last, double guessed) {
        double[] truth = {
            StrictMath.log(first / LEAST) / StrictMath.log(RANGE), StrictMath.log(last / LEAST) / StrictMath.log(RANGE)
        };
        List<Boolean> covered = IntStream.rangeClosed(1, SETS)
                .mapToObj(seed -> fit(truth, guessed, seed))
                .flatMap(fit -> IntStream.range(0, 2)
                        .mapToObj(n -> fit.profiles().get(n).ranges().stream()
                                .anyMatch(range -> range.from() <= truth[n] && truth[n] <= range.to())))
                .toList();
        // The model never guesses, and people who do widen the errors of their days.
        figures.share(
                "Stand-in model's parameters covered, 12 people " + who, covered, is -> is, 92, guessed > 0 ? 100 : 98);
    }

    @Test
    void intervalsCoverTheTruthAlsoWhereThresholdsAreBounds() {
        try (Figures figures = new Figures()) {
            covers(figures, "from 20 to 12 ms", 20, 12, 0);
            covers(figures, "from 80 to 20 ms", 80, 20, 0);
            covers(figures, "from 20 to 12 ms who guess on 5% of days", 20, 12, 0.05);
        }
    }
}
