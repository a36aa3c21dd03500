package dev.limen.hearing.analysis;

import dev.limen.hearing.AuditoryModel;
import dev.limen.hearing.Parameter;
import java.util.Comparator;
import java.util.List;

/**
 * A model fitted to groups' daily thresholds.
 *
 * @param deviance twice the log likelihood ratio of a perfect fit to this one
 * @param dispersion the deviance for each degree of freedom, or 1 if that is less; intervals are wider by its root
 */
public record ThresholdFit(AuditoryModel model, List<FittedParameter> parameters, double deviance, double dispersion) {
    /**
     * A model this far behind in AIC has essentially no support (Burnham and Anderson 2002). Less does not count here,
     * since a simulated deviance is itself uncertain by a few units.
     */
    public static final double DECISIVE = 10;

    public ThresholdFit {
        parameters = List.copyOf(parameters);
    }

    /**
     * The result for one parameter.
     *
     * @throws IllegalArgumentException if it was not fitted
     */
    public FittedParameter parameter(Parameter wanted) {
        return parameters.stream()
                .filter(fitted -> fitted.free().parameter() == wanted)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(wanted.label() + " was not fitted"));
    }

    /** Akaike's criterion, less a constant that all fits to the same data share. */
    public double aic() {
        return deviance + 2 * parameters.size();
    }

    /**
     * How far its AIC is above the least among some fits to the same data, in units of the best one's dispersion.
     *
     * @throws java.util.NoSuchElementException if the list is empty
     */
    public double behind(List<ThresholdFit> all) {
        ThresholdFit best =
                all.stream().min(Comparator.comparingDouble(ThresholdFit::aic)).orElseThrow();
        return (aic() - best.aic()) / best.dispersion();
    }

    /**
     * Of the fits that are not decisively behind, the one with the fewest parameters.
     *
     * @throws java.util.NoSuchElementException if the list is empty
     */
    public static ThresholdFit preferred(List<ThresholdFit> all) {
        return all.stream()
                .filter(fit -> fit.behind(all) < DECISIVE)
                .min(Comparator.comparingInt(
                                (ThresholdFit fit) -> fit.parameters().size())
                        .thenComparingDouble(ThresholdFit::aic))
                .orElseThrow();
    }
}
