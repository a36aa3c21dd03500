package dev.limen.study;

import dev.limen.vision.Fovea;
import dev.limen.vision.TemplateSet;
import java.util.Optional;
import java.util.function.BiFunction;

/** Reads the sight of an observer of type "foveated". */
final class FoveaReader {
    private FoveaReader() {}

    static Fovea read(Setting entry, DisplayReader display, TemplateSet templates) {
        entry.allowing(
                "name", "type", "gaze", "x", "y", "falloff", "steepness", "internal_noise_sd", "priors", "updates");
        double pixelDegrees = display.pixelDegreesFor(entry.require("type", ""));
        entry.check(() -> Fovea.checkSize(templates));
        Fovea.Falloff usual = Fovea.Falloff.FOR_FACES;
        Setting rates = entry.table("falloff");
        BiFunction<String, Double, Double> rate = (direction, fallback) -> (rates.isTable()
                        ? rates.allowing("up", "across", "down").get(direction, fallback)
                        : rates)
                .atLeastZero();
        double up = rate.apply("up", usual.up());
        double across = rate.apply("across", usual.across());
        double down = rate.apply("down", usual.down());
        double steepness = entry.get("steepness", usual.steepness()).number();
        double internalSd = entry.get("internal_noise_sd", 0.0).atLeastZero();
        Optional<Fovea.Gaze> fixation = fixation(entry, templates);
        return entry.blame(
                () -> new Fovea(pixelDegrees, fixation, new Fovea.Falloff(up, across, down, steepness), internalSd));
    }

    private static Optional<Fovea.Gaze> fixation(Setting entry, TemplateSet templates) {
        if (entry.get("gaze", "fixed").oneOf("fixed", "free").equals("fixed")) {
            return Optional.of(new Fovea.Gaze(
                    entry.get("x", templates.width() / 2L).number(),
                    entry.get("y", templates.canvas().height() / 2L).number()));
        }
        entry.refuse("an observer with a free gaze chooses its own fixation", "x", "y");
        return Optional.empty();
    }
}
