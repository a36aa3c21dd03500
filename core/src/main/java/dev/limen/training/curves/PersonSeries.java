package dev.limen.training.curves;

import dev.limen.stats.internal.Normal;
import dev.limen.training.curves.CurveLikelihood.StartChangeSpread;
import java.util.List;
import java.util.SplittableRandom;

/** One person's sessions in standard units, ready for one form of curve. */
final class PersonSeries {
    /** Added to each variance, so that data with no noise at all still have a likelihood. */
    private static final double LEAST_VARIANCE = 1e-6;

    private final CurveShapes shapes;
    private final double[][] rows;
    private final double[] recorded;
    private final double[] variances;

    /** 1 where the truth is above the recorded value, -1 where it is below, and 0 for a measurement. */
    private final double[] sides;

    /**
     * Bounds come last among the points, where they cost {@link #logLikelihood} least accuracy. A session of unknown
     * standard error takes the person's median, or failing that the group's.
     */
    PersonSeries(List<SessionPoint> points, double groupSe, CurveUnits units, CurveShapes shapes) {
        this.shapes = shapes;
        rows = new double[points.size()][];
        recorded = new double[rows.length];
        variances = new double[rows.length];
        sides = new double[rows.length];
        List<SessionPoint> known =
                points.stream().filter(point -> !Double.isNaN(point.se())).toList();
        double usualSe = known.isEmpty() ? groupSe : CurveDraw.median(known, SessionPoint::se);
        for (int n = 0; n < rows.length; n++) {
            SessionPoint point = points.get(n);
            rows[n] = shapes.row(units.steps(point.time()));
            recorded[n] = (point.value().value() - units.centre()) / units.scale();
            double se = Double.isNaN(point.se()) ? usualSe : point.se();
            // A standard error from a few blocks is often small by luck, and that session would then rule the curve.
            double variance = Math.max(se * se, (se * se + usualSe * usualSe) / 2);
            variances[n] = variance / (units.scale() * units.scale()) + LEAST_VARIANCE;
            if (point.value().isBound()) {
                sides[n] = Math.signum(point.value().bound().mayBeHigher() ? units.scale() : -units.scale());
            }
        }
    }

    /** The values as recorded. Not to be changed. */
    double[] recorded() {
        return recorded;
    }

    /** For values with no bounds left among them, and an SD of good and bad days. */
    CurveLikelihood likelihood(double[] values, double logRate, double scatter) {
        double node = shapes.node(logRate);
        double ss = 0;
        double sc = 0;
        double cc = 0;
        double ys = 0;
        double yc = 0;
        double squares = 0;
        double divisor = 1;
        for (int n = 0; n < rows.length; n++) {
            double progress = CurveShapes.between(rows[n], node);
            double variance = variances[n] + scatter * scatter;
            double weight = 1 / variance;
            ss += weight;
            sc += weight * progress;
            cc += weight * progress * progress;
            ys += weight * values[n];
            yc += weight * values[n] * progress;
            squares += weight * values[n] * values[n];
            divisor *= variance;
            if (n % 16 == 15) {
                squares += StrictMath.log(divisor);
                divisor = 1;
            }
        }
        return new CurveLikelihood(ss, sc, cc, ys, yc, -squares / 2, divisor);
    }

    /**
     * Of the sessions as recorded, for a start and change spread about those expected. This is a Kalman filter, which
     * is exact for measurements. Each bound adds its probability, and leaves a normal with the right mean and variance.
     */
    double logLikelihood(CurveDraw expected, StartChangeSpread spread) {
        double node = shapes.node(expected.logRate());
        double start = expected.start();
        double change = expected.change();
        double ss = spread.start() * spread.start();
        double sc = spread.start() * spread.shared();
        double cc = spread.shared() * spread.shared() + spread.change() * spread.change();
        double sum = 0;
        for (int n = 0; n < rows.length; n++) {
            double progress = CurveShapes.between(rows[n], node);
            double s = ss + progress * sc;
            double c = sc + progress * cc;
            double sd = Math.sqrt(s + progress * c + variances[n] + expected.scatter() * expected.scatter());
            double shift = (recorded[n] - start - change * progress) / sd;
            double shrinkage = 1;
            if (sides[n] == 0) {
                sum -= shift * shift / 2 + StrictMath.log(sd);
            } else {
                double z = Math.max(-30, -sides[n] * shift);
                double chance = Normal.cdf(z);
                double hazard = Normal.density(z) / chance;
                sum += StrictMath.log(chance);
                shift = sides[n] * hazard;
                shrinkage = hazard * (hazard + z);
            }
            start += shift * s / sd;
            change += shift * c / sd;
            ss -= shrinkage * s * s / (sd * sd);
            sc -= shrinkage * s * c / (sd * sd);
            cc -= shrinkage * c * c / (sd * sd);
        }
        return sum;
    }

    /** The values, with each bound replaced by a draw from beyond it. With no bounds, the recorded array itself. */
    double[] completed(CurveDraw curve, SplittableRandom random) {
        double[] values = recorded;
        for (int n = 0; n < rows.length; n++) {
            if (sides[n] != 0) {
                double mean =
                        curve.start() + curve.change() * CurveShapes.between(rows[n], shapes.node(curve.logRate()));
                double sd = Math.sqrt(variances[n] + curve.scatter() * curve.scatter());
                values = values == recorded ? recorded.clone() : values;
                values[n] = mean - sides[n] * sd * below(sides[n] * (mean - recorded[n]) / sd, random);
            }
        }
        return values;
    }

    /** A standard normal deviate below a limit. Far out, where the quantile loses its digits, the tail is exponential. */
    private static double below(double limit, SplittableRandom random) {
        double share = random.nextDouble(1e-6, 1);
        return limit < -6 ? limit - StrictMath.log(share) / limit : Normal.quantile(share * Normal.cdf(limit));
    }
}
