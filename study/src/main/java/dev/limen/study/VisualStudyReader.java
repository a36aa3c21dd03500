package dev.limen.study;

import dev.limen.Workers;
import dev.limen.internal.Checks;
import dev.limen.study.files.Inputs;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Observer;
import dev.limen.vision.Region;
import dev.limen.vision.Simulation;
import dev.limen.vision.TemplateSet;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Turns a visual study's settings into a {@link VisualStudy}. */
final class VisualStudyReader {
    private static final int MOST_LEVELS = 64;

    private final Setting root;
    private final Path folder;
    private final Inputs inputs;
    private final SharedStimuli shared;
    private final Workers workers;
    private final Setting design;
    private final Paradigm paradigm;
    private final DisplayReader display;
    private final NoiseReader noise;
    private final Map<String, Region> masks = new LinkedHashMap<>();

    VisualStudyReader(Setting root, Path folder, Inputs inputs, SharedStimuli shared, Workers workers) {
        this.root = root.allowing(
                "paradigm",
                "seed",
                "stimuli",
                "stimulus_sets",
                "noise",
                "masks",
                "design",
                "display",
                "observers",
                "experiment",
                "columns");
        this.folder = folder;
        this.inputs = inputs;
        this.shared = shared;
        this.workers = workers;
        root.find("experiment").ifPresent(VisualProtocolReader::checkKeys);
        root.get("seed", 1L);
        design = root.table("design")
                .allowing(
                        "trials_per_block",
                        "blocks",
                        "feature_known",
                        "intervals",
                        "p_present",
                        "sessions",
                        "trials_per_session",
                        "learners",
                        "transfer_sessions",
                        "track");
        paradigm = Paradigm.read(root, design);
        display = new DisplayReader(root);
        noise = new NoiseReader(root, display);
    }

    VisualStudy read() {
        long seed = root.require("seed", "").whole(Long.MIN_VALUE, Long.MAX_VALUE);
        boolean featureKnown = design.get("feature_known", false).flag();
        Setting trials = design.get("trials_per_block", paradigm.hasFeatures() && !featureKnown ? 4L : 1L);
        int trialsPerBlock = trials.count(1, LearningTask.MAX_TRIALS_PER_BLOCK);
        if (!paradigm.hasFeatures() && trialsPerBlock > 1) {
            throw trials.error((paradigm.intervals() == 0 ? "an " : "a ") + paradigm.name()
                    + " study has one trial a block; remove this key, or use \"opl\"");
        }
        Setting stimuli = root.table("stimuli");
        StimulusReader reader = new StimulusReader(stimuli, paradigm, display, folder);
        List<Double> contrasts = stimuli.get("contrast", 1.0).distinct(Setting::atLeastZero);
        List<Double> noiseSds = noiseLevels(stimuli.require("noise_sd", "20"));
        double noiseSd = noiseSds.stream().filter(sd -> sd > 0).findFirst().orElse(0.0);
        SharedStimuli.Images images = reader.read(inputs, shared, workers);
        TemplateSet templates = images.templates();
        LearningTask task = noise.shape(trials.blame(
                () -> new LearningTask(templates, contrasts.get(0), noiseSd, trialsPerBlock, featureKnown)));
        Setting size = design.get("blocks", 1_000_000L);
        long blocks = size.whole(Long.MIN_VALUE, Long.MAX_VALUE);
        size.check(() -> Simulation.checkBlocks(task, blocks));

        Map<String, LearningTask> tasks = byMask(task, images);
        Map<String, Map<String, LearningTask>> sets = new LinkedHashMap<>(Map.of(VisualStudy.MAIN_STIMULI, tasks));
        root.find("stimulus_sets").map(Setting::entries).orElse(Map.of()).forEach((name, set) -> {
            if (name.isBlank() || sets.containsKey(name)) {
                throw set.error("\"main\" is the name of [stimuli]; give this set another");
            }
            sets.put(name, byMask(task, otherStimuli(stimuli, set, templates)));
        });
        Map<String, Region> regions = new LinkedHashMap<>(masks);
        regions.putAll(reader.regions());
        regions.keySet().retainAll(templates.features());
        if (regions.size() < templates.features().size()) {
            regions.clear();
        }
        Map<String, Observer> observers = ObserverReader.read(
                root, templates, regions, entry -> new PluginObserver(entry, task, folder, inputs, shared));
        VisualStudy study = new VisualStudy(
                seed,
                tasks,
                Collections.unmodifiableMap(sets),
                contrasts,
                noiseSds,
                Collections.unmodifiableMap(regions),
                Collections.unmodifiableMap(observers),
                blocks,
                display.display(task),
                Map.of(),
                Optional.empty());
        VisualStudy sized = noise.pixelSize()
                .map(side -> side.blame(() -> study.withPixelSize(side.count(1, 64))))
                .orElse(study);
        return sized.with(LearnerReader.read(root, sized, workers), Collections.unmodifiableMap(root.resolved()));
    }

    static List<Double> noiseLevels(Setting list) {
        list.check(
                () -> Checks.count("the number of noise levels", list.elements().size(), 0, MOST_LEVELS));
        return list.distinct(Setting::atLeastZero);
    }

    /** A set's keys replace those of {@code [stimuli]}. Its answers and its size must be the same. */
    private SharedStimuli.Images otherStimuli(Setting stimuli, Setting set, TemplateSet main) {
        set.allowing(StimulusReader.IMAGE_KEYS);
        boolean ownImages = set.has("templates") || set.has("patterns");
        Setting merged = stimuli.overlaid(set, ownImages ? StimulusReader.SOURCE_KEYS : List.of());
        SharedStimuli.Images images =
                new StimulusReader(merged, paradigm, display, folder).read(inputs, shared, workers);
        TemplateSet own = images.templates();
        if (!own.features().equals(main.features()) || !own.identities().equals(main.identities())) {
            throw set.error("this set has the identities " + own.identities() + " and the features " + own.features()
                    + "; name them as in [stimuli], and in the same order: " + main.identities() + " and "
                    + main.features());
        }
        if (own.width() != main.width() || own.height() != main.height()) {
            throw set.error("these images differ in size from those of [stimuli]; give all of them one size");
        }
        return images;
    }

    private Map<String, LearningTask> byMask(LearningTask task, SharedStimuli.Images images) {
        Map<String, LearningTask> tasks =
                new LinkedHashMap<>(Map.of(VisualStudy.NO_MASK, task.withTemplates(images.templates())));
        root.table("masks").entries().forEach((name, mask) -> {
            if (name.isBlank() || name.equalsIgnoreCase(VisualStudy.NO_MASK)) {
                throw mask.error("a mask needs a name other than \"none\", which means no mask");
            }
            Region region = StimulusReader.region(mask);
            tasks.put(name, task.withTemplates(mask.blame(() -> images.under(region))));
            masks.put(name, region);
        });
        return Collections.unmodifiableMap(tasks);
    }
}
