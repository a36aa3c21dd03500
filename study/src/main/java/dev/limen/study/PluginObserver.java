package dev.limen.study;

import dev.limen.InvalidInputException;
import dev.limen.internal.ParameterNames;
import dev.limen.study.files.Inputs;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Observer;
import dev.limen.vision.ObserverCheck;
import dev.limen.vision.ObserverType;
import dev.limen.vision.VisualTask;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceLoader;

/**
 * An entry of {@code [[observers]]} that has a {@code type}. Its jar is not read until the observer is used. So a
 * database neither stores a jar nor runs one, since an experiment uses none of its study's observers.
 */
record PluginObserver(Setting entry, LearningTask task, Path folder, Inputs inputs, SharedStimuli shared)
        implements Observer {
    private static final int MAX_MEBIBYTES = 256;

    @Override
    public Strategy prepare(VisualTask shown) {
        return load().prepare(shown);
    }

    @Override
    public boolean isScaleInvariant() {
        return load().isScaleInvariant();
    }

    @Override
    public Observer inSession(int session) {
        return load().inSession(session);
    }

    /** Runs the jar's code. The variants of a study load and check each distinct entry once. */
    Observer load() {
        return shared.observer(
                entry,
                () -> GuardedObserver.load(entry, () -> {
                    ObserverType type = type();
                    entry.allowing(List.of("name", "type", "jar"), type.keys().toArray(String[]::new));
                    Observer observer = read(type);
                    entry.check(() -> ObserverCheck.check(observer, task));
                    return observer;
                }));
    }

    private ObserverType type() {
        ClassLoader loader = entry.find("jar").map(this::loader).orElse(ObserverType.class.getClassLoader());
        List<ObserverType> types = ServiceLoader.load(ObserverType.class, loader).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
        Setting wanted = entry.require("type", "");
        return types.stream()
                .filter(type -> type.name().equals(wanted.text()))
                .findFirst()
                .orElseThrow(() -> wanted.error("there is no observer of type \"" + wanted.text() + "\"; "
                        + (types.isEmpty()
                                ? "use one of " + ObserverReader.TYPES
                                        + ", or give a jar that names its class in META-INF/services/"
                                        + ObserverType.class.getName()
                                : "use one of "
                                        + types.stream().map(ObserverType::name).toList())));
    }

    private ClassLoader loader(Setting jar) {
        Path file = jar.path(folder);
        return shared.jar(file, () -> jar.blame(() -> new JarLoader(inputs.read(file, MAX_MEBIBYTES))));
    }

    private Observer read(ObserverType type) {
        try {
            return type.read(new ObserverType.Values() {
                @Override
                public boolean has(String key) {
                    return entry.has(key);
                }

                @Override
                public double number(String key, double least, double most) {
                    return entry.require(key, "1").between(least, most);
                }

                @Override
                public String oneOf(String key, String... words) {
                    return entry.require(key, "\"" + words[0] + "\"").oneOf(words);
                }
            });
        } catch (InvalidInputException e) {
            // An error about one key already names its file and line. Add them to an error from the type's own code.
            throw String.valueOf(e.getMessage()).contains(": observers")
                    ? e
                    : entry.error(e.message(ParameterNames::parameter));
        }
    }
}
