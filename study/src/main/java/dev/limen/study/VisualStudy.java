package dev.limen.study;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.internal.Checks;
import dev.limen.vision.Display;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Observer;
import dev.limen.vision.Region;
import dev.limen.vision.TemplateSet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * A visual study file, read and checked. Its maps keep the file's order.
 *
 * @param tasks the task under each mask, {@link #NO_MASK} first, at the first contrast and the first noise above 0
 * @param stimulusSets the same for each set of stimuli, {@link #MAIN_STIMULI} first
 * @param regions where each feature lies, if the study says so for all of them
 * @param observers all but the template learners; the ideal observer if there is no other
 * @param blocks how many to simulate for each observer, contrast and mask
 */
public record VisualStudy(
        long seed,
        Map<String, LearningTask> tasks,
        Map<String, Map<String, LearningTask>> stimulusSets,
        List<Double> contrasts,
        List<Double> noiseSds,
        Map<String, Region> regions,
        Map<String, Observer> observers,
        long blocks,
        Optional<Display> display,
        Map<String, Object> resolved,
        Optional<LearnerPlan> learners)
        implements Study {

    public static final String NO_MASK = "none";

    /** Names the stimuli of {@code [stimuli]} among any other sets. */
    public static final String MAIN_STIMULI = "main";

    /** A study with one set of stimuli, in its tasks' one level of noise. */
    public VisualStudy(
            long seed,
            Map<String, LearningTask> tasks,
            List<Double> contrasts,
            Map<String, Region> regions,
            Map<String, Observer> observers,
            long blocks,
            Optional<Display> display,
            Map<String, Object> resolved) {
        this(
                seed,
                tasks,
                Map.of(MAIN_STIMULI, tasks),
                contrasts,
                List.of(tasks.values().iterator().next().noiseSd()),
                regions,
                observers,
                blocks,
                display,
                resolved,
                Optional.empty());
    }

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
        if (learners.filter(plan -> plan.names().contains(name)).isPresent()) {
            throw new InvalidInputException(
                    name
                            + " is a template learner, which only simulate, sweep, analyze and fit can run; name another observer");
        }
        Checks.indexOf("observer", name, List.copyOf(observers.keySet()));
        Observer observer = Objects.requireNonNull(observers.get(name));
        return observer instanceof PluginObserver plugin ? plugin.load() : observer;
    }

    /**
     * This study with the {@link #tasks} of one of its sets of stimuli.
     *
     * @throws dev.limen.InvalidInputException if there is no set of this name
     */
    public VisualStudy withStimuli(String name) {
        Checks.indexOf("set of stimuli", name, stimuli());
        return with(Objects.requireNonNull(stimulusSets.get(name)), stimulusSets);
    }

    /**
     * This study with noise pixels of another size, as {@link TemplateSet#withPixelSize} makes them.
     *
     * @throws dev.limen.InvalidInputException if they are too coarse for the stimuli, or the noise is not white
     */
    public VisualStudy withPixelSize(int side) {
        Map<String, Map<String, LearningTask>> sets = new LinkedHashMap<>();
        stimulusSets.forEach((name, own) -> sets.put(name, resized(own, side)));
        return side == templates().pixelSize() ? this : with(resized(tasks, side), Collections.unmodifiableMap(sets));
    }

    private static Map<String, LearningTask> resized(Map<String, LearningTask> byMask, int side) {
        Map<String, LearningTask> changed = new LinkedHashMap<>();
        byMask.forEach((mask, task) ->
                changed.put(mask, task.withTemplates(task.templates().withPixelSize(side))));
        return Collections.unmodifiableMap(changed);
    }

    private VisualStudy with(Map<String, LearningTask> own, Map<String, Map<String, LearningTask>> sets) {
        return new VisualStudy(
                seed, own, sets, contrasts, noiseSds, regions, observers, blocks, display, resolved, learners);
    }

    VisualStudy with(Optional<LearnerPlan> plan, Map<String, Object> settings) {
        return new VisualStudy(
                seed, tasks, stimulusSets, contrasts, noiseSds, regions, observers, blocks, display, settings, plan);
    }

    /** {@link #MAIN_STIMULI}, then the names of any other sets. */
    public List<String> stimuli() {
        return List.copyOf(stimulusSets.keySet());
    }

    public TemplateSet templates() {
        return task().templates();
    }

    /** {@link #NO_MASK}, then the study's masks. */
    public List<String> masks() {
        return new ArrayList<>(tasks.keySet());
    }
}
