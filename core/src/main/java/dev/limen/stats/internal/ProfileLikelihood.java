package dev.limen.stats.internal;

import dev.limen.stats.Measure;
import java.util.function.DoubleUnaryOperator;
import org.hipparchus.analysis.solvers.BrentSolver;
import org.hipparchus.optim.MaxEval;
import org.hipparchus.optim.nonlinear.scalar.GoalType;
import org.hipparchus.optim.univariate.BrentOptimizer;
import org.hipparchus.optim.univariate.SearchInterval;
import org.hipparchus.optim.univariate.UnivariateObjectiveFunction;

/** Inference from a log likelihood that has one peak. */
public final class ProfileLikelihood {
    private ProfileLikelihood() {}

    /** Where it is highest. */
    public static double peak(DoubleUnaryOperator log, double one, double other) {
        return one == other
                ? one
                : new BrentOptimizer(1e-8, 1e-8)
                        .optimize(
                                new MaxEval(1000),
                                new UnivariateObjectiveFunction(log::applyAsDouble),
                                GoalType.MAXIMIZE,
                                new SearchInterval(Math.min(one, other), Math.max(one, other)))
                        .getPoint();
    }

    /** The peak with its 95% interval, which has no limit on a side where the data allow the end of the range. */
    public static Measure interval(DoubleUnaryOperator log, double peak, double least, double most) {
        double cut = log.applyAsDouble(peak) - ChiSquared.ONE_DF / 2;
        DoubleUnaryOperator above = x -> log.applyAsDouble(x) - cut;
        return Measure.of(peak, crossing(above, peak, least), crossing(above, peak, most));
    }

    /** Where a function that is positive at one place falls to 0 on the way to another; NaN if it does not. */
    public static double crossing(DoubleUnaryOperator function, double from, double to) {
        return function.applyAsDouble(to) >= 0
                ? Double.NaN
                : new BrentSolver(1e-9).solve(1000, function::applyAsDouble, Math.min(from, to), Math.max(from, to));
    }
}
