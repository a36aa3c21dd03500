package dev.limen.study;

import dev.limen.Workers;
import dev.limen.study.files.Inputs;
import dev.limen.vision.Display;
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
    private VisualStudyReader() {}

    static VisualStudy read(Setting root, Path folder, Inputs inputs, SharedStimuli shared, Workers workers) {
        root.allowing(
                "paradigm", "seed", "stimuli", "masks", "design", "display", "observers", "experiment", "columns");
        root.find("experiment").ifPresent(VisualProtocolReader::checkKeys);
        boolean learning = root.require("paradigm", "\"opl\"")
                .oneOf("opl", "identification")
                .equals("opl");
        long seed = root.get("seed", 1L).whole(Long.MIN_VALUE, Long.MAX_VALUE);
        Setting design =
                root.get("design", Setting.Entries.empty()).allowing("trials_per_block", "blocks", "feature_known");
        boolean featureKnown = design.get("feature_known", false).flag();
        Setting trials = design.get("trials_per_block", learning && !featureKnown ? 4L : 1L);
        int trialsPerBlock = (int) trials.whole(1, LearningTask.MAX_TRIALS_PER_BLOCK);
        if (!learning && trialsPerBlock > 1) {
            throw trials.error("an identification study has one trial a block; remove this key, or use \"opl\"");
        }
        Setting stimuli = root.get("stimuli", Setting.Entries.empty());
        StimulusReader reader = new StimulusReader(stimuli, learning, folder);
        List<Double> contrasts = stimuli.get("contrast", 1.0).distinct(Setting::atLeastZero);
        double noiseSd = stimuli.require("noise_sd", "20").aboveZero();
        SharedStimuli.Images images = reader.read(inputs, shared, workers);
        TemplateSet templates = images.templates();
        LearningTask task = trials.blame(
                () -> new LearningTask(templates, contrasts.get(0), noiseSd, trialsPerBlock, featureKnown));
        Setting size = design.get("blocks", 1_000_000L);
        long blocks = size.whole(Long.MIN_VALUE, Long.MAX_VALUE);
        size.check(() -> Simulation.checkBlocks(task, blocks));

        Map<String, LearningTask> tasks = new LinkedHashMap<>(Map.of(VisualStudy.NO_MASK, task));
        Map<String, Region> regions = new LinkedHashMap<>();
        root.get("masks", Setting.Entries.empty()).entries().forEach((name, mask) -> {
            if (name.isBlank() || name.equalsIgnoreCase(VisualStudy.NO_MASK)) {
                throw mask.error("a mask needs a name other than \"none\", which means no mask");
            }
            Region region = StimulusReader.region(mask);
            tasks.put(name, task.withTemplates(mask.blame(() -> images.under(region))));
            regions.put(name, region);
        });
        regions.putAll(reader.regions());
        regions.keySet().retainAll(templates.features());
        if (regions.size() < templates.features().size()) {
            regions.clear();
        }
        Map<String, Observer> observers = ObserverReader.read(
                root, templates.features(), regions, entry -> new PluginObserver(entry, task, folder, inputs, shared));
        Optional<Display> display = root.find("display").map(section -> display(section, task));
        return new VisualStudy(
                seed,
                Collections.unmodifiableMap(tasks),
                contrasts,
                Collections.unmodifiableMap(regions),
                Collections.unmodifiableMap(observers),
                blocks,
                display,
                Collections.unmodifiableMap(root.resolved()));
    }

    private static Display display(Setting section, LearningTask task) {
        section.allowing("pixel_deg", "pixel_mm", "distance_cm", "duration_s", "min_luminance", "max_luminance");
        boolean bySize = section.find("pixel_mm").isPresent()
                || section.find("distance_cm").isPresent();
        if (bySize && section.find("pixel_deg").isPresent()) {
            throw section.error("give either pixel_deg, or pixel_mm with distance_cm, but not both");
        }
        double degrees = bySize
                ? Display.pixelDegrees(
                        section.require("pixel_mm", "0.168").aboveZero(),
                        section.require("distance_cm", "50").aboveZero())
                : section.require("pixel_deg", "0.0192").aboveZero();
        double seconds = section.require("duration_s", "2").aboveZero();
        double black = section.get("min_luminance", 0.0).atLeastZero();
        double white = section.require("max_luminance", "50").aboveZero();
        return section.blame(() -> {
            Display display = new Display(degrees, seconds, black, white);
            display.contrastEnergy(task);
            return display;
        });
    }
}
