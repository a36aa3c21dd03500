package dev.limen.psychophysics;

import dev.limen.psychophysics.Periods.Period;
import dev.limen.stats.internal.GridAxis;
import dev.limen.stats.internal.GridPosterior;
import dev.limen.stats.internal.Marginal;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.hipparchus.util.FastMath;

/**
 * The posterior of an exponential curve through a person's periods. Each period's position lies about the curve by an
 * amount that is itself estimated, so that a good or a bad day is not mistaken for learning. A period enters by its
 * whole likelihood, so a period at chance counts as a bound.
 */
final class TrendPosterior {
    // The parameters: the positions at the two ends, which the data determine far better than an asymptote, and the
    // logs of the time constant and of the SD between days.
    static final int FIRST = 0;
    static final int LAST = 1;
    static final int TIME_CONSTANT = 2;
    static final int DAY_SD = 3;

    /** The longest time constant, as a multiple of the whole time. */
    private static final double SLOWEST = 5;

    /** The shortest, as a share of the step from the first day to the second. */
    private static final double FASTEST = 0.3;

    /** The least and the most that the SD between periods can be, as multiples of the usual one. */
    private static final double STEADIEST = 0.02;

    private static final double WILDEST = 10;

    /** The prior SD of the logarithm of that SD. */
    private static final double SD_OF_LOG = 0.5;

    /** The SD between runs within a day, as a share of the SD between days. */
    private static final double WITHIN_A_DAY = 1.0 / 3;

    private TrendPosterior() {}

    static GridPosterior of(PeriodFits fits) {
        Periods periods = fits.periods();
        Period first = periods.all().get(0);
        double fastest =
                Math.max(first.duration(), FASTEST * (periods.all().get(1).from() - first.from()));
        double usual = FastMath.log(fits.usualDaySd() * (periods.days() == Periods.DayLayout.ONE ? WITHIN_A_DAY : 1));
        List<GridAxis> axes = List.of(
                end(fits, 0),
                end(fits, periods.all().size() - 1),
                GridAxis.of(
                                FastMath.log(fastest),
                                FastMath.log(SLOWEST * periods.span()),
                                log -> prior(fits, FastMath.exp(log)))
                        .resolvedTo(0.25),
                GridAxis.of(
                                usual + FastMath.log(STEADIEST),
                                usual + FastMath.log(WILDEST),
                                log -> sdPrior((log - usual) / SD_OF_LOG))
                        .around(usual, SD_OF_LOG));
        // Short runs need two rough passes. Millions of trials pin the curve down, and need more.
        double sharpness = (double)
                        periods.responses().stream().mapToLong(Responses::total).sum()
                / 2000;
        return GridPosterior.of(axes, sharpness, (group, grid) -> logLikelihoods(fits, grid));
    }

    /**
     * The prior of a time constant is in proportion to how well the periods would determine both ends under it. Were it
     * flat, the fastest curves would be favoured just because they leave the first threshold free.
     */
    private static double prior(PeriodFits fits, double constant) {
        double weights = 0;
        double sum = 0;
        double squares = 0;
        for (int n = 0; n < fits.positions().size(); n++) {
            Period period = fits.periods().all().get(n);
            double sd = FastMath.hypot(fits.positions().get(n).spread(), fits.usualDaySd());
            double left = left(fits.periods(), constant, period.middle(), period.duration());
            weights += 1 / (sd * sd);
            sum += left / (sd * sd);
            squares += left * left / (sd * sd);
        }
        return Math.sqrt(Math.max(1e-12, squares / weights - sum * sum / (weights * weights)));
    }

    /**
     * The prior has a short upper tail. A pre-test and a post-test cannot measure the SD, so with a long tail they
     * would lose most of their power.
     */
    private static double sdPrior(double z) {
        return z < 0 ? GridAxis.tail(z) : FastMath.exp(-z * z / 2);
    }

    private static GridAxis end(PeriodFits fits, int period) {
        Marginal own = fits.positions().get(period);
        return fits.family()
                .position()
                .around(own.median(), own.spread() + fits.usualDaySd())
                .resolvedTo(0.25);
    }

    private static double[] logLikelihoods(PeriodFits fits, List<GridAxis> grid) {
        FunctionFamily family = fits.family();
        List<Period> periods = fits.periods().all();
        double[] sds = nodes(grid.get(DAY_SD), FastMath::exp);
        double[] firsts = nodes(grid.get(FIRST), family::level);
        double[] lasts = nodes(grid.get(LAST), family::level);
        double[] constants = nodes(grid.get(TIME_CONSTANT), FastMath::exp);
        double[] sums = new double[firsts.length * lasts.length * constants.length * sds.length];
        for (int p = 0; p < periods.size(); p++) {
            Period period = periods.get(p);
            double[] left = Arrays.stream(constants)
                    .map(constant -> left(fits.periods(), constant, period.middle(), period.duration()))
                    .toArray();
            add(sums, fits.positions().get(p).blurred(family::level, sds), sds.length, firsts, lasts, left);
        }
        return sums;
    }

    private static void add(
            double[] sums, Marginal.Blurred period, int sds, double[] firsts, double[] lasts, double[] left) {
        int at = 0;
        for (double first : firsts) {
            for (double last : lasts) {
                for (double share : left) {
                    period.addTo(sums, at, first * share + last * (1 - share));
                    at += sds;
                }
            }
        }
    }

    private static double[] nodes(GridAxis axis, DoubleUnaryOperator meaning) {
        return IntStream.range(0, axis.size())
                .mapToDouble(axis::node)
                .map(meaning)
                .toArray();
    }

    /** The share of the way from the first threshold to the last that is left, on average over a duration about a time. */
    static double left(Periods periods, double constant, double time, double duration) {
        double since = time - periods.start();
        double now = duration == 0
                ? FastMath.exp(-since / constant)
                : FastMath.exp((duration / 2 - since) / constant)
                        * -FastMath.expm1(-duration / constant)
                        * constant
                        / duration;
        double end = FastMath.exp(-periods.span() / constant);
        return Math.max(0, Math.min(1, (now - end) / (1 - end)));
    }
}
