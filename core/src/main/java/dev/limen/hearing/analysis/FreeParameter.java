package dev.limen.hearing.analysis;

import dev.limen.InvalidInputException;
import dev.limen.fit.SearchRange;
import dev.limen.hearing.AuditoryModel;
import dev.limen.hearing.Parameter;

/** A parameter to fit, and the bounds of the search. The search is on a logarithmic scale. */
public record FreeParameter(Parameter parameter, double lower, double upper) {
    /**
     * Checks the values.
     *
     * @throws InvalidInputException if a model cannot have one of the bounds, or the lower is not below the upper
     */
    public FreeParameter {
        // A model checks its own values.
        AuditoryModel any = AuditoryModel.daily(0, 0, 0, 0);
        if (!(parameter.of(parameter.set(any, lower)) < parameter.of(parameter.set(any, upper)))) {
            throw new InvalidInputException("the lower bound, " + lower + ", must be below the upper one, " + upper);
        }
    }

    /**
     * The parameter with its default bounds, which cover thresholds from about 2 to 60 ms or Hz. For a number of prior
     * trials, they cover both the low and the high value that can fit the same data.
     */
    public static FreeParameter of(Parameter parameter) {
        return switch (parameter) {
            case SIGMA_T -> new FreeParameter(parameter, 0.05, 1.5);
            case SIGMA_F -> new FreeParameter(parameter, 0.01, 0.5);
            case N_T, N_F -> new FreeParameter(parameter, 20, 3000);
            case DECAY -> new FreeParameter(parameter, 0, 0.05);
        };
    }

    /** The value at a position between the lower bound (0) and the upper (1). */
    public double value(double position) {
        return range().value(position);
    }

    SearchRange range() {
        return new SearchRange(lower, upper, parameter.isCount());
    }
}
