package dev.limen.study.files;

import dev.limen.InvalidInputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.core.JacksonException;
import tools.jackson.jr.ob.JSON;

/**
 * A folder of results. Its run.json lists each file that Limen wrote, with its hash, and only a file that still has
 * that hash is ever replaced or removed. A run takes the place of the last run of the same command; the files of other
 * commands stay, and so do their records.
 */
public final class OutputFolder {
    private static final String RECORD = "run.json";

    private final Path folder;

    private OutputFolder(Path folder) {
        this.folder = folder;
    }

    public static OutputFolder at(Path folder) {
        Staging.checkFolder(folder);
        return new OutputFolder(folder);
    }

    /** Refuses if writing these files would replace one that is not Limen's own. Call it before a long run. */
    public void checkFree(Collection<String> names) {
        checkFree(names, earlierRuns());
    }

    private void checkFree(Collection<String> names, List<Map<String, Object>> runs) {
        for (String name : names) {
            Path file = folder.resolve(name);
            if (Files.exists(file, LinkOption.NOFOLLOW_LINKS) && runs.stream().noneMatch(run -> wrote(run, name))) {
                throw notOurs(file);
            }
        }
    }

    /** Writes files by their paths within the folder, and then run.json. */
    public void write(RunRecord run, Map<String, Content> files) {
        List<Map<String, Object>> earlier = earlierRuns();
        checkFree(files.keySet(), earlier);
        List<String> stale = new ArrayList<>();
        List<Map<String, Object>> kept = new ArrayList<>();
        for (Map<String, Object> old : earlier) {
            Map<String, Object> left = outputs(old);
            left.keySet().removeIf(name -> files.containsKey(name) || !wrote(old, name));
            if (run.command().equals(old.get("command"))) {
                stale.addAll(left.keySet());
            } else if (!left.isEmpty()) {
                old.put("outputs", left);
                kept.add(old);
            }
        }
        Map<String, String> hashes = new TreeMap<>();
        Map<String, Content> all = new LinkedHashMap<>();
        files.forEach((name, content) -> all.put(name, stream -> hashes.put(name, Inputs.sha256(content, stream))));
        all.put(RECORD, stream -> stream.write(toJson(run, hashes, kept)));
        Staging.write(folder, all);
        try {
            for (String name : stale) {
                Files.deleteIfExists(folder.resolve(name));
            }
        } catch (IOException e) {
            throw new UncheckedIOException("cannot remove an earlier result: " + e.getMessage(), e);
        }
    }

    private static byte[] toJson(RunRecord run, Map<String, String> outputs, List<Map<String, Object>> kept) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("program", "limen");
        json.put("version", RunRecord.version());
        json.put("command", run.command());
        json.put("seed", run.seed());
        json.put("options", new TreeMap<>(run.options()));
        json.put("study", run.study());
        json.put("inputs", run.inputs());
        json.put("outputs", outputs);
        json.put("other_runs", kept);
        return (JSON.std.with(JSON.Feature.PRETTY_PRINT_OUTPUT).asString(json) + "\n").getBytes(StandardCharsets.UTF_8);
    }

    private List<Map<String, Object>> earlierRuns() {
        Path file = folder.resolve(RECORD);
        if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            return List.of();
        }
        Map<String, Object> last;
        try {
            last = asMap(JSON.std.anyFrom(new Inputs().read(file, 64)));
        } catch (JacksonException e) {
            throw notOurs(file);
        }
        if (!"limen".equals(last.get("program"))) {
            throw notOurs(file);
        }
        List<Map<String, Object>> runs = new ArrayList<>(List.of(last));
        if (last.remove("other_runs") instanceof List<?> others) {
            others.forEach(other -> runs.add(asMap(other)));
        }
        return runs;
    }

    private boolean wrote(Map<String, Object> run, String name) {
        Object hash = outputs(run).get(name);
        // A record is a file like any other, so the names in it are not trusted to stay inside the folder.
        if (hash == null
                || ("/" + name.replace('\\', '/') + "/").contains("/../")
                || Path.of(name).isAbsolute()) {
            return false;
        }
        Path file = folder.resolve(name);
        return Files.isRegularFile(file) && hash.equals(new Inputs().readHash(file));
    }

    private static Map<String, Object> outputs(Map<String, Object> run) {
        return asMap(run.getOrDefault("outputs", Map.of()));
    }

    private static Map<String, Object> asMap(Object json) {
        Map<String, Object> copy = new LinkedHashMap<>();
        if (json instanceof Map<?, ?> map) {
            map.forEach((key, value) -> copy.put(key.toString(), value));
        }
        return copy;
    }

    private static InvalidInputException notOurs(Path file) {
        return new InvalidInputException(file + ": Limen did not write this file, or it has been changed since, so it"
                + " will not be replaced; move it, or choose another folder with --out");
    }
}
