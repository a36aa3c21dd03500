package dev.limen.study.files;

import java.util.Map;
import java.util.Objects;

/**
 * What it takes to repeat a run, as run.json records it.
 *
 * @param options the command's own settings, such as a threshold's proportion correct
 * @param study the study with every default filled in
 * @param inputs the SHA-256 of each file read
 */
public record RunRecord(
        String command, long seed, Map<String, Object> options, Map<String, Object> study, Map<String, String> inputs) {

    /** Limen's version, from its jar. */
    public static String version() {
        return Objects.requireNonNullElse(RunRecord.class.getPackage().getImplementationVersion(), "unpackaged");
    }
}
