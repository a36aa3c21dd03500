package dev.limen.vision;

import dev.limen.Checks;
import dev.limen.Seeds;
import dev.limen.kernels.LaneRandom;
import dev.limen.kernels.Lanes;
import java.util.List;

/** Pictures of a task: what a trial looks like, and where its information lies. */
public final class Stimuli {
    private Stimuli() {}

    /** A template at the task's contrast plus its noise, neither rounded nor clipped to a display's range. */
    public static GreyImage trial(LearningTask task, String feature, String identity, long seed) {
        float[] levels = task.templates().levels(feature, identity, task.contrast());
        addNoise(levels, task.noiseSd(), seed);
        return GreyImage.owning(task.templates().width(), levels);
    }

    static void addNoise(float[] levels, double sd, long seed) {
        Lanes.requireVectorApi();
        LaneRandom random = new LaneRandom(Seeds.stream(seed, "pixels"));
        float[][] deviates = Lanes.rows(2);
        for (int from = 0; from < levels.length; from += 2 * Lanes.COUNT) {
            random.normals(1, deviates[0], deviates[1]);
            addNoise(levels, from, sd, deviates[0]);
            addNoise(levels, from + Lanes.COUNT, sd, deviates[1]);
        }
    }

    private static void addNoise(float[] levels, int from, double sd, float[] deviates) {
        int count = Math.min(deviates.length, levels.length - from);
        for (int n = 0; n < count; n++) {
            levels[from + n] = (float) (levels[from + n] + sd * deviates[n]);
        }
    }

    /**
     * The variance of each pixel's signal across the identities of a feature, at contrast 1. Its sum over any area is
     * proportional to the mean squared distance between those identities there.
     */
    public static GreyImage information(TemplateSet templates, String feature) {
        int identities = templates.identities().size();
        int first = Checks.indexOf("feature", feature, templates.features()) * identities;
        List<Signal> set = templates.signals().subList(first, first + identities);
        Signal[] signals = set.toArray(Signal[]::new);
        int width = templates.width();
        return GreyImage.of(
                width, templates.height(), (x, y) -> templates.isMasked(x, y) ? 0 : variance(signals, y * width + x));
    }

    /** The mean squared distance between two identities of a feature, at contrast 1. */
    public static double meanSquaredDistance(TemplateSet templates, String feature) {
        double sum = 0;
        for (float variance : information(templates, feature).levels()) {
            sum += variance;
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
