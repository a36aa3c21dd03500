package dev.limen.bench;

import dev.limen.Workers;
import dev.limen.fit.snobfit.Snobfit;
import dev.limen.fit.snobfit.Snobfit.Value;
import dev.limen.internal.Seeds;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.Function;
import org.hipparchus.analysis.MultivariateFunction;
import org.hipparchus.exception.MathIllegalStateException;
import org.hipparchus.optim.InitialGuess;
import org.hipparchus.optim.MaxEval;
import org.hipparchus.optim.SimpleBounds;
import org.hipparchus.optim.SimplePointChecker;
import org.hipparchus.optim.nonlinear.scalar.GoalType;
import org.hipparchus.optim.nonlinear.scalar.ObjectiveFunction;
import org.hipparchus.optim.nonlinear.scalar.noderiv.BOBYQAOptimizer;
import org.hipparchus.optim.nonlinear.scalar.noderiv.CMAESOptimizer;
import org.hipparchus.random.Well19937c;

/** SNOBFIT and its rivals from Hipparchus, which restart from random points until the evaluations are spent. */
enum Optimiser {
    SNOBFIT,
    CMA_ES,
    /** Needs two dimensions or more. */
    BOBYQA;

    /** SNOBFIT's grid, and the step at which a rival has converged and starts again. */
    private static final double RESOLUTION = 1e-5;

    /** CMA-ES's first standard deviation and BOBYQA's first trust radius. */
    private static final double FIRST_STEP = 0.3;

    /** The point of the unit cube that gave the lowest value in exactly that many evaluations, made on this thread. */
    double[] minimise(Function<double[], Value> objective, int dimensions, int evaluations, long seed) {
        if (this == SNOBFIT) {
            return Snobfit.of(dimensions, RESOLUTION, seed).minimise(objective, evaluations, Workers.of(1));
        }
        Evaluations budget = new Evaluations(objective, evaluations);
        SimpleBounds cube = new SimpleBounds(filled(dimensions, 0), filled(dimensions, 1));
        for (int restart = 0; budget.left > 0; restart++) {
            SplittableRandom random = Seeds.stream(seed, "restart", restart);
            InitialGuess start = new InitialGuess(random.doubles(dimensions).toArray());
            MaxEval limit = new MaxEval(budget.left);
            ObjectiveFunction function = new ObjectiveFunction(budget);
            try {
                if (this == BOBYQA) {
                    new BOBYQAOptimizer(2 * dimensions + 1, FIRST_STEP, RESOLUTION)
                            .optimize(function, GoalType.MINIMIZE, cube, start, limit);
                } else {
                    // Hansen's default population.
                    var population = new CMAESOptimizer.PopulationSize(4 + (int) (3 * StrictMath.log(dimensions)));
                    var sigma = new CMAESOptimizer.Sigma(filled(dimensions, FIRST_STEP));
                    cmaEs(random.nextLong())
                            .optimize(function, GoalType.MINIMIZE, cube, start, limit, population, sigma);
                }
            } catch (MathIllegalStateException e) {
                // Hipparchus ends a run so at its limit or when its model breaks down. The budget keeps the best point.
                if (budget.left == limit.getMaxEval()) {
                    throw e;
                }
            }
        }
        if (budget.best.length == 0) {
            throw new IllegalStateException("no evaluation has given a value");
        }
        return budget.best;
    }

    private static CMAESOptimizer cmaEs(long seed) {
        return new CMAESOptimizer(
                Integer.MAX_VALUE, 0, true, 0, 0, new Well19937c(seed), false, new SimplePointChecker<>(0, RESOLUTION));
    }

    private static double[] filled(int length, double value) {
        double[] array = new double[length];
        Arrays.fill(array, value);
        return array;
    }

    /** Counts evaluations and keeps the best. The rivals need a number for a failure, and get the worst so far. */
    private static final class Evaluations implements MultivariateFunction {
        private final Function<double[], Value> objective;
        private int left;
        private double[] best = {};
        private double lowest = Double.POSITIVE_INFINITY;
        private double highest;

        Evaluations(Function<double[], Value> objective, int evaluations) {
            this.objective = objective;
            left = evaluations;
        }

        @Override
        public double value(double[] point) {
            left--;
            double value = objective.apply(point.clone()).value();
            if (!Double.isFinite(value)) {
                return highest;
            }
            highest = Math.max(highest, value);
            if (value < lowest) {
                lowest = value;
                best = point.clone();
            }
            return value;
        }
    }
}
