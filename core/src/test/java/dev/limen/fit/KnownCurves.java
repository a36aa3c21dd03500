package dev.limen.fit;

import dev.limen.internal.Seeds;
import dev.limen.stats.Estimate;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** A stand-in for the auditory model whose means are known: two groups, six days, and two branches in coordinate 1. */
final class KnownCurves {
    private KnownCurves() {}

    static double[] means(double[] point) {
        double noise = 0.05 * Math.pow(30, point[0]);
        double prior = 40 * Math.pow(75, point[1]) - 20;
        double decay = 0.003 * Math.sqrt(Math.pow(279, point[2]) - 1);
        double[] means = new double[12];
        for (int cell = 0; cell < 12; cell++) {
            double trials = cell < 6 ? 360 : 900;
            double kept = decay < 1e-9 ? trials : Math.tanh(decay * trials / 2) * 2 / decay;
            double known = (prior + kept * (cell % 6)) / 228;
            means[cell] = 29 * noise * (1 + 3.4 * known / (1 + known * known));
        }
        return means;
    }

    /** Each subject has a level of its own, so that its days are correlated. */
    static double[][] subjects(double[] point, SplittableRandom random, int count) {
        double[] means = means(point);
        double[][] values = new double[12][count];
        for (int n = 0; n < count; n++) {
            double[] own = {random.nextGaussian(), random.nextGaussian()};
            for (int cell = 0; cell < 12; cell++) {
                values[cell][n] = means[cell] * (1 + 0.06 * own[cell / 6] + 0.12 * random.nextGaussian());
            }
        }
        return values;
    }

    static Observations people(double[] truth, long seed, int count) {
        List<Estimate> means = Arrays.stream(subjects(truth, Seeds.stream(seed, "people"), count))
                .map(Estimate::ofMean)
                .toList();
        return new Observations(List.of(
                new Observations.RelatedMeans(means.subList(0, 6), 0.2),
                new Observations.RelatedMeans(means.subList(6, 12), 0.2)));
    }

    static FitBlock part(Observations data, long seed) {
        return new FitBlock(
                data,
                List.of(0, 1, 2),
                List.of(0, 1, 2),
                (point, panel, count) -> subjects(point, Seeds.stream(seed, "panel", panel), count));
    }
}
