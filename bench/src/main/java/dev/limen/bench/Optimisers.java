package dev.limen.bench;

import dev.limen.Workers;
import java.util.List;
import java.util.Locale;
import org.hipparchus.stat.descriptive.rank.Median;

/**
 * Compares SNOBFIT, CMA-ES and BOBYQA at equal evaluations. Takes a standard function, the noise's standard deviation,
 * the evaluations and the number of seeds. Prints, for each optimiser in that order, the median true error of the point
 * returned and the share of runs that reached the global minimum.
 */
public final class Optimisers {
    private Optimisers() {}

    public static void main(String[] args) {
        System.out.println(row(
                StandardFunction.valueOf(args[0]),
                Double.parseDouble(args[1]),
                Integer.parseInt(args[2]),
                Integer.parseInt(args[3])));
    }

    /** The true errors of the points returned for seeds 0, 1 and so on. */
    private static List<Double> errors(
            Optimiser optimiser, StandardFunction function, double noise, int budget, int seeds) {
        return Workers.all()
                .map(
                        seeds,
                        seed -> function.error(optimiser.minimise(
                                function.withNoise(noise, seed), function.dimensions(), budget, seed)));
    }

    /** A run has reached the minimum if it is within 1% of it, the usual criterion, plus the noise's deviation. */
    static boolean reached(double error, StandardFunction function, double noise) {
        return error <= 0.01 * Math.abs(function.minimum()) + noise;
    }

    private static String row(StandardFunction function, double noise, int evaluations, int seeds) {
        StringBuilder row = new StringBuilder();
        for (Optimiser optimiser : Optimiser.values()) {
            List<Double> errors = errors(optimiser, function, noise, evaluations, seeds);
            double median =
                    new Median().evaluate(errors.stream().mapToDouble(e -> e).toArray());
            long hits = errors.stream()
                    .filter(error -> reached(error, function, noise))
                    .count();
            row.append(String.format(Locale.ROOT, " %9.1e %4.2f", median, (double) hits / seeds));
        }
        return row.toString();
    }
}
