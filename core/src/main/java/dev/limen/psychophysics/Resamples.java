package dev.limen.psychophysics;

import dev.limen.Seeds;
import dev.limen.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.hipparchus.distribution.discrete.BinomialDistribution;

/** The parametric bootstrap (Wichmann and Hill 2001): answers drawn from a fitted function, and fitted again. */
final class Resamples {
    private static final int CHUNK = 50;

    /** Past this many trials in a cell, its count is drawn as normal. */
    private static final long MOST_EXACT = 100_000;

    private final double deviance;
    private final List<Scoring.Point> refits;

    /** Chunks of resamples are drawn from each of some sets of parameters in turn. The first is the best fit. */
    Resamples(Likelihood likelihood, Scoring scoring, List<double[]> sources, int count, long seed, Workers workers) {
        deviance = new Scoring.Point(likelihood, sources.get(0)).deviance;
        List<List<ToDoubleFunction<SplittableRandom>>> answers =
                sources.stream().map(source -> answers(likelihood, source)).toList();
        refits = workers
                .map((count + CHUNK - 1) / CHUNK, chunk -> {
                    SplittableRandom random = Seeds.stream(seed, "resamples", chunk);
                    double[] source = sources.get(chunk % sources.size());
                    List<ToDoubleFunction<SplittableRandom>> cells = answers.get(chunk % sources.size());
                    List<Scoring.Point> points = new ArrayList<>();
                    for (int n = chunk * CHUNK; n < Math.min(count, (chunk + 1) * CHUNK); n++) {
                        double[] yes = new double[cells.size()];
                        for (int cell = 0; cell < yes.length; cell++) {
                            yes[cell] = cells.get(cell).applyAsDouble(random);
                        }
                        points.add(scoring.from(likelihood.with(yes), source, Scoring.COARSE));
                    }
                    return points;
                })
                .stream()
                .flatMap(List::stream)
                .toList();
    }

    private static List<ToDoubleFunction<SplittableRandom>> answers(Likelihood likelihood, double[] parameters) {
        return IntStream.range(0, likelihood.cells())
                .mapToObj(n -> binomial(
                        likelihood.total(n), Likelihood.probability(likelihood.rise(n, parameters), parameters)))
                .toList();
    }

    /** By inversion of a table, since one cell is drawn from thousands of times. */
    private static ToDoubleFunction<SplittableRandom> binomial(long trials, double p) {
        double mean = (double) trials * p;
        double sd = Math.sqrt(mean * (1 - p));
        if (trials > MOST_EXACT) {
            return random -> Math.max(0, Math.min((double) trials, Math.rint(random.nextGaussian(mean, sd))));
        }
        int first = (int) Math.max(0, mean - 7 * sd - 7);
        double[] sums = IntStream.rangeClosed(first, (int) Math.min((double) trials, mean + 7 * sd + 7))
                .mapToDouble(new BinomialDistribution((int) trials, p)::probability)
                .toArray();
        for (int n = 1; n < sums.length; n++) {
            sums[n] += sums[n - 1];
        }
        return random -> {
            int found = Arrays.binarySearch(sums, random.nextDouble() * sums[sums.length - 1]);
            return first + (found < 0 ? -found - 1 : found);
        };
    }

    double[] values(ToDoubleFunction<double[]> statistic) {
        return refits.stream()
                .mapToDouble(point -> statistic.applyAsDouble(point.parameters))
                .toArray();
    }

    /** The share of resamples that fit no better than the data. */
    double goodnessOfFit() {
        return (1.0
                        + (double) refits.stream()
                                .filter(point -> point.deviance >= deviance)
                                .count())
                / (1 + refits.size());
    }
}
