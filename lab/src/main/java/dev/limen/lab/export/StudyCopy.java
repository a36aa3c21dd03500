package dev.limen.lab.export;

import dev.limen.lab.store.StoredStudy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The stored study as files under study/, byte for byte. Files that lay outside the study's folder move into a folder
 * within it, and an override tells the study where they are.
 */
final class StudyCopy {
    private static final String FOLDER = "study/";
    private static final List<String> PATH_KEYS =
            List.of("stimuli.templates", "stimuli.compose.base", "experiment.gamma");

    private final StoredStudy study;
    private final String outside;

    StudyCopy(StoredStudy study) {
        this.study = study;
        Set<String> taken = study.files().keySet().stream()
                .map(path -> path.normalize().getName(0).toString().toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
        outside = Stream.iterate("outside", name -> name + "_")
                .filter(name -> !taken.contains(name))
                .findFirst()
                .orElseThrow();
    }

    /** By their paths within the results folder. */
    Map<String, byte[]> files() {
        Map<String, byte[]> files = new TreeMap<>();
        study.files().forEach((path, bytes) -> files.put(FOLDER + inside(path.toString()), bytes));
        return files;
    }

    /** The shell command that analyses the trials in a results folder under the study as it was run. */
    String analyzeCommand(Path folder) {
        List<String> words = new ArrayList<>(List.of(
                "limen",
                "analyze",
                folder.resolve(FOLDER + inside(study.file().toString())).toString(),
                folder.resolve("trials.csv").toString()));
        study.overrides().forEach(override -> words.addAll(List.of("--set", override)));
        List<String> keys = new ArrayList<>(PATH_KEYS);
        if (study.settings().get("stimulus_sets") instanceof Map<?, ?> sets) {
            sets.keySet().forEach(set -> keys.add("stimulus_sets." + set + ".templates"));
        }
        for (String key : keys) {
            setting(key)
                    .filter(StudyCopy::leaves)
                    .ifPresent(path -> words.addAll(List.of("--set", key + "=" + inside(path))));
        }
        return words.stream().map(StudyCopy::quoted).collect(Collectors.joining(" "));
    }

    private Optional<String> setting(String key) {
        Object value = study.settings();
        for (String name : key.split("\\.", -1)) {
            value = value instanceof Map<?, ?> table ? table.get(name) : null;
        }
        return value instanceof String text ? Optional.of(text) : Optional.empty();
    }

    private static boolean leaves(String path) {
        return isAbsolute(path) || names(path).contains("..");
    }

    private static boolean isAbsolute(String path) {
        return path.matches("(?s)([/\\\\]|[A-Za-z]:).*");
    }

    private static List<String> names(String path) {
        return Arrays.stream(path.split("[/\\\\]", -1))
                .filter(name -> !name.isEmpty() && !name.equals("."))
                .toList();
    }

    /** It goes name by name, so that a pattern and the files that it matches move alike. */
    private String inside(String path) {
        if (!leaves(path)) {
            return String.join("/", names(path));
        }
        return names(path).stream()
                .map(name -> name.equals("..") ? "up" : name.replace(':', '-'))
                .collect(Collectors.joining("/", outside + (isAbsolute(path) ? "/root/" : "/"), ""));
    }

    private static String quoted(String word) {
        return word.matches("[\\w./=+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
