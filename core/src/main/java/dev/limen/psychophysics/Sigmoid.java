package dev.limen.psychophysics;

import dev.limen.stats.internal.Normal;
import org.hipparchus.util.FastMath;

/** The shape of a psychometric function: a distribution function of z. */
public enum Sigmoid {
    NORMAL,
    LOGISTIC,
    /** The Gumbel function of the level's logarithm. */
    WEIBULL,
    GUMBEL;

    double at(double z) {
        return switch (this) {
            case NORMAL -> NormalTable.cdf(z);
            case LOGISTIC -> 1 / (1 + FastMath.exp(-z));
            case WEIBULL, GUMBEL -> -FastMath.expm1(-FastMath.exp(z));
        };
    }

    /** The derivative at z, where the function is {@code value}. */
    double density(double z, double value) {
        return switch (this) {
            case NORMAL -> NormalTable.density(z);
            case LOGISTIC -> value * (1 - value);
            case WEIBULL, GUMBEL -> value == 1 ? 0 : FastMath.exp(z) * (1 - value);
        };
    }

    /** The span of z from 5% to 95% of the rise. */
    double width() {
        return inverse(0.95) - inverse(0.05);
    }

    /** Infinite unless the value is between 0 and 1. */
    double inverse(double value) {
        if (!(value > 0 && value < 1)) {
            return value > 0 ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY;
        }
        return switch (this) {
            case NORMAL -> Normal.quantile(value);
            case LOGISTIC -> FastMath.log(value / (1 - value));
            case WEIBULL, GUMBEL -> FastMath.log(-FastMath.log1p(-value));
        };
    }
}
