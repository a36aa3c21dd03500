package dev.limen.study;

import dev.limen.internal.Checks;
import dev.limen.vision.GreyImage;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.stimuli.Patterns;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Draws the stimuli that a study describes under {@code [[stimuli.patterns]]}. */
final class PatternReader {
    private static final List<String> COMMON = List.of("name", "feature", "type", "position", "sigma", "radius");

    private final Setting stimuli;
    private final Patterns patterns;

    /** The pixels in a length of 1. */
    private final double unit;

    private long drawn;

    PatternReader(Setting stimuli, double unit, double background) {
        this.stimuli = stimuli;
        this.unit = unit;
        Setting size = stimuli.require("size", unit == 1 ? "64" : "3");
        if (size.elements().isEmpty() || size.elements().size() > 2) {
            throw size.error("must be one number, or [width, height]");
        }
        int[] sides = size.elements().stream()
                .mapToInt(side -> unit == 1
                        ? side.count(1, GreyImage.MAX_PIXELS)
                        : (int) Math.min(Integer.MAX_VALUE, Math.rint(side.aboveZero() * unit)))
                .toArray();
        patterns = size.blame(() -> new Patterns(sides[0], sides[sides.length - 1], background));
    }

    /** Patterns of one name, and the values in a list, are exemplars of one identity. */
    Exemplars read(boolean hasFeatures, boolean needsNames) {
        Map<List<String>, List<GreyImage>> images = new LinkedHashMap<>();
        Setting list = stimuli.require("patterns", "");
        for (Setting entry : list.elements()) {
            if (!hasFeatures) {
                entry.refuse("only an \"opl\" study has features", "feature");
            }
            String feature = hasFeatures ? entry.require("feature", "\"top\"").text() : TemplateSet.ALL;
            String name = needsNames ? entry.require("name", "\"left\"").text() : "signal";
            images.computeIfAbsent(List.of(feature, name), key -> new ArrayList<>())
                    .addAll(draw(entry));
        }
        return list.blame(() -> Exemplars.of(images));
    }

    private List<GreyImage> draw(Setting entry) {
        String type = entry.get("type", "gabor").oneOf("gabor", "grating", "blob", "texture");
        switch (type) {
            case "blob" -> entry.allowing(COMMON, "phase");
            case "texture" -> entry.allowing(COMMON, "band", "seed");
            default -> entry.allowing(COMMON, "frequency", "orientation", "phase");
        }

        if (type.equals("gabor") || type.equals("blob")) {
            entry.require("sigma", unit == 1 ? "8" : "0.5");
        }
        double sigma = length(entry, "sigma");
        double radius = length(entry, "radius");
        List<GreyImage> images = new ArrayList<>();
        for (List<Double> position : positions(entry)) {
            Patterns.Window window = new Patterns.Window(unit * position.get(0), unit * position.get(1), sigma, radius);
            if (type.equals("texture")) {
                List<Double> band = entry.require("band", unit == 1 ? "[0.03, 0.06]" : "[1, 2]")
                        .interval();
                // Textures differ unless they are given one seed.
                for (long seed : entry.get("seed", drawn + 1).distinct(each -> each.whole(0, Long.MAX_VALUE))) {
                    images.add(
                            one(entry, () -> patterns.texture(window, band.get(0) / unit, band.get(1) / unit, seed)));
                }
            } else {
                images.addAll(cosines(entry, window, type.equals("blob")));
            }
        }
        return images;
    }

    private List<GreyImage> cosines(Setting entry, Patterns.Window window, boolean blob) {
        List<Double> frequencies = blob
                ? List.of(0.0)
                : entry.require("frequency", unit == 1 ? "0.0625" : "2").distinct(Setting::aboveZero);
        List<Double> orientations =
                blob ? List.of(0.0) : entry.get("orientation", 0.0).distinct(Setting::number);
        List<GreyImage> images = new ArrayList<>();
        for (double frequency : frequencies) {
            for (double orientation : orientations) {
                for (double phase : entry.get("phase", 0.0).distinct(Setting::number)) {
                    images.add(one(entry, () -> patterns.cosine(window, frequency / unit, orientation, phase)));
                }
            }
        }
        return images;
    }

    private GreyImage one(Setting entry, Supplier<GreyImage> image) {
        return entry.blame(() -> {
            Checks.count("the number of templates", ++drawn, 1, TemplateSet.MAX_TEMPLATES);
            TemplateSet.checkSize((int) drawn, patterns.width(), patterns.height());
            return image.get();
        });
    }

    private double length(Setting entry, String key) {
        return entry.find(key).map(given -> unit * given.aboveZero()).orElse(Double.POSITIVE_INFINITY);
    }

    private static List<List<Double>> positions(Setting entry) {
        return entry.find("position")
                .map(given -> given.elements().stream().anyMatch(Setting::isList)
                        ? given.distinct(PatternReader::point)
                        : List.of(point(given)))
                .orElse(List.of(List.of(0.0, 0.0)));
    }

    private static List<Double> point(Setting point) {
        point.tuple(2, "[x, y] from the image's centre, or a list of such places");
        return point.each(Setting::number);
    }
}
