package dev.limen.study;

import dev.limen.study.files.Encoding;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.image.MatImages;
import dev.limen.vision.GreyImage;
import dev.limen.vision.TemplateSet;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** Reads templates from one array of a MAT file, and names them as the study does or else by number. */
final class MatTemplates {
    private MatTemplates() {}

    static boolean isMat(String templates) {
        return templates.toLowerCase(Locale.ROOT).endsWith(".mat");
    }

    static Exemplars read(Setting stimuli, Path folder, boolean learning, Encoding encoding, Inputs inputs) {
        Setting templates = stimuli.require("templates", "");
        Path file = templates.path(folder);
        Optional<String> variable = stimuli.find("variable").map(Setting::text);
        OptionalDouble white =
                stimuli.find("white").stream().mapToDouble(Setting::aboveZero).findFirst();
        MatImages stack = templates.blame(() -> MatImages.read(file, variable, inputs));
        if (learning != (stack.features() > 1)) {
            throw templates.error(
                    stack.inWords()
                            + (learning
                                    ? ", but an \"opl\" study needs features as a fourth dimension; without them, use paradigm = \"identification\""
                                    : ", but an \"identification\" study has no fourth dimension; with features, use paradigm = \"opl\", and make colour images grey"));
        }
        List<String> identities = names(stimuli, "identities", stack.identities(), stack);
        List<String> features =
                learning ? names(stimuli, "features", stack.features(), stack) : List.of(TemplateSet.ALL);
        return templates.blame(() -> {
            List<GreyImage> images = stack.images(white, encoding);
            return Exemplars.of(
                    features,
                    identities,
                    (feature, identity) ->
                            images.get(features.indexOf(feature) * identities.size() + identities.indexOf(identity)));
        });
    }

    private static List<String> names(Setting stimuli, String key, int count, MatImages stack) {
        Optional<Setting> list = stimuli.find(key);
        if (list.isEmpty()) {
            return IntStream.rangeClosed(1, count).mapToObj(String::valueOf).toList();
        }
        List<String> names = list.get().distinct(Setting::text);
        if (names.size() != count) {
            throw list.get().error(stack.inWords() + ", so give " + count + " names in its order, not " + names.size());
        }
        return names;
    }
}
