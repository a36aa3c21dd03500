package dev.limen.study;

import dev.limen.Workers;
import dev.limen.study.files.Encoding;
import dev.limen.study.files.Inputs;
import dev.limen.vision.GreyImage;
import dev.limen.vision.Region;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.stimuli.Composite;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Makes the templates that a study's {@code [stimuli]} describe: read as they are, or composed from photographs. */
final class StimulusReader {
    private final Setting stimuli;
    private final Setting templates;
    private final Optional<Setting> compose;
    private final Path folder;
    private final boolean learning;

    /** Empty where the templates are an array in a MAT file. */
    private final Optional<TemplatePattern> pattern;

    private final Map<String, Region> regions = new LinkedHashMap<>();

    StimulusReader(Setting stimuli, boolean learning, Path folder) {
        this.stimuli = stimuli.allowing(
                "templates",
                "variable",
                "white",
                "features",
                "identities",
                "background",
                "encoding",
                "contrast",
                "noise_sd",
                "remove_mean",
                "equalize_energy",
                "compose");
        this.folder = folder;
        this.learning = learning;
        templates = stimuli.require("templates", "\"faces/{feature}_{identity}.png\"");
        String typed = templates.text();
        pattern = MatTemplates.isMat(typed)
                ? Optional.empty()
                : Optional.of(templates.blame(() -> new TemplatePattern(folder, typed)));
        boolean hasFeatures = pattern.map(TemplatePattern::hasFeatures).orElse(learning);
        for (String key : List.of("variable", "white")) {
            if (pattern.isPresent() && stimuli.find(key).isPresent()) {
                throw stimuli.require(key, "").error("this is for templates in a MAT file; remove this key");
            }
        }
        compose = stimuli.find("compose").map(section -> section.allowing("base", "soft_edge", "regions"));
        if (compose.isPresent() && (hasFeatures || !learning)) {
            throw compose.get().error("composing needs paradigm = \"opl\" and photographs named by {identity} alone");
        }
        if (compose.isEmpty() && hasFeatures != learning) {
            throw templates.error(
                    learning
                            ? "an \"opl\" study needs {feature} in the pattern; without features, use paradigm = \"identification\""
                            : "an \"identification\" study has no {feature}; with features, use paradigm = \"opl\"");
        }
        if (!hasFeatures && stimuli.find("features").isPresent()) {
            throw stimuli.require("features", "")
                    .error("the templates have no {feature} to pick from; remove this key");
        }
        compose.ifPresent(section -> section.require("regions", "{ eyes = [60, 85, 135, 35] }")
                .entries()
                .forEach((name, box) -> regions.put(name, region(box))));
    }

    /** The regions of a composed set; otherwise none. */
    Map<String, Region> regions() {
        return regions;
    }

    SharedStimuli.Images read(Inputs inputs, SharedStimuli shared, Workers workers) {
        Setting background = stimuli.get("background", Templates.DEFAULT_BACKGROUND);
        double level = background.number();
        Encoding encoding = stimuli.get("encoding", "linear").oneOf(Encoding.class);
        boolean removeMean = stimuli.get("remove_mean", false).flag();
        Setting equalize = stimuli.get("equalize_energy", false);
        boolean equalEnergy = equalize.flag();
        // Read every default before the settings become a cache key. Otherwise a sweep cell that reuses images would
        // not record them all.
        double softEdge = compose.map(section -> section.get("soft_edge", 8.0).atLeastZero())
                .orElse(0.0);
        List<String> features = names("features");
        List<String> identities = names("identities");
        Templates reader = background.blame(() -> new Templates(level, encoding, inputs, workers));
        return shared.images(stimuli, learning, () -> {
            TemplateSet stored = pattern.map(files -> templates.blame(() -> files.find(features, identities, inputs)))
                    .map(found -> compose.map(section -> compose(section, softEdge, found, reader))
                            .orElseGet(() -> reader.read(found)))
                    .orElseGet(
                            () -> MatTemplates.read(stimuli, folder, learning, encoding, reader.background(), inputs));
            TemplateSet centred = removeMean ? stored.withMeansRemoved() : stored;
            return equalEnergy ? equalize.blame(centred::withEqualEnergy) : centred;
        });
    }

    private List<String> names(String key) {
        return stimuli.find(key).map(list -> list.distinct(Setting::text)).orElse(List.of());
    }

    private TemplateSet compose(
            Setting section, double softEdge, TemplatePattern.TemplateFiles found, Templates reader) {
        Setting boxes = section.require("regions", "");
        List<String> features = List.copyOf(regions.keySet());
        List<String> identities = found.identities();
        boxes.check(() -> TemplateSet.checkNames(features, identities));
        List<Path> files = new ArrayList<>();
        identities.forEach(identity -> files.add(found.file(TemplateSet.ALL, identity)));
        section.find("base").ifPresent(base -> {
            String typed = base.text();
            files.add(base.blame(() -> TemplatePattern.resolve(folder, typed)));
        });
        List<GreyImage> images = reader.readAll(files, features.size() * identities.size());
        GreyImage base = images.size() > identities.size() ? images.get(identities.size()) : Composite.mean(images);
        return TemplateSet.of(features, identities, reader.background(), (feature, identity) -> {
            GreyImage photograph = images.get(identities.indexOf(identity));
            Region region = Objects.requireNonNull(regions.get(feature));
            return boxes.require(feature, "").blame(() -> Composite.blend(base, photograph, region, softEdge));
        });
    }

    static Region region(Setting box) {
        if (box.elements().size() != 4) {
            throw box.error("must be [x, y, width, height], in pixels from the top left");
        }
        int[] sides = box.elements().stream()
                .mapToInt(side -> (int) side.whole(0, GreyImage.MAX_PIXELS))
                .toArray();
        return box.blame(() -> new Region(sides[0], sides[1], sides[2], sides[3]));
    }
}
