package dev.limen.vision;

import dev.limen.InvalidInputException;
import dev.limen.internal.Checks;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The ideal learner of Peterson et al. 2009, with any of the limits that the paper considers. Start from
 * {@link Observer#ideal}. Each map is either empty or has an entry for every feature of the task.
 *
 * @param priors the weights on trial 1, in any scale; if empty, they are equal
 * @param internalNoiseSd by relevant feature, in grey levels (Eq. 10 of that paper); if empty, there is none
 * @param regions if not empty, the observer reads one of them a trial, drawn by its current weights
 * @param sight the filters that the observer sees through; if empty, it sees the pixels as they are
 */
public record BayesianObserver(
        Map<String, Double> priors,
        Map<String, Double> internalNoiseSd,
        Updating updating,
        Map<String, Region> regions,
        Optional<Sight> sight)
        implements Observer {

    /** When the observer learns from feedback (Eq. 4 of Peterson et al. 2009). */
    public enum Updating {
        ALWAYS,
        AFTER_CORRECT,
        NEVER
    }

    /**
     * Checks the values.
     *
     * @throws InvalidInputException if a prior or a noise SD is negative or not finite, if every prior is 0, or if a sight is combined with regions or with internal noise in the pixels
     */
    public BayesianObserver {
        priors = Map.copyOf(priors);
        internalNoiseSd = Map.copyOf(internalNoiseSd);
        regions = Map.copyOf(regions);
        new TreeMap<>(priors).forEach((feature, prior) -> Checks.atLeastZero("the prior of " + feature, prior));
        new TreeMap<>(internalNoiseSd).forEach((feature, sd) -> Checks.atLeastZero("the noise SD of " + feature, sd));
        if (!priors.isEmpty() && priors.values().stream().allMatch(prior -> prior == 0)) {
            throw new InvalidInputException("every prior is 0; make at least one larger");
        }
        if (sight.isPresent()
                && (!regions.isEmpty() || internalNoiseSd.values().stream().anyMatch(sd -> sd > 0))) {
            throw new InvalidInputException("an observer with a sight has that sight's internal noise, and no regions");
        }
    }

    /**
     * An observer that sees the pixels as they are.
     *
     * @throws InvalidInputException for the same reasons
     */
    public BayesianObserver(
            Map<String, Double> priors,
            Map<String, Double> internalNoiseSd,
            Updating updating,
            Map<String, Region> regions) {
        this(priors, internalNoiseSd, updating, regions, Optional.empty());
    }

    /**
     * A copy that sees through filters, such as a {@link Fovea}.
     *
     * @throws InvalidInputException if it has regions, or internal noise of its own
     */
    public BayesianObserver withSight(Sight value) {
        return new BayesianObserver(priors, internalNoiseSd, updating, regions, Optional.of(value));
    }

    /**
     * A copy with these weights for the features on trial 1.
     *
     * @throws InvalidInputException if one is negative or not finite, or all are 0
     */
    public BayesianObserver withPriors(Map<String, Double> value) {
        return new BayesianObserver(value, internalNoiseSd, updating, regions, sight);
    }

    /**
     * A copy with internal noise for each feature.
     *
     * @throws InvalidInputException if an SD is negative or not finite
     */
    public BayesianObserver withInternalNoiseSd(Map<String, Double> value) {
        return new BayesianObserver(priors, value, updating, regions, sight);
    }

    public BayesianObserver withUpdating(Updating value) {
        return new BayesianObserver(priors, internalNoiseSd, value, regions, sight);
    }

    /** A copy that looks at only one feature's region on each trial. */
    public BayesianObserver withOneRegionPerTrial(Map<String, Region> value) {
        return new BayesianObserver(priors, internalNoiseSd, updating, value, sight);
    }

    /**
     * Prepares to do a task one trial at a time.
     *
     * @throws InvalidInputException if the noise is a user's own, or the observer's features are not the task's
     */
    @Override
    public Strategy prepare(VisualTask task) {
        checkFeatures(features(task));
        return new BayesianStrategy(this, task, true);
    }

    @Override
    public boolean isScaleInvariant() {
        return internalNoiseSd.values().stream().allMatch(sd -> sd == 0)
                && sight.filter(Sight::hasInternalNoise).isEmpty();
    }

    /** The contexts of a task that has no features are named by their numbers. */
    private static List<String> features(VisualTask task) {
        return task instanceof LearningTask learning
                ? learning.templates().features()
                : IntStream.range(0, task.hypotheses().contexts())
                        .mapToObj(Integer::toString)
                        .toList();
    }

    /**
     * Refuses an observer whose features are not these.
     *
     * @throws InvalidInputException if a map that is not empty lacks one of them, or has another
     * @hidden
     */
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

    /**
     * The weights on trial 1 of a block whose relevant feature is given. They sum to 1.
     *
     * @hidden
     */
    public double[] initialWeights(VisualTask task, int relevant) {
        List<String> features = features(task);
        double[] weights = new double[features.size()];
        if (task.contextKnown()) {
            weights[relevant] = 1;
        } else {
            Arrays.setAll(weights, j -> priors.getOrDefault(features.get(j), 1.0));
        }
        double total = Arrays.stream(weights).sum();
        return Arrays.stream(weights).map(weight -> weight / total).toArray();
    }

    /** Empty if the observer reads the whole image. */
    List<Region> regionsInOrder(VisualTask task) {
        return features(task).stream()
                .flatMap(feature -> Stream.ofNullable(regions.get(feature)))
                .toList();
    }

    double internalSd(VisualTask task, int relevant) {
        return internalNoiseSd.getOrDefault(features(task).get(relevant), 0.0);
    }

    /**
     * Eq. 10 of Peterson et al. 2009: the SD of the total noise in a pixel. A sight has its noise in its
     * geometry, so its SD is 1, or 0 if there is no noise at all.
     *
     * @hidden
     */
    public double noiseSd(LearningTask task, int relevant) {
        if (sight.isPresent()) {
            return task.noiseSd() == 0 && isScaleInvariant() ? 0 : 1;
        }
        return StrictMath.hypot(task.noiseSd(), internalSd(task, relevant));
    }
}
