package dev.limen.vision.stimuli;

import dev.limen.vision.GreyImage;
import dev.limen.vision.LearningTask;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.engine.Signal;
import java.util.List;

/** Pictures of a task: what a trial looks like, and where its information lies. */
public final class Stimuli {
    private Stimuli() {}

    /** A template at the task's contrast plus its noise, neither rounded nor clipped to a display's range. */
    public static GreyImage trial(LearningTask task, String feature, String identity, long seed) {
        float[] levels = task.templates().levels(feature, identity, task.contrast());
        int width = task.templates().width();
        task.noise().addTo(levels, width, seed);
        return GreyImage.of(width, levels.length / width, (x, y) -> levels[y * width + x]);
    }

    /**
     * The variance of each pixel's signal across the identities of a feature, at contrast 1. Its sum over any area is
     * proportional to the mean squared distance between those identities there.
     */
    public static GreyImage information(TemplateSet templates, String feature) {
        int identities = templates.identities().size();
        int first = templates.hypothesis(feature, templates.identities().get(0));
        List<Signal> set = templates.signals().subList(first, first + identities);
        Signal[] signals = set.toArray(Signal[]::new);
        int width = templates.width();
        return GreyImage.of(
                width, templates.height(), (x, y) -> templates.isMasked(x, y) ? 0 : variance(signals, y * width + x));
    }

    /** The mean squared distance between two identities of a feature, at contrast 1. */
    public static double meanSquaredDistance(TemplateSet templates, String feature) {
        double sum = 0;
        GreyImage variance = information(templates, feature);
        for (int pixel = 0; pixel < variance.pixels(); pixel++) {
            sum += variance.level(pixel);
        }
        int identities = templates.identities().size();
        return 2 * sum * identities / (identities - 1);
    }

    private static double variance(Signal[] signals, int pixel) {
        double origin = signals[0].at(pixel);
        double sum = 0;
        double squares = 0;
        for (Signal signal : signals) {
            double difference = signal.at(pixel) - origin;
            sum += difference;
            squares += difference * difference;
        }
        return Math.max(0, squares - sum * sum / signals.length) / signals.length;
    }
}
