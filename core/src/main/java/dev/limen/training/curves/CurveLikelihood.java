package dev.limen.training.curves;

import dev.limen.stats.internal.Normal;
import java.util.SplittableRandom;

/**
 * The likelihood of a start s and a change c, once the rate and the scatter are given. The model is then linear, so it
 * is exp(constant + s ys + c yc - (s² ss + 2 s c sc + c² cc) / 2) / sqrt(divisor). The divisor puts off taking logs.
 */
record CurveLikelihood(double ss, double sc, double cc, double ys, double yc, double constant, double divisor) {
    static final CurveLikelihood FLAT = new CurveLikelihood(0, 0, 0, 0, 0, 0, 1);

    /** A normal spread of start and change: one deviate moves both, and a second moves the change alone. */
    record StartChangeSpread(double start, double shared, double change) {}

    CurveLikelihood {
        if (divisor > 1e100 || divisor < 1e-100) {
            constant -= StrictMath.log(divisor) / 2;
            divisor = 1;
        }
    }

    CurveLikelihood times(CurveLikelihood other) {
        return new CurveLikelihood(
                ss + other.ss,
                sc + other.sc,
                cc + other.cc,
                ys + other.ys,
                yc + other.yc,
                constant + other.constant,
                divisor * other.divisor);
    }

    double logAt(double s, double c) {
        return constant + s * ys + c * yc - (s * s * ss + 2 * s * c * sc + c * c * cc + StrictMath.log(divisor)) / 2;
    }

    /** The likelihood of the mean about which the start and change are spread, with those two integrated out. */
    CurveLikelihood ofMean(StartChangeSpread spread) {
        return blurred(0, spread.change).blurred(spread.start, spread.shared);
    }

    /** A start and a change from their posterior, where the prior is a spread about s and c. */
    double[] draw(double s, double c, StartChangeSpread spread, SplittableRandom random) {
        double first = blurred(0, spread.change).deviate(s, c, spread.start, spread.shared, random);
        double start = s + first * spread.start;
        double change = c + first * spread.shared;
        return new double[] {start, change + spread.change * deviate(start, change, 0, spread.change, random)};
    }

    /** Averaged over a standard normal deviate that moves the start by ds and the change by dc. */
    private CurveLikelihood blurred(double ds, double dc) {
        double s = ss * ds + sc * dc;
        double c = sc * ds + cc * dc;
        double y = ys * ds + yc * dc;
        double precision = 1 + s * ds + c * dc;
        double v = 1 / precision;
        return new CurveLikelihood(
                ss - s * s * v,
                sc - s * c * v,
                cc - c * c * v,
                ys - s * y * v,
                yc - c * y * v,
                constant + y * y * v / 2,
                divisor * precision);
    }

    /** A draw of such a deviate, which moves them from s and c. */
    private double deviate(double s, double c, double ds, double dc, SplittableRandom random) {
        double precision = 1 + ss * ds * ds + 2 * sc * ds * dc + cc * dc * dc;
        double pull = (ys - ss * s - sc * c) * ds + (yc - sc * s - cc * c) * dc;
        return pull / precision + Normal.draw(random, 1 / Math.sqrt(precision));
    }
}
