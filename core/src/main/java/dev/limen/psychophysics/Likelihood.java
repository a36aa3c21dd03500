package dev.limen.psychophysics;

import java.util.List;
import org.hipparchus.util.FastMath;

/**
 * The binomial likelihood of a psychometric function, with its derivatives. The sigmoid's argument is taken as a line
 * in the level's place within the tested range, so that a flat function is no special case.
 */
final class Likelihood {
    static final int GUESS = 0;
    static final int LAPSE = 1;
    static final int INTERCEPT = 2;
    static final int SLOPE = 3;
    static final int PARAMETERS = 4;

    /** A product of probabilities above this can take one more factor and not underflow. */
    private static final double SMALLEST_PRODUCT = 1e-280;

    private final Sigmoid sigmoid;
    private final double middle;
    private final double range;
    private final double[] places;
    private final double[] yes;
    private final double[] totals;
    private final double saturated;

    Likelihood(Sigmoid sigmoid, double middle, double range, List<Responses.Cell> cells) {
        this.sigmoid = sigmoid;
        this.middle = middle;
        this.range = range;
        places = new double[cells.size()];
        yes = new double[places.length];
        totals = new double[places.length];
        for (int n = 0; n < places.length; n++) {
            Responses.Cell cell = cells.get(n);
            places[n] = (cell.level() - middle) / range;
            yes[n] = (double) cell.yes();
            totals[n] = (double) cell.total();
        }
        saturated = saturated();
    }

    private Likelihood(Likelihood other, double[] yes) {
        sigmoid = other.sigmoid;
        middle = other.middle;
        range = other.range;
        places = other.places;
        totals = other.totals;
        this.yes = yes;
        saturated = saturated();
    }

    /** The same trials with other answers. */
    Likelihood with(double[] otherYes) {
        return new Likelihood(this, otherYes);
    }

    double[] parameters(FittedFunction curve) {
        return new double[] {
            curve.guess(), curve.lapse(), (middle - curve.location()) / curve.unit(), range / curve.unit()
        };
    }

    FittedFunction curve(double[] parameters) {
        double unit = range / parameters[SLOPE];
        return new FittedFunction(parameters[GUESS], parameters[LAPSE], middle - parameters[INTERCEPT] * unit, unit);
    }

    private double saturated() {
        double sum = 0;
        for (int n = 0; n < places.length; n++) {
            sum += yes[n] == 0 || yes[n] == totals[n] ? 0 : log(n, yes[n] / totals[n]);
        }
        return sum;
    }

    private double log(int cell, double p) {
        double no = totals[cell] - yes[cell];
        return (yes[cell] > 0 ? yes[cell] * FastMath.log(p) : 0) + (no > 0 ? no * FastMath.log(1 - p) : 0);
    }

    /** The deviance of one proportion for all cells. */
    double flatDeviance() {
        double hits = 0;
        double trials = 0;
        for (int n = 0; n < places.length; n++) {
            hits += yes[n];
            trials += totals[n];
        }
        double sum = 0;
        for (int n = 0; n < places.length; n++) {
            sum += log(n, hits / trials);
        }
        return 2 * (saturated - sum);
    }

    /** The deviance. Adds the log likelihood's gradient to {@code score}, and fills a triangle of Fisher's information. */
    double deviance(double[] parameters, double[] score, double[][] information) {
        double[] slopes = new double[PARAMETERS];
        double height = 1 - parameters[GUESS] - parameters[LAPSE];
        double sum = 0;
        // Logarithms are the slowest step, so single trials are multiplied together and share one.
        double product = 1;
        for (int n = 0; n < places.length; n++) {
            double z = parameters[INTERCEPT] + parameters[SLOPE] * places[n];
            double rise = sigmoid.at(z);
            slopes[GUESS] = 1 - rise;
            slopes[LAPSE] = -rise;
            slopes[INTERCEPT] = height * sigmoid.density(z, rise);
            slopes[SLOPE] = slopes[INTERCEPT] * places[n];
            double p = FittedFunction.probability(rise, parameters[GUESS], parameters[LAPSE]);
            if (totals[n] == 1) {
                product *= yes[n] * p + (1 - yes[n]) * (1 - p);
            } else {
                sum += log(n, p);
            }
            if (product < SMALLEST_PRODUCT) {
                sum += FastMath.log(product);
                product = 1;
            }
            double residual = (yes[n] - totals[n] * p) / (p * (1 - p));
            // Near a rate of 0 the expected information is far larger than the data support, so the added term limits
            // it.
            double weight = totals[n] / (p * (1 - p) + 0.01 / totals[n]);
            for (int i = 0; i < PARAMETERS; i++) {
                score[i] += residual * slopes[i];
                double weighted = weight * slopes[i];
                for (int j = 0; j <= i; j++) {
                    information[i][j] += weighted * slopes[j];
                }
            }
        }
        return Math.max(0, 2 * (saturated - sum - FastMath.log(product)));
    }
}
