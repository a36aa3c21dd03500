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
import java.util.stream.Stream;

/**
 * Makes the templates that a study's {@code [stimuli]} describe: read as they are, composed from photographs, or drawn
 * as patterns.
 */
final class StimulusReader {
    /** The keys that say where the images come from. */
    static final List<String> SOURCE_KEYS = List.of("templates", "patterns", "variable", "white", "compose");

    /** The keys that a set of stimuli may change. */
    static final List<String> IMAGE_KEYS = Stream.concat(
                    SOURCE_KEYS.stream(),
                    Stream.of("size", "units", "features", "identities", "remove_mean", "equalize_energy"))
            .toList();

    private final Setting stimuli;

    /** The key {@code templates}, or {@code patterns}. */
    private final Setting templates;

    private final Optional<Setting> compose;
    private final Path folder;
    private final Paradigm paradigm;
    private final boolean learning;
    private final boolean drawn;
    private final double pixelsPerUnit;

    /** Empty where the templates are patterns, or an array in a MAT file. */
    private final Optional<TemplatePattern> pattern;

    private final Map<String, Region> regions = new LinkedHashMap<>();

    StimulusReader(Setting stimuli, Paradigm paradigm, DisplayReader display, Path folder) {
        this.stimuli = stimuli.allowing(IMAGE_KEYS, "background", "encoding", "contrast", "noise_sd");
        this.folder = folder;
        this.paradigm = paradigm;
        learning = paradigm.hasFeatures();
        drawn = stimuli.has("patterns");
        templates = stimuli.require(drawn ? "patterns" : "templates", "\"faces/{feature}_{identity}.png\"");
        pixelsPerUnit = display.pixelsPerDegree(stimuli).orElse(1.0);
        String typed = drawn ? "" : templates.text();
        pattern = drawn || MatTemplates.isMat(typed)
                ? Optional.empty()
                : Optional.of(templates.blame(() -> new TemplatePattern(folder, typed, paradigm.intervals() > 0)));
        boolean hasFeatures = pattern.map(TemplatePattern::hasFeatures).orElse(learning);
        if (drawn) {
            stimuli.refuse(
                    "this is for image files, and these stimuli are patterns",
                    "templates",
                    "features",
                    "identities",
                    "compose");
        }
        if (drawn || pattern.isPresent()) {
            stimuli.refuse("this is for templates in a MAT file", "variable", "white");
        }
        compose = stimuli.find("compose").map(section -> section.allowing("base", "soft_edge", "regions"));
        if (compose.isPresent() && (hasFeatures || !learning)) {
            throw compose.get().error("composing needs paradigm = \"opl\" and photographs named by {identity} alone");
        }
        if (compose.isEmpty() && hasFeatures != learning) {
            throw templates.error(
                    learning
                            ? "an \"opl\" study needs {feature} in the pattern; without features, use paradigm = \"identification\""
                            : "only an \"opl\" study has a {feature}; with features, use paradigm = \"opl\"");
        }
        if (!hasFeatures) {
            stimuli.refuse("the templates have no {feature} to pick from", "features");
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
        // Patterns are always drawn, which is quick, since reading them enters their defaults.
        Optional<Exemplars> patterns = drawn
                ? Optional.of(new PatternReader(stimuli, pixelsPerUnit, reader.background())
                        .read(learning, paradigm.intervals() == 0))
                : Optional.empty();
        return shared.images(stimuli, List.of(paradigm, pixelsPerUnit), () -> {
            Exemplars images = patterns.or(() -> pattern.map(
                                    files -> templates.blame(() -> files.find(features, identities, inputs)))
                            .map(found -> compose.map(section -> compose(section, softEdge, found, reader))
                                    .orElseGet(() -> reader.read(found))))
                    .orElseGet(() -> MatTemplates.read(stimuli, folder, learning, encoding, inputs));
            TemplateSet stored = templates.blame(() -> paradigm.templates(images, reader.background()));
            TemplateSet centred = removeMean ? stored.withMeansRemoved() : stored;
            return equalEnergy ? equalize.blame(centred::withEqualEnergy) : centred;
        });
    }

    private List<String> names(String key) {
        return stimuli.find(key).map(list -> list.distinct(Setting::text)).orElse(List.of());
    }

    private Exemplars compose(Setting section, double softEdge, TemplatePattern.TemplateFiles found, Templates reader) {
        Setting boxes = section.require("regions", "");
        List<String> features = List.copyOf(regions.keySet());
        List<String> identities = found.identities();
        boxes.check(() -> TemplateSet.checkNames(features, identities));
        List<Path> files = new ArrayList<>();
        identities.forEach(identity -> files.addAll(found.files(TemplateSet.ALL, identity)));
        if (files.size() > identities.size()) {
            throw section.error("composing takes one photograph of each identity; remove {exemplar} from the pattern");
        }
        section.find("base").ifPresent(base -> files.add(base.path(folder)));
        List<GreyImage> images = reader.readAll(files, features.size() * identities.size());
        GreyImage base = images.size() > identities.size() ? images.get(identities.size()) : Composite.mean(images);
        return Exemplars.of(features, identities, (feature, identity) -> {
            GreyImage photograph = images.get(identities.indexOf(identity));
            Region region = Objects.requireNonNull(regions.get(feature));
            return boxes.require(feature, "").blame(() -> Composite.blend(base, photograph, region, softEdge));
        });
    }

    static Region region(Setting box) {
        int[] sides = box.tuple(4, "[x, y, width, height], in pixels from the top left").stream()
                .mapToInt(side -> side.count(0, GreyImage.MAX_PIXELS))
                .toArray();
        return box.blame(() -> new Region(sides[0], sides[1], sides[2], sides[3]));
    }
}
