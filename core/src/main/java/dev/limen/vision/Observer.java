package dev.limen.vision;

import dev.limen.Checks;
import dev.limen.InvalidInputException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A model observer: the ideal learner, with any of the limits that the paper considers. Each map is either empty or
 * has an entry for every feature of the task.
 *
 * @param priors the weights on trial 1, in any scale; if empty, they are equal
 * @param internalNoiseSd by relevant feature, in grey levels (Eq. 10); if empty, there is none
 * @param regions if not empty, the observer reads one of them a trial, drawn by its current weights
 */
public record Observer(
        Map<String, Double> priors,
        Map<String, Double> internalNoiseSd,
        Updating updating,
        Map<String, Region> regions) {

    /** When the observer applies Eq. 4. */
    public enum Updating {
        ALWAYS,
        AFTER_CORRECT,
        NEVER
    }

    public Observer {
        priors = Map.copyOf(priors);
        internalNoiseSd = Map.copyOf(internalNoiseSd);
        regions = Map.copyOf(regions);
        new TreeMap<>(priors).forEach((feature, prior) -> Checks.atLeastZero("the prior of " + feature, prior));
        new TreeMap<>(internalNoiseSd).forEach((feature, sd) -> Checks.atLeastZero("the noise SD of " + feature, sd));
        if (!priors.isEmpty() && priors.values().stream().allMatch(prior -> prior == 0)) {
            throw new InvalidInputException("every prior is 0; make at least one larger");
        }
    }

    /** The Bayesian ideal learner of Eqs. 1-4. */
    public static Observer ideal() {
        return new Observer(Map.of(), Map.of(), Updating.ALWAYS, Map.of());
    }

    public Observer withPriors(Map<String, Double> value) {
        return new Observer(value, internalNoiseSd, updating, regions);
    }

    public Observer withInternalNoiseSd(Map<String, Double> value) {
        return new Observer(priors, value, updating, regions);
    }

    public Observer withUpdating(Updating value) {
        return new Observer(priors, internalNoiseSd, value, regions);
    }

    public Observer withOneRegionPerTrial(Map<String, Region> value) {
        return new Observer(priors, internalNoiseSd, updating, value);
    }

    /** Refuses an observer whose features are not these. */
    public void checkFeatures(List<String> features) {
        checkCovers("prior", priors, features);
        checkCovers("internal noise SD", internalNoiseSd, features);
        checkCovers("region", regions, features);
    }

    private static void checkCovers(String what, Map<String, ?> values, List<String> features) {
        values.keySet().stream().sorted().forEach(feature -> Checks.indexOf("feature", feature, features));
        for (String feature : features) {
            if (!values.isEmpty() && !values.containsKey(feature)) {
                throw new InvalidInputException("feature \"" + feature + "\" has no " + what
                        + "; give one for each of: " + String.join(", ", features));
            }
        }
    }

    /** The weights on trial 1 of a block whose relevant feature is given. They sum to 1. */
    double[] initialWeights(LearningTask task, int relevant) {
        List<String> features = task.templates().features();
        double[] weights = new double[features.size()];
        if (task.featureKnown()) {
            weights[relevant] = 1;
        } else {
            Arrays.setAll(weights, j -> priors.getOrDefault(features.get(j), 1.0));
        }
        double total = Arrays.stream(weights).sum();
        return Arrays.stream(weights).map(weight -> weight / total).toArray();
    }

    /** Eq. 10: the total noise on a block whose relevant feature is given. */
    double noiseSd(LearningTask task, int relevant) {
        double internal =
                internalNoiseSd.getOrDefault(task.templates().features().get(relevant), 0.0);
        return StrictMath.hypot(task.noiseSd(), internal);
    }
}
