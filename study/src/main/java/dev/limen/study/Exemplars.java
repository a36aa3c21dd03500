package dev.limen.study;

import dev.limen.InvalidInputException;
import dev.limen.vision.GreyImage;
import dev.limen.vision.TemplateSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;

/** A study's images, from files or patterns, by feature and identity. They are not yet a task. */
record Exemplars(List<String> features, List<String> identities, Map<List<String>, List<GreyImage>> images) {
    /** With the names in the order in which they first come. */
    static Exemplars of(Map<List<String>, List<GreyImage>> images) {
        List<String> features =
                images.keySet().stream().map(key -> key.get(0)).distinct().toList();
        List<String> identities =
                images.keySet().stream().map(key -> key.get(1)).distinct().toList();
        if (images.size() < (long) features.size() * identities.size()) {
            throw new InvalidInputException("each of the features " + features + " needs each of the names "
                    + identities + "; add the missing ones");
        }
        return new Exemplars(features, identities, images);
    }

    /** With one image of each. */
    static Exemplars of(List<String> features, List<String> identities, BiFunction<String, String, GreyImage> image) {
        Map<List<String>, List<GreyImage>> images = new LinkedHashMap<>();
        for (String feature : features) {
            identities.forEach(
                    identity -> images.put(List.of(feature, identity), List.of(image.apply(feature, identity))));
        }
        return new Exemplars(features, identities, images);
    }

    TemplateSet toIdentify(double background) {
        return TemplateSet.ofExemplars(
                features,
                identities,
                background,
                (feature, identity) -> Objects.requireNonNull(images.get(List.of(feature, identity))));
    }

    /** Every image is a signal, whatever its name. */
    TemplateSet toDetect(double background, int intervals, double present) {
        List<GreyImage> signals = images.values().stream().flatMap(List::stream).toList();
        return intervals == 1
                ? TemplateSet.yesOrNo(signals, background, present)
                : TemplateSet.forcedChoice(signals, background, intervals);
    }
}
