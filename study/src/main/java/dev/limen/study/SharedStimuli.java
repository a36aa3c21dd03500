package dev.limen.study;

import dev.limen.Workers;
import dev.limen.hearing.AuditorySimulation;
import dev.limen.internal.LruCache;
import dev.limen.vision.Observer;
import dev.limen.vision.Region;
import dev.limen.vision.TemplateSet;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/**
 * What variants of one study have in common and is costly to make: templates with their Gram matrices, the features
 * of sounds, and observers from jars.
 * Only the latest are kept, so variants with the same stimuli should come one after another.
 */
final class SharedStimuli {
    /** Two sets are kept: one for the variants that are finishing, and one for those that are starting. */
    private static final int SETS = 2;

    private static final int MASKS = 64;
    private static final int JARS = 16;
    private static final int OBSERVERS = 1024;

    /** A set of templates, and the same under masks. */
    record Images(TemplateSet templates, LruCache<TemplateSet> masked) {
        TemplateSet under(Region mask) {
            return masked.get(mask, () -> templates.withMask(mask));
        }
    }

    private final LruCache<Images> images = new LruCache<>(SETS);
    private final LruCache<AuditorySimulation> sounds = new LruCache<>(SETS);

    private final LruCache<ClassLoader> jars = new LruCache<>(JARS);
    private final LruCache<Observer> observers = new LruCache<>(OBSERVERS);

    ClassLoader jar(Path file, Supplier<ClassLoader> load) {
        return jars.get(file, load);
    }

    Observer observer(Setting entry, Supplier<Observer> load) {
        return observers.get(entry.resolved(), load);
    }

    /** {@code stimuli} is the study's table of that name, with its defaults entered. {@code others} is all else that the images depend on. */
    Images images(Setting stimuli, Object others, Supplier<TemplateSet> read) {
        Map<String, Object> settings = stimuli.resolved();
        settings.keySet().removeAll(Set.of("contrast", "noise_sd"));
        // As text, because the order of composed regions matters.
        return images.get(
                List.of(others, settings, settings.toString()), () -> new Images(read.get(), new LruCache<>(MASKS)));
    }

    AuditorySimulation simulation(AuditoryStudy study, Workers workers) {
        Object heard = Set.copyOf(study.discriminations());
        return sounds.get(List.of(study.frontEnd(), heard), () -> AuditorySimulation.of(study.frontEnd(), 0, workers))
                .withSeed(study.seed())
                .on(workers);
    }
}
