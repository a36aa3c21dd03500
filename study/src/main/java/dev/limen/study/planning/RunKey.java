package dev.limen.study.planning;

import dev.limen.study.VisualStudy;
import dev.limen.study.files.internal.Labels;
import dev.limen.study.jobs.Simulated;
import dev.limen.vision.BayesianObserver;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Identifies a run of a sweep: the whole resolved study, less the keys that are known to have no effect. A new key that
 * is not listed here may make a run repeat, but cannot make two different runs share a result.
 */
final class RunKey {
    /** Keys that no simulation reads. */
    static final Pattern UNUSED = Pattern.compile(
            "(experiment|fit|columns)\\b.*|display\\.(duration_s|m.._luminance)|(models|conditions|observers)(\\.[^.]+)?\\.(free|bounds(\\.\\w+)?|fit_days)");

    private RunKey() {}

    /** A run has one contrast, one noise level and one mask. The other masks matter only as the regions that an observer reads. */
    static List<Object> visual(VisualStudy study, Simulated.ObserverCase run) {
        List<Object> key = of(
                study.resolved(),
                Map.of("observers", run.observer(), "masks", run.showing().mask()));
        if (study.observer(run.observer()) instanceof BayesianObserver bayesian) {
            key.add(new TreeMap<>(bayesian.regions()));
        }
        return key;
    }

    /**
     * {@code own} names the entry that the run uses in sections such as the observers. Their other entries are left
     * out.
     */
    static List<Object> of(Map<String, Object> resolved, Map<String, String> own) {
        List<Object> key = new ArrayList<>();
        resolved.forEach((section, value) -> {
            String name = own.get(section);
            if (name != null && value instanceof List<?> entries) {
                entries.stream()
                        .filter(entry -> !(entry instanceof Map<?, ?> table
                                && table.get("name") instanceof String other
                                && !Labels.composed(other).equals(name)))
                        .forEach(entry -> add(section, entry, key));
            } else if (section.equals("masks") && value instanceof Map<?, ?> masks) {
                key.add(String.valueOf(masks.get(name)));
            } else {
                add(section, value, key);
            }
        });
        return key;
    }

    private static void add(String path, Object value, List<Object> key) {
        if (path.equals("stimuli.contrast")
                || path.equals("stimuli.noise_sd")
                || UNUSED.matcher(path).matches()) {
            return;
        }
        if (value instanceof Map<?, ?> table) {
            table.forEach((name, child) -> add(path + "." + name, child, key));
        } else {
            key.add(path + "=" + value);
        }
    }
}
