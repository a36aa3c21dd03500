package dev.limen.study;

import dev.limen.vision.BayesianObserver;
import dev.limen.vision.Fovea;
import dev.limen.vision.Observer;
import dev.limen.vision.Region;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.template.Mechanism;
import dev.limen.vision.template.TemplateObserver;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Reads a study's {@code [[observers]]}. */
final class ObserverReader {
    /** The types of observer that need no jar. */
    static final List<String> TYPES = List.of("nonprewhitening", "foveated", "template_model", LearnerReader.TYPE);

    private ObserverReader() {}

    /** {@code plugins} makes the observer of an entry that has a {@code type} of the user's own. */
    static Map<String, Observer> read(
            Setting root, TemplateSet templates, Map<String, Region> regions, Function<Setting, Observer> plugins) {
        List<String> features = templates.features();
        Setting list = root.require("observers", "");
        list.elements().stream()
                .filter(entry -> !entry.has("type"))
                .forEach(entry -> entry.allowing("name", "priors", "internal_noise_sd", "updates", "reads", "type"));
        Map<String, Observer> observers = new LinkedHashMap<>();
        Map<String, Setting> entries = list.byName("\"ideal\", under [[observers]]");
        entries.values().removeIf(LearnerReader::isLearner);
        entries.forEach((name, entry) -> observers.put(
                name,
                entry.has("type")
                        ? builtIn(entry, root, templates).orElseGet(() -> plugins.apply(entry))
                        : bayesian(entry, features, regions)));
        return observers.isEmpty() ? Map.of("ideal", Observer.ideal()) : observers;
    }

    /** Empty if the type is not one of {@link #TYPES}, or comes from a jar. */
    private static Optional<Observer> builtIn(Setting entry, Setting root, TemplateSet templates) {
        String type = entry.has("jar") ? "" : entry.require("type", "").text();
        return switch (type) {
            case "nonprewhitening" -> {
                entry.allowing("name", "type");
                yield Optional.of(Observer.nonPrewhitening());
            }
            case "foveated" -> {
                Fovea fovea = FoveaReader.read(entry, new DisplayReader(root), templates);
                yield Optional.of(learner(entry, templates.features()).withSight(fovea));
            }
            case "template_model" -> Optional.of(templateModel(entry));
            default -> Optional.empty();
        };
    }

    private static Observer templateModel(Setting entry) {
        entry.allowing(
                "name",
                "type",
                "beta",
                "gamma",
                "n_additive",
                "n_multiplicative",
                "lapse",
                "a_additive",
                "a_external",
                "a_multiplicative");
        Map<Mechanism, List<Double>> factors = new EnumMap<>(Mechanism.class);
        for (Mechanism mechanism : Mechanism.values()) {
            Setting list = entry.get(mechanism.label(), 1.0);
            if (list.elements().isEmpty()) {
                throw list.error("give a factor for each session, such as [1, 0.8, 0.7]");
            }
            factors.put(mechanism, list.each(each -> each.between(0.001, 1000)));
        }
        return new TemplateObserver(
                entry.require("beta", "2").between(0.001, 1000),
                entry.get("gamma", 2.0).between(0.2, 6),
                entry.require("n_additive", "0.003").between(0, 1000),
                entry.get("n_multiplicative", 0.0).between(0, 10),
                entry.get("lapse", 0.0).between(0, 0.5),
                factors,
                1);
    }

    /** The ideal observer with an entry's priors and its way of updating them. */
    private static BayesianObserver learner(Setting entry, List<String> features) {
        Setting priors = entry.table("priors");
        Map<String, Double> weights = byFeature(priors);
        priors.check(() -> Observer.ideal().withPriors(weights).checkFeatures(features));
        return Observer.ideal()
                .withPriors(weights)
                .withUpdating(entry.get("updates", "always").oneOf(BayesianObserver.Updating.class));
    }

    private static Observer bayesian(Setting entry, List<String> features, Map<String, Region> regions) {
        BayesianObserver learner = learner(entry, features);
        Setting noise = entry.get("internal_noise_sd", 0.0);
        Map<String, Double> sds = noise.isTable() ? byFeature(noise) : new LinkedHashMap<>();
        if (!noise.isTable()) {
            features.forEach(feature -> sds.put(feature, noise.atLeastZero()));
        }
        noise.check(() -> Observer.ideal().withInternalNoiseSd(sds).checkFeatures(features));

        Setting reads = entry.get("reads", "whole_image");
        boolean oneRegion = reads.oneOf("whole_image", "one_region").equals("one_region");
        if (oneRegion && regions.isEmpty()) {
            throw reads.error("this observer needs to know where each feature lies; under [masks], give a box named"
                    + " for each of: " + String.join(", ", features));
        }
        return learner.withInternalNoiseSd(sds).withOneRegionPerTrial(oneRegion ? regions : Map.of());
    }

    private static Map<String, Double> byFeature(Setting table) {
        Map<String, Double> values = new LinkedHashMap<>();
        table.entries().forEach((feature, value) -> values.put(feature, value.atLeastZero()));
        return values;
    }
}
