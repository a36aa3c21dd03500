package dev.limen.study;

import dev.limen.Workers;
import dev.limen.internal.Checks;
import dev.limen.vision.Display;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Observer;
import dev.limen.vision.Region;
import dev.limen.vision.TemplateSet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * A visual study file, read and checked. Its maps keep the file's order.
 *
 * @param tasks the task under each mask, {@link #NO_MASK} first, at the first contrast
 * @param regions where each feature lies, if the study says so for all of them
 * @param blocks how many to simulate for each observer, contrast and mask
 */
public record VisualStudy(
        long seed,
        Map<String, LearningTask> tasks,
        List<Double> contrasts,
        Map<String, Region> regions,
        Map<String, Observer> observers,
        long blocks,
        Optional<Display> display,
        Map<String, Object> resolved)
        implements Study {

    public static final String NO_MASK = "none";

    /**
     * Reads a study file and its images.
     *
     * @throws dev.limen.InvalidInputException if it cannot be read, is not a visual study, has an unknown key or a bad
     *     value, or its images cannot be used
     */
    public static VisualStudy read(Path file) {
        return StudySource.read(file).visual(Workers.all());
    }

    /** The task with no mask, at the first contrast. */
    public LearningTask task() {
        return task(NO_MASK);
    }

    /**
     * The task under a mask, at the first contrast.
     *
     * @throws dev.limen.InvalidInputException if there is no mask of this name
     */
    public LearningTask task(String mask) {
        Checks.indexOf("mask", mask, masks());
        return Objects.requireNonNull(tasks.get(mask));
    }

    /**
     * One of the observers. If it comes from a jar, this loads and checks it, and so runs the jar's code.
     *
     * @throws dev.limen.InvalidInputException if there is none of this name, its jar or its keys cannot be used, or it
     *     fails its checks
     */
    public Observer observer(String name) {
        Checks.indexOf("observer", name, List.copyOf(observers.keySet()));
        Observer observer = Objects.requireNonNull(observers.get(name));
        return observer instanceof PluginObserver plugin ? plugin.load() : observer;
    }

    public TemplateSet templates() {
        return task().templates();
    }

    /** {@link #NO_MASK}, then the study's masks. */
    public List<String> masks() {
        return new ArrayList<>(tasks.keySet());
    }
}
