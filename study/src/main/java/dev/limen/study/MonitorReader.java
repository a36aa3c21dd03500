package dev.limen.study;

import dev.limen.InvalidInputException;
import dev.limen.study.files.DataFiles;
import dev.limen.study.files.Encoding;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.tabular.TableReader;
import dev.limen.vision.Monitor;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Reads {@code experiment.gamma}: "srgb", an exponent, or a file of photometer readings. */
final class MonitorReader {
    private MonitorReader() {}

    static Monitor read(Setting gamma, Path folder, Inputs inputs) {
        if (!gamma.isText()) {
            double exponent = gamma.between(0.5, 4);
            return Monitor.of(code -> StrictMath.pow(code, exponent));
        }
        String typed = gamma.text();
        return typed.equalsIgnoreCase("srgb")
                ? Monitor.of(Encoding.SRGB::toLinear)
                : gamma.blame(() -> measured(TemplatePattern.resolve(folder, typed), inputs));
    }

    private static Monitor measured(Path file, Inputs inputs) {
        SortedMap<Double, List<Double>> readings = new TreeMap<>();
        TableReader.read(DataFiles.of(List.of(file)), inputs, List.of("level", "luminance"), row -> {
            double level = row.number("level") + 0.0;
            if (level < 0 || level > 255 || row.number("luminance") < 0) {
                throw row.error("a level is from 0 to 255, and a luminance is at least 0");
            }
            readings.computeIfAbsent(level, key -> new ArrayList<>()).add(row.number("luminance"));
        });
        return InvalidInputException.naming(file, () -> Monitor.measured(readings));
    }
}
