package dev.limen.study.files.internal;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.study.files.Content;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.RunRecord;
import dev.limen.study.files.TableColumn;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import tools.jackson.core.JacksonException;
import tools.jackson.jr.ob.JSON;

/** A folder's run.json: the last run, any others whose files are still there, and the hash of each file written. */
final class RunLog {
    static final String NAME = "run.json";

    private record Written(String command, Object hash) {}

    private final Path folder;
    private final List<Map<String, Object>> runs;
    private final Map<String, Written> files = new TreeMap<>();

    private RunLog(Path folder, List<Map<String, Object>> runs) {
        this.folder = folder;
        this.runs = runs;
        for (Map<String, Object> run : runs) {
            outputs(run)
                    .forEach((name, hash) ->
                            files.putIfAbsent(name, new Written(String.valueOf(run.get("command")), hash)));
        }
        // A record is a file like any other, so the names in it are not trusted to stay inside the folder.
        files.keySet()
                .removeIf(name -> ("/" + name.replace('\\', '/') + "/").contains("/../")
                        || Path.of(name).isAbsolute());
    }

    /** It lists nothing if the folder has no such file. */
    static RunLog in(Path folder) {
        Path file = folder.resolve(NAME);
        if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            return new RunLog(folder, List.of());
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
        return new RunLog(folder, runs);
    }

    /** The files that it lists, by their paths within the folder. */
    Set<String> names() {
        return files.keySet();
    }

    /** Those of one command. */
    List<String> names(String command) {
        return files.entrySet().stream()
                .filter(file -> file.getValue().command().equals(command))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** The command that wrote a file, if the file is still as it was written. A link is always the user's. */
    Optional<String> author(String name) {
        Path file = folder.resolve(name);
        return Optional.ofNullable(files.get(name))
                .filter(written -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                        && new Inputs().readHash(file).equals(written.hash()))
                .map(Written::command);
    }

    /** The next run.json: a new run with its files' hashes, and the earlier runs with the files that are kept. */
    byte[] next(RunRecord run, Map<String, String> outputs, Map<String, Content> files, Set<String> kept) {
        List<Map<String, Object>> others = new ArrayList<>();
        for (Map<String, Object> earlier : runs) {
            Map<String, Object> left = outputs(earlier);
            left.keySet().retainAll(kept);
            if (!left.isEmpty()) {
                Map<String, Object> other = new LinkedHashMap<>(earlier);
                other.put("outputs", left);
                Map<String, Object> tables = asMap(earlier.getOrDefault("tables", Map.of()));
                tables.keySet().retainAll(kept);
                other.put("tables", tables);
                others.add(other);
            }
        }
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("program", "limen");
        json.put("version", RunRecord.version());
        json.put("command", run.command());
        json.put("seed", run.seed());
        json.put("options", new TreeMap<>(run.options()));
        json.put("study", run.study());
        json.put("inputs", run.inputs());
        json.put("outputs", outputs);
        json.put("tables", schemas(files));
        json.put("other_runs", others);
        return (JSON.std.with(JSON.Feature.PRETTY_PRINT_OUTPUT).asString(json) + "\n").getBytes(StandardCharsets.UTF_8);
    }

    private static Map<String, Object> schemas(Map<String, Content> files) {
        Map<String, Object> schemas = new TreeMap<>();
        files.forEach((name, content) -> {
            if (content instanceof TableFile table) {
                schemas.put(name, table.schema().stream().map(RunLog::json).toList());
            }
        });
        return schemas;
    }

    private static Map<String, String> json(TableColumn column) {
        return new TreeMap<>(Map.of("name", column.name(), "type", column.type().label(), "unit", column.unit()));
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

    static InvalidInputException notOurs(Path file) {
        return new InvalidInputException(file + ": Limen did not write this file, or it has been changed since, so it"
                + " will not be replaced; move it, or choose another folder with " + parameter("out"));
    }
}
