package dev.limen.vision.stimuli;

import dev.limen.vision.GreyImage;
import dev.limen.vision.Hypotheses;
import dev.limen.vision.LearningTask;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.engine.Canvas;
import dev.limen.vision.engine.PixelNoise;
import dev.limen.vision.engine.Signal;
import java.util.ArrayList;
import java.util.List;

/** Pictures of a task: what a trial looks like, and where its information lies. */
public final class Stimuli {
    private Stimuli() {}

    /** A template at the task's contrast plus its noise, neither rounded nor clipped to a display's range. */
    public static GreyImage trial(LearningTask task, String feature, String identity, long seed) {
        return trial(task, task.templates().hypothesis(feature, identity), task.pixelNoise(), seed);
    }

    /** The same for any hypothesis, in a given noise. */
    public static GreyImage trial(LearningTask task, int hypothesis, PixelNoise noise, long seed) {
        float[] levels = task.templates().levels(hypothesis, task.contrast());
        return image(addNoise(task, levels, noise, seed), task.templates().width());
    }

    /** Changes a template's levels, and gives them back. */
    static float[] addNoise(LearningTask task, float[] levels, PixelNoise noise, long seed) {
        Canvas canvas = task.templates().canvas();
        noise.addTo(levels, canvas.width(), seed);
        canvas.average(levels);
        if (!noise.isWhite()) {
            // Filtered noise on a mask would tell of the noise beside it.
            canvas.cover(levels);
        }
        return levels;
    }

    public static GreyImage image(float[] levels, int width) {
        return GreyImage.of(width, levels.length / width, (x, y) -> levels[y * width + x]);
    }

    /** The contrast at which to picture the templates: 1, unless that is past what any image file can hold. */
    public static double fullContrast(TemplateSet templates) {
        double peak = Clipping.peak(templates.signals());
        return peak > 255 ? templates.background() / peak : 1;
    }

    /** The first hypothesis that shows something: in yes or no, the one after the blank. */
    public static int firstSignal(TemplateSet templates) {
        return templates.signals().get(0).isAbsent() ? 1 : 0;
    }

    /** A template's feature, identity and exemplar's number, the first and the last only where there are several. */
    public static List<String> names(TemplateSet templates, int hypothesis) {
        Hypotheses all = templates.hypotheses();
        int feature = all.context(hypothesis);
        int identity = all.response(hypothesis);
        List<String> names = new ArrayList<>(List.of((templates.intervals() > 1 ? "interval " : "")
                + templates.identities().get(identity)));
        if (all.contexts() > 1) {
            names.add(0, templates.features().get(feature));
        }
        if (all.exemplars(identity) > 1) {
            names.add(String.valueOf(hypothesis - all.number(feature, identity) + 1));
        }
        return names;
    }

    /**
     * The variance of each pixel's signal across the templates of a feature, at contrast 1. Its sum over any area is
     * proportional to the mean squared distance between those templates there.
     */
    public static GreyImage information(TemplateSet templates, String feature) {
        int first = templates.hypothesis(feature, templates.identities().get(0));
        List<Signal> set = templates
                .signals()
                .subList(first, first + templates.hypotheses().number(1, 0));
        Signal[] signals = set.toArray(Signal[]::new);
        int width = templates.width();
        return GreyImage.of(
                width, templates.height(), (x, y) -> templates.isMasked(x, y) ? 0 : variance(signals, y * width + x));
    }

    /** The mean squared distance between two templates of a feature, at contrast 1. */
    public static double meanSquaredDistance(TemplateSet templates, String feature) {
        double sum = 0;
        GreyImage variance = information(templates, feature);
        for (int pixel = 0; pixel < variance.pixels(); pixel++) {
            sum += variance.level(pixel);
        }
        int count = templates.hypotheses().number(1, 0);
        return 2 * sum * count / (count - 1);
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
