package dev.limen.lab.store;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.lab.design.Experiment;
import dev.limen.lab.design.VisualExperiment;
import dev.limen.study.StudySource;
import dev.limen.study.VisualProtocol.Phase;
import dev.limen.study.files.Inputs;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** A study with every file that it reads, by its path from the study's folder. */
public final class StoredStudy {
    /** Keys that change nothing that a participant meets. */
    private static final Set<String> UNSEEN = Set.of(
            "observers",
            "models",
            "fit",
            "columns",
            "front_end",
            "design.blocks",
            "design.sessions",
            "design.trials_per_session",
            "design.learners",
            "design.transfer_sessions",
            "design.track",
            "design.subjects",
            "conditions.fit_days",
            "tasks.features");

    private final Path file;
    private final List<String> overrides;
    private final Map<Path, byte[]> files;
    private final Experiment experiment;
    private final Map<String, Object> settings;

    StoredStudy(Path file, List<String> overrides, Map<Path, byte[]> files, Workers workers) {
        this(file, overrides, files, StudySource.read(file, overrides, new Inputs(files)), workers);
    }

    private StoredStudy(
            Path file, List<String> overrides, Map<Path, byte[]> files, StudySource source, Workers workers) {
        this.file = file;
        this.overrides = List.copyOf(overrides);
        this.files = Map.copyOf(files);
        experiment = Experiment.of(source, workers);
        settings = source.resolved();
    }

    /** Reads the study once to find its files, and then from the very bytes that will be stored. */
    public static StoredStudy read(Path study, List<String> overrides, Workers workers) {
        Path file = Objects.requireNonNullElse(study.getFileName(), study);
        Inputs disk = new Inputs(study.resolveSibling("")).keeping();
        Experiment.of(StudySource.read(file, overrides, disk), workers);
        return new StoredStudy(file, overrides, disk.kept(), workers);
    }

    public Experiment experiment() {
        return experiment;
    }

    /** The study file's path among {@link #files}. */
    public Path file() {
        return file;
    }

    public List<String> overrides() {
        return overrides;
    }

    public Map<Path, byte[]> files() {
        return files;
    }

    /** With every default filled in. */
    public Map<String, Object> settings() {
        return settings;
    }

    /** Refuses a study that participants would meet differently. Comments, observers and models are free to change. */
    void checkSameAs(StoredStudy running, Path database) {
        Map<String, Object> now = facts();
        Map<String, Object> before = running.facts();
        Set<String> keys = new TreeSet<>(now.keySet());
        keys.addAll(before.keySet());
        Optional<String> changed = keys.stream()
                .filter(key -> !Objects.equals(now.get(key), before.get(key)))
                .findFirst();
        if (changed.isPresent()) {
            throw new InvalidInputException(database + " holds trials of this study as it was, and " + changed.get()
                    + " has changed since; put that back, or start a new database with another " + parameter("db") + "."
                    + " limen export writes out the study as it was");
        }
    }

    private Map<String, Object> facts() {
        Map<String, Object> facts = new TreeMap<>();
        flatten("", settings, facts);
        files.forEach((path, bytes) -> facts.put("the file " + path, Inputs.sha256(bytes)));
        facts.remove("the file " + file);
        if (experiment instanceof VisualExperiment visual) {
            // A template learner's trials are the default for a phase, which the settings do not show.
            facts.put(
                    "the number of trials in a session",
                    visual.protocol().phases().stream()
                            .map(Phase::blocksPerSession)
                            .toList());
        }
        return facts;
    }

    private static void flatten(String key, Object value, Map<String, Object> facts) {
        if (UNSEEN.contains(key.replaceAll("\\[\\d+]|(?<=^tasks)\\.[^.]+", ""))) {
            return;
        }
        if (value instanceof Map<?, ?> table) {
            table.forEach((name, child) -> flatten((key.isEmpty() ? "" : key + ".") + name, child, facts));
            if (key.endsWith("masks") || key.endsWith("fixations") || key.endsWith("regions")) {
                facts.put(key, List.copyOf(table.keySet()));
            }
        } else if (value instanceof List<?> list) {
            for (int n = 0; n < list.size(); n++) {
                flatten(key + "[" + (n + 1) + "]", list.get(n), facts);
            }
        } else {
            // 2 and 2.0 are one value, but a seed has more digits than a double.
            facts.put(
                    key,
                    value instanceof Double number && number == Math.rint(number)
                            ? (Object) number.longValue()
                            : value);
        }
    }
}
