package dev.limen.fit;

import dev.limen.stats.Estimate;
import java.util.Arrays;
import java.util.List;
import org.hipparchus.stat.StatUtils;

/** What a panel of simulated subjects did at one point. */
final class Evaluation {
    /** The least simulated mean, as a share of the observed one. It keeps the logarithm of 0 from being an outlier. */
    private static final double FLOOR = 0.01;

    final double[] point;
    final int panel;
    final int subjects;

    /** The logarithm of each mean; NaN where no subject has a value. */
    final double[] logMeans;

    /** Each variance across subjects, over the squared mean; NaN where fewer than two have a value. */
    final double[] relativeVariances;

    Evaluation(FitBlock part, double[] point, int panel, int subjects) {
        this.point = point;
        this.panel = panel;
        this.subjects = subjects;
        double[][] values = part.simulator().run(point, panel, subjects);
        List<Estimate> observed = part.data().means();
        logMeans = new double[values.length];
        relativeVariances = new double[values.length];
        for (int cell = 0; cell < values.length; cell++) {
            double[] known =
                    Arrays.stream(values[cell]).filter(Double::isFinite).toArray();
            double mean =
                    Math.max(StatUtils.mean(known), FLOOR * observed.get(cell).value());
            relativeVariances[cell] = known.length > 1 ? StatUtils.variance(known) / (mean * mean) : Double.NaN;
            // The logarithm of a small sample's mean is biased low, by half its squared relative error.
            logMeans[cell] =
                    StrictMath.log(mean) + (known.length > 1 ? relativeVariances[cell] / (2 * known.length) : 0);
        }
    }

    boolean isComplete() {
        return Arrays.stream(logMeans).allMatch(Double::isFinite);
    }

    double[] means() {
        return Arrays.stream(logMeans).map(StrictMath::exp).toArray();
    }

    /** The typical standard error of a mean, as a share of it. */
    double relativeError() {
        return Math.sqrt(Arrays.stream(relativeVariances)
                        .filter(Double::isFinite)
                        .average()
                        .orElse(0)
                / subjects);
    }
}
