package dev.limen.study;

import dev.limen.vision.Display;
import dev.limen.vision.LearningTask;
import java.util.Optional;

/** Reads a visual study's {@code [display]}, and the lengths and frequencies that may be given in degrees. */
record DisplayReader(Setting root) {
    DisplayReader {
        root.find("display")
                .ifPresent(section -> section.allowing(
                        "pixel_deg", "pixel_mm", "distance_cm", "duration_s", "min_luminance", "max_luminance"));
    }

    /** The visual angle of a pixel, if the study has a display. */
    Optional<Double> pixelDegrees() {
        return root.find("display").map(section -> {
            boolean bySize = section.has("pixel_mm") || section.has("distance_cm");
            if (bySize && section.has("pixel_deg")) {
                throw section.error("give either pixel_deg, or pixel_mm with distance_cm, but not both");
            }
            return bySize
                    ? Display.pixelDegrees(
                            section.require("pixel_mm", "0.168").aboveZero(),
                            section.require("distance_cm", "50").aboveZero())
                    : section.require("pixel_deg", "0.0192").aboveZero();
        });
    }

    /** The same, for a setting that cannot do without it. */
    double pixelDegreesFor(Setting setting) {
        return pixelDegrees()
                .orElseThrow(() -> setting.error("this needs the visual angle of a pixel; under [display], add a line"
                        + " such as pixel_deg = 0.02"));
    }

    /** How many pixels a length of 1 has in a table's {@code units}, if those are degrees. */
    Optional<Double> pixelsPerDegree(Setting table) {
        return table.find("units")
                .filter(units -> units.oneOf("pixels", "degrees").equals("degrees"))
                .map(units -> 1 / pixelDegreesFor(units));
    }

    Optional<Double> seconds() {
        return root.find("display")
                .flatMap(section -> section.find("duration_s"))
                .map(Setting::aboveZero);
    }

    /** Present if the study gives a luminance, and so contrast energy has physical units. */
    Optional<Display> display(LearningTask task) {
        Optional<Double> degrees = pixelDegrees();
        Optional<Double> seconds = seconds();
        return root.find("display")
                .filter(section -> section.find("max_luminance")
                        .or(() -> section.find("min_luminance"))
                        .isPresent())
                .map(section -> {
                    double duration = seconds.orElseGet(
                            () -> section.require("duration_s", "2").aboveZero());
                    double black = section.get("min_luminance", 0.0).atLeastZero();
                    double white = section.require("max_luminance", "50").aboveZero();
                    return section.blame(() -> {
                        Display display = new Display(degrees.orElseThrow(), duration, black, white);
                        display.contrastEnergy(task);
                        return display;
                    });
                });
    }
}
