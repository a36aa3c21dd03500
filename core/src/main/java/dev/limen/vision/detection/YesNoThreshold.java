package dev.limen.vision.detection;

import dev.limen.stats.Measure;
import dev.limen.stats.internal.GridAxis;
import dev.limen.stats.internal.GridPosterior;
import dev.limen.stats.internal.Normal;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.stream.IntStream;

/**
 * The contrast at which a person has some d' in a yes-or-no task, whatever the criterion. The model has d' as a power of
 * contrast, and lapses. The values are a posterior's medians, so it does not matter how the contrasts were chosen.
 *
 * @param criterion at that contrast
 * @param exponent of contrast in d'
 */
public record YesNoThreshold(Measure contrast, Measure criterion, Measure exponent) {
    /** The normal distribution is looked up at this many steps in each SD, to this many SDs. */
    private static final int STEPS = 64;

    private static final int REACH = 6;
    private static final double[] CDF = IntStream.rangeClosed(-REACH * STEPS, REACH * STEPS + 1)
            .mapToDouble(n -> Normal.cdf((double) n / STEPS))
            .toArray();

    /** The d' at which an unbiased observer has a proportion correct, if half of the trials have a signal. */
    public static double dPrimeFor(double pc) {
        return 2 * Normal.quantile(pc);
    }

    /** From one session's counts by contrast. Trials without a signal may be under a contrast of 0. */
    public static YesNoThreshold of(NavigableMap<Double, YesNoCounts> byContrast, double dPrime) {
        if (byContrast.values().stream().allMatch(own -> own.blanks() == 0)) {
            Measure none = Measure.missing("there are no trials without a signal");
            return new YesNoThreshold(none, none, none);
        }
        double least = StrictMath.log(byContrast.tailMap(0.0, false).firstKey());
        double most = StrictMath.log(byContrast.lastKey());
        double trials = byContrast.values().stream()
                .mapToDouble(own -> own.signals() + own.blanks())
                .sum();
        GridPosterior posterior = GridPosterior.of(
                List.of(
                        GridAxis.tapered(least, most, 0.5, 6).resolvedTo(0.2),
                        GridAxis.of(-1.2, 1.8, log -> bell((log - 0.4) / 0.45)).resolvedTo(0.45),
                        GridAxis.of(-3, 3, criterion -> bell(criterion / 1.5)).resolvedTo(0.3),
                        // An observer who knows the contrast asks for more evidence as d' rises: by half of it, if
                        // ideal. Only blanks that are logged at their track's contrast can show that.
                        byContrast.containsKey(0.0) ? GridAxis.fixed(0) : GridAxis.of(-0.1, 0.6, share -> 1),
                        GridAxis.of(0, 0.15, lapse -> StrictMath.exp(-lapse / 0.025))),
                trials / 30,
                (group, grid) -> logLikelihoods(byContrast, dPrime, grid));
        Measure contrast = posterior.marginal(0).interval().map(StrictMath::exp);
        if (contrast.lower().isEmpty() || contrast.upper().isEmpty()) {
            Measure none = Measure.missing("");
            return new YesNoThreshold(
                    contrast.withoutValue().noting("the levels were too hard or too easy to give more than a bound"),
                    none,
                    none);
        }
        return new YesNoThreshold(
                contrast,
                posterior.marginal(2).interval(),
                posterior.marginal(1).interval().map(StrictMath::exp));
    }

    private static double bell(double z) {
        return StrictMath.exp(-z * z / 2);
    }

    private static double[] logLikelihoods(
            NavigableMap<Double, YesNoCounts> byContrast, double dPrime, List<GridAxis> grid) {
        double[][] logs = IntStream.range(0, grid.get(4).size())
                .mapToDouble(grid.get(4)::node)
                .mapToObj(lapse -> Arrays.stream(CDF)
                        .map(p -> StrictMath.log(lapse / 2 + (1 - lapse) * p))
                        .toArray())
                .toArray(double[][]::new);
        double[] sums = new double[grid.stream().mapToInt(GridAxis::size).reduce(1, Math::multiplyExact)];
        byContrast.forEach((contrast, counts) -> {
            int node = 0;
            for (int a = 0; a < grid.get(0).size(); a++) {
                double above = StrictMath.log(contrast) - grid.get(0).node(a);
                for (int b = 0; b < grid.get(1).size(); b++) {
                    double d =
                            dPrime * StrictMath.exp(StrictMath.exp(grid.get(1).node(b)) * above);
                    for (int c = 0; c < grid.get(2).size(); c++) {
                        for (int w = 0; w < grid.get(3).size(); w++, node += logs.length) {
                            double z = -grid.get(2).node(c)
                                    - dPrime / 2
                                    - grid.get(3).node(w) * (d - dPrime);
                            add(sums, node, logs, counts.hits(), z + d);
                            add(sums, node, logs, counts.misses(), -z - d);
                            add(sums, node, logs, counts.falseAlarms(), z);
                            add(sums, node, logs, counts.rejections(), -z);
                        }
                    }
                }
            }
        });
        return sums;
    }

    /** Adds the log likelihood of some answers under each lapse rate. */
    private static void add(double[] sums, int node, double[][] logs, double answers, double z) {
        double at = (Math.max(-REACH, Math.min(REACH, z)) + REACH) * STEPS;
        int below = (int) at;
        for (int n = 0; n < logs.length && answers > 0; n++) {
            sums[node + n] += answers * (logs[n][below] + (at - below) * (logs[n][below + 1] - logs[n][below]));
        }
    }
}
