package dev.limen.study.papers;

import dev.limen.Workers;
import dev.limen.study.VisualStudy;
import dev.limen.study.trials.Condition;
import dev.limen.study.trials.Trials;
import dev.limen.vision.BayesianObserver;
import dev.limen.vision.Block;
import dev.limen.vision.Display;
import dev.limen.vision.Fovea;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Observer;
import dev.limen.vision.Region;
import dev.limen.vision.Simulation;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.analysis.Lapses;
import dev.limen.vision.stimuli.PaperFaces;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The experiments of Peterson, Abbey and Eckstein (2009), with simulated participants in place of its people. */
final class FacePaper {
    /** Puts the ideal observer's scores in the range of people's. */
    static final double IDEAL_CONTRAST = 0.03;

    /**
     * Ten times the ideal observer's contrast. An observer that needs this for the same scores has an efficiency of 1%.
     */
    private static final double CONTRAST = 0.3;

    private static final double NOISE_SD = 20;
    private static final double PIXEL_DEGREES = 0.0192;
    private static final double FOVEA_NOISE_SD = 230;
    private static final List<String> FIXATIONS = List.of("upper", "lower");
    private static final int LEARNING_BLOCKS = 2500;
    private static final int TRIALS_PER_MASK = 1280;

    /** A simulated participant, and the limits that it is known to have. */
    record Standin(String subject, BayesianObserver observer) {}

    /** All three do worse with the nose and chin than the ideal observer would, as the paper's people did. */
    static final List<Standin> STANDINS = List.of(
            standin(
                    "biased",
                    byFeature(0.08, 0.5, 0.1, 0.32),
                    byFeature(200, 200, 200, 200),
                    BayesianObserver.Updating.ALWAYS),
            standin(
                    "noisy",
                    byFeature(0.25, 0.25, 0.25, 0.25),
                    byFeature(270, 190, 230, 160),
                    BayesianObserver.Updating.ALWAYS),
            standin(
                    "forgetful",
                    byFeature(0.18, 0.34, 0.18, 0.3),
                    byFeature(240, 210, 230, 190),
                    BayesianObserver.Updating.AFTER_CORRECT));

    private final long seed;
    private final long blocks;
    private final Workers workers;
    private final LearningTask task;
    private final Map<String, Region> regions = new LinkedHashMap<>();
    private int streams;

    FacePaper(long seed, long trialsPerPoint, Workers workers) {
        this.seed = seed;
        this.workers = workers;
        blocks = trialsPerPoint * PaperFaces.FEATURES.size();
        task = LearningTask.of(PaperFaces.templates()).withContrast(CONTRAST).withNoiseSd(NOISE_SD);
        PaperFaces.FEATURES.forEach(feature -> regions.put(feature, PaperFaces.region(feature)));
    }

    private static Standin standin(
            String name, Map<String, Double> priors, Map<String, Double> noise, BayesianObserver.Updating updating) {
        return new Standin(Condition.SIMULATED + "-" + name, new BayesianObserver(priors, noise, updating, Map.of()));
    }

    private static Map<String, Double> byFeature(double nose, double eyes, double chin, double mouth) {
        return Map.of("nose", nose, "eyes", eyes, "chin", chin, "mouth", mouth);
    }

    /** The learning experiment. */
    VisualStudy learning() {
        return study(Map.of(VisualStudy.NO_MASK, task));
    }

    /** The experiment with masks, in which the feature set is known. */
    VisualStudy masked() {
        LearningTask known = task.withFeatureKnown(true).withTrialsPerBlock(1);
        Map<String, LearningTask> tasks = new LinkedHashMap<>(Map.of(VisualStudy.NO_MASK, known));
        regions.forEach((name, region) ->
                tasks.put(name, known.withTemplates(task.templates().withMask(region))));
        return study(tasks);
    }

    private VisualStudy study(Map<String, LearningTask> tasks) {
        Optional<Display> display = Optional.of(new Display(PIXEL_DEGREES, 2, 0, 50));
        return new VisualStudy(
                seed, tasks, List.of(CONTRAST), regions, Map.of("ideal", Observer.ideal()), blocks, display, Map.of());
    }

    Trials learningTrials() {
        Map<Condition, List<Block>> played = new LinkedHashMap<>();
        STANDINS.forEach(standin -> play(standin, VisualStudy.NO_MASK, List.of(), task, LEARNING_BLOCKS, played));
        return new Trials(List.of(), played, Lapses.NONE, List.of());
    }

    /**
     * These participants are told the feature and look only at its region, so masking that region leaves them at
     * chance.
     */
    Trials maskedTrials(VisualStudy study) {
        Map<Condition, List<Block>> played = new LinkedHashMap<>();
        for (Standin standin : STANDINS) {
            Standin focused = new Standin(standin.subject(), standin.observer().withOneRegionPerTrial(regions));
            study.tasks().forEach((mask, masked) -> play(focused, mask, List.of(), masked, TRIALS_PER_MASK, played));
        }
        return new Trials(List.of(), played, Lapses.NONE, List.of());
    }

    /** The control with less noise and a brief display. The participant sees through a fovea, which it cannot move. */
    Trials fixationTrials() {
        Standin first = STANDINS.get(0);
        BayesianObserver learner = first.observer().withInternalNoiseSd(Map.of());
        Map<Condition, List<Block>> played = new LinkedHashMap<>();
        for (String fixation : FIXATIONS) {
            Standin hurried = new Standin(first.subject(), learner.withSight(fovea(1).at(point(fixation))));
            play(hurried, VisualStudy.NO_MASK, List.of(fixation), task.withNoiseSd(15), LEARNING_BLOCKS / 2, played);
        }
        return new Trials(List.of("fixation"), played, Lapses.NONE, List.of());
    }

    private static Fovea.Gaze point(String fixation) {
        return new Fovea.Gaze(200, fixation.equals("upper") ? 205 : 335);
    }

    private static Fovea fovea(double factor) {
        return new Fovea(PIXEL_DEGREES, Optional.empty(), Fovea.Falloff.FOR_FACES.times(factor), FOVEA_NOISE_SD);
    }

    /** Learners whose only limit is a fovea: with a free gaze, held where that gaze starts, and held as in the control. */
    Map<String, Observer> gazes(double factor) {
        Fovea free = fovea(factor);
        Fovea.Gaze start = Objects.requireNonNull(free.fixations(task, workers).get(TemplateSet.ALL));
        Map<String, Observer> observers = new LinkedHashMap<>();
        observers.put(ReproducedFaces.FREE_GAZE, Observer.ideal().withSight(free));
        observers.put(ReproducedFaces.HELD_GAZE, Observer.ideal().withSight(free.at(start)));
        FIXATIONS.forEach(name -> observers.put("held " + name, Observer.ideal().withSight(free.at(point(name)))));
        return observers;
    }

    private void play(
            Standin standin,
            String mask,
            List<String> levels,
            LearningTask shown,
            int count,
            Map<Condition, List<Block>> into) {
        into.put(
                new Condition(standin.subject(), mask, levels, shown.contrast(), shown.noiseSd()),
                new Simulation(shown, standin.observer(), seed, workers).participant(streams++, count));
    }
}
