package dev.limen.psychophysics;

import java.util.List;
import java.util.function.Function;
import org.hipparchus.util.FastMath;

/**
 * The binomial likelihood of a psychometric function. A parameter vector holds the guess rate, the lapse rate, and then
 * the parameters of the sigmoid's argument.
 */
final class Likelihood {
    static final int GUESS = 0;
    static final int LAPSE = 1;

    /** Keeps one surprising answer, under a function with no lapses, from having no likelihood at all. */
    private static final double LEAST = 1e-15;

    /** A product of probabilities above this can take one more factor and not underflow. */
    private static final double SMALLEST_PRODUCT = 1e-280;

    /** The sigmoid's argument under some parameters. */
    interface Argument {
        /** Also fills in its derivative by each of its own parameters. */
        double at(double x, double time, double[] derivatives);
    }

    private final Sigmoid sigmoid;
    private final Function<double[], Argument> arguments;
    private final double[] xs;
    private final double[] times;
    private final double[] yes;
    private final double[] totals;
    private final double saturated;

    Likelihood(Sigmoid sigmoid, Function<double[], Argument> arguments, List<Responses.Cell> cells) {
        this.sigmoid = sigmoid;
        this.arguments = arguments;
        xs = new double[cells.size()];
        times = new double[xs.length];
        yes = new double[xs.length];
        totals = new double[xs.length];
        for (int n = 0; n < xs.length; n++) {
            Responses.Cell cell = cells.get(n);
            xs[n] = cell.level();
            times[n] = cell.time();
            yes[n] = (double) cell.yes();
            totals[n] = (double) cell.total();
        }
        saturated = saturated();
    }

    private Likelihood(Likelihood other, double[] yes) {
        sigmoid = other.sigmoid;
        arguments = other.arguments;
        xs = other.xs;
        times = other.times;
        totals = other.totals;
        this.yes = yes;
        saturated = saturated();
    }

    /** The same trials with other answers. */
    Likelihood with(double[] otherYes) {
        return new Likelihood(this, otherYes);
    }

    private double saturated() {
        double sum = 0;
        for (int n = 0; n < xs.length; n++) {
            sum += yes[n] == 0 || yes[n] == totals[n] ? 0 : log(n, yes[n] / totals[n]);
        }
        return sum;
    }

    private double log(int cell, double p) {
        double no = totals[cell] - yes[cell];
        return (yes[cell] > 0 ? yes[cell] * FastMath.log(p) : 0) + (no > 0 ? no * FastMath.log(1 - p) : 0);
    }

    int cells() {
        return xs.length;
    }

    long total(int cell) {
        return (long) totals[cell];
    }

    /** The sigmoid at a cell, from 0 to 1. */
    double rise(int cell, double[] parameters) {
        return sigmoid.at(arguments.apply(parameters).at(xs[cell], times[cell], new double[parameters.length]));
    }

    static double probability(double rise, double[] parameters) {
        double p = parameters[GUESS] + (1 - parameters[GUESS] - parameters[LAPSE]) * rise;
        return Math.max(LEAST, Math.min(1 - LEAST, p));
    }

    /** The deviance of one proportion for all cells. */
    double flatDeviance() {
        double hits = 0;
        double trials = 0;
        for (int n = 0; n < xs.length; n++) {
            hits += yes[n];
            trials += totals[n];
        }
        double sum = 0;
        for (int n = 0; n < xs.length; n++) {
            sum += log(n, hits / trials);
        }
        return 2 * (saturated - sum);
    }

    /** The deviance. Adds the log likelihood's gradient to {@code score}, and fills a triangle of Fisher's information. */
    double deviance(double[] parameters, double[] score, double[][] information) {
        double[] slopes = new double[parameters.length];
        double range = 1 - parameters[GUESS] - parameters[LAPSE];
        Argument argument = arguments.apply(parameters);
        double sum = 0;
        // Single trials share a logarithm, which is the costliest step.
        double product = 1;
        for (int n = 0; n < xs.length; n++) {
            double z = argument.at(xs[n], times[n], slopes);
            double rise = sigmoid.at(z);
            double steepness = range * sigmoid.density(z, rise);
            slopes[GUESS] = 1 - rise;
            slopes[LAPSE] = -rise;
            for (int i = LAPSE + 1; i < slopes.length; i++) {
                slopes[i] *= steepness;
            }
            double p = probability(rise, parameters);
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
            // Where a rate is near 0, the expected information about it is vast, though no answer bears that out.
            double weight = totals[n] / (p * (1 - p) + 0.01 / totals[n]);
            for (int i = 0; i < slopes.length; i++) {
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
