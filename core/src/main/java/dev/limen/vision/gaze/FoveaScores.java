package dev.limen.vision.gaze;

import dev.limen.Workers;
import dev.limen.internal.Grouping;
import dev.limen.stats.internal.Normal;
import dev.limen.vision.BayesianObserver;
import dev.limen.vision.Fovea;
import dev.limen.vision.ScoreCurve;
import dev.limen.vision.Simulation;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import org.hipparchus.analysis.BivariateFunction;
import org.hipparchus.analysis.interpolation.BicubicInterpolator;
import org.hipparchus.util.FastMath;

/**
 * A foveated observer's scores on trial 1, against the logs (base 10) of a factor on its fall-off and of its internal
 * noise. They are simulated on a grid, and interpolated as the log of their distance from chance in normal deviates,
 * which is nearly linear in both. One set serves every participant.
 */
public final class FoveaScores {
    /** The nodes of the grid. The first and last only give the slopes at the ends of the range that is searched. */
    static final List<Double> FACTORS = nodes(-2, 5, 2);

    static final List<Double> NOISES = nodes(-1, 4, 3);

    private static final long MOST_TRIALS = 100_000;
    private static final double TINY = 1e-5;

    /** What a trial showed, and where the eyes were held. */
    public record Viewing(Fovea.Gaze point, double noiseSd, double contrast, String feature) {}

    private final double chance;
    private final double chanceDeviate;
    private final Map<Viewing, BivariateFunction> surfaces = new HashMap<>();

    /** The simulation's observer must have a {@link Fovea}, whose fixation and internal noise are not used. */
    public FoveaScores(Simulation simulation, long trials, Collection<Viewing> viewings) {
        chance = simulation.task().chance();
        chanceDeviate = Normal.quantile(chance);
        List<Viewing> all = viewings.stream().distinct().toList();
        double[][][] logs = new double[all.size()][FACTORS.size()][NOISES.size()];
        Fovea stated = Fovea.of(simulation.observer()).orElseThrow();
        List<String> features = simulation.task().templates().features();
        Map<List<Object>, List<Integer>> byView = Grouping.by(
                IntStream.range(0, all.size()).boxed(),
                n -> List.of(all.get(n).point(), all.get(n).noiseSd()));
        simulation
                .workers()
                .forEach(
                        FACTORS.size(),
                        f -> byView.values().forEach(alike -> {
                            Viewing view = all.get(alike.get(0));
                            for (int s = 0; s < NOISES.size(); s++) {
                                Fovea fovea = new Fovea(
                                        stated.pixelDegrees(),
                                        Optional.of(view.point()),
                                        stated.falloff().times(StrictMath.pow(10, FACTORS.get(f))),
                                        StrictMath.pow(10, NOISES.get(s)));
                                ScoreCurve curve = new Simulation(
                                                simulation
                                                        .task()
                                                        .withTrialsPerBlock(1)
                                                        .withNoiseSd(view.noiseSd()),
                                                ((BayesianObserver) simulation.observer()).withSight(fovea),
                                                simulation.seed(),
                                                Workers.of(1))
                                        .curve(Math.min(MOST_TRIALS, trials));
                                for (int n : alike) {
                                    double[] shares = new double[features.size()];
                                    shares[features.indexOf(all.get(n).feature())] = 1;
                                    double pc = curve.cell(shares, 1)
                                            .scoreAt(all.get(n).contrast());
                                    logs[n][f][s] = StrictMath.log(Math.max(TINY, Normal.quantile(pc) - chanceDeviate));
                                }
                            }
                        }));
        for (int n = 0; n < all.size(); n++) {
            surfaces.put(all.get(n), new BicubicInterpolator().interpolate(array(FACTORS), array(NOISES), logs[n]));
        }
    }

    private static List<Double> nodes(int from, int to, int perDecade) {
        return IntStream.rangeClosed(from * perDecade - 1, to * perDecade + 1)
                .mapToObj(n -> (double) n / perDecade)
                .toList();
    }

    private static double[] array(List<Double> values) {
        return values.stream().mapToDouble(Double::doubleValue).toArray();
    }

    double chance() {
        return chance;
    }

    /** The proportion correct without lapses, from the logs of the factor and of the noise. */
    DoubleBinaryOperator score(Viewing viewing) {
        BivariateFunction surface = Objects.requireNonNull(surfaces.get(viewing));
        return (factor, noise) -> Normal.cdf(chanceDeviate + FastMath.exp(surface.value(factor, noise)));
    }
}
