package dev.limen.psychophysics;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.hipparchus.distribution.discrete.BinomialDistribution;

/** A test of fit by the parametric bootstrap: answers are drawn from the fitted function, and fitted again. */
final class GoodnessOfFit {
    /** Once this many resamples fit as badly as the data, the p-value is known well enough, and is still valid. */
    private static final int ENOUGH = 40;

    /** Past this many trials in a cell, its count is drawn as normal. */
    private static final long MOST_EXACT = 100_000;

    private GoodnessOfFit() {}

    /** The share of resamples that fit no better than the data. */
    static double of(PsychometricModel model, BestFit best, FittedFunction fitted, SplittableRandom random) {
        Likelihood likelihood = best.rough;
        double[] source = likelihood.parameters(fitted);
        // The data are fitted as the resamples are, from the same start.
        double deviance = best.scoring.from(likelihood, source, FisherScoring.COARSE).deviance;
        List<ToDoubleFunction<SplittableRandom>> answers = best.pooled.cells().stream()
                .map(cell -> binomial(cell.total(), fitted.probability(model.sigmoid(), cell.level())))
                .toList();
        int worse = 0;
        for (int done = 1; done <= model.resamples(); done++) {
            double[] yes = new double[answers.size()];
            for (int cell = 0; cell < yes.length; cell++) {
                yes[cell] = answers.get(cell).applyAsDouble(random);
            }
            double own = best.scoring.from(likelihood.with(yes), source, FisherScoring.COARSE).deviance;
            if (own >= deviance - FisherScoring.COARSE && ++worse == ENOUGH) {
                return (double) worse / done;
            }
        }
        return (1.0 + worse) / (1 + model.resamples());
    }

    /** By inversion of a table, since one cell is drawn from many times. */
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
}
