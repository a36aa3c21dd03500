package dev.limen.study;

import dev.limen.study.files.Table;
import dev.limen.vision.LearningTask;
import dev.limen.vision.NoiseSpectrum;
import dev.limen.vision.stimuli.Patterns;
import java.util.List;
import java.util.Optional;

/** Reads a visual study's {@code [noise]}. */
record NoiseReader(Setting root, DisplayReader display) {
    NoiseReader {
        root.find("noise")
                .ifPresent(noise -> noise.allowing("exponent", "band", "notch", "floor", "units", "pixel_size"));
    }

    /** Empty if the study leaves it to the display. */
    Optional<Setting> pixelSize() {
        return root.find("noise").flatMap(noise -> noise.find("pixel_size"));
    }

    /** The task in the study's spectrum of noise. */
    LearningTask shape(LearningTask task) {
        return root.find("noise")
                .map(noise -> {
                    double toCycles = task.templates().width()
                            / display.pixelsPerDegree(noise)
                                    .orElse((double) task.templates().width());
                    List<Double> band =
                            frequencies(noise, "band", toCycles, task).orElse(List.of(0.0, Double.POSITIVE_INFINITY));
                    List<Double> notch =
                            frequencies(noise, "notch", toCycles, task).orElse(List.of(0.0, 0.0));
                    double exponent = noise.get("exponent", 0.0).number();
                    double floor = noise.get("floor", 0.0).number();
                    return noise.blame(() -> task.withSpectrum(
                            new NoiseSpectrum(exponent, band.get(0), band.get(1), notch.get(0), notch.get(1), floor)));
                })
                .orElse(task);
    }

    private static Optional<List<Double>> frequencies(Setting noise, String key, double toCycles, LearningTask task) {
        return noise.find(key).map(given -> {
            List<Double> cycles =
                    given.interval().stream().map(f -> f * toCycles).toList();
            double finest = Patterns.FINEST * task.templates().width();
            if (cycles.get(1) > finest * (1 + 1e-9)) {
                throw given.error("these pixels can show no frequency above " + Table.format(finest / toCycles, 4)
                        + ", which has two pixels a cycle; lower it");
            }
            return cycles;
        });
    }
}
