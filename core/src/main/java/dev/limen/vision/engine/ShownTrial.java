package dev.limen.vision.engine;

import dev.limen.vision.Hypotheses;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Monitor;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.stimuli.Stimuli;

/** The image of {@link Stimuli#trial} as a monitor showed it, with its rounding and clipping. */
public final class ShownTrial {
    /** The template, as {@link Hypotheses} numbers it. */
    public final int template;

    public final double contrast;

    /** The image less its template, row by row. */
    public final float[] noise;

    /** From {@link ImageEvidence#of}. */
    final double[] evidence;

    private final byte[] codes;

    /** The task has the trial's own contrast, and the templates of {@code judge}. */
    public ShownTrial(
            LearningTask task, String feature, String identity, long seed, Monitor monitor, ImageEvidence judge) {
        TemplateSet templates = task.templates();
        template = templates.hypothesis(feature, identity);
        contrast = task.contrast();
        float[] signal = templates.levels(feature, identity, task.contrast());
        float[] levels = signal.clone();
        task.noise().addTo(levels, templates.width(), seed);
        codes = show(levels, monitor);
        evidence = judge.of(levels, task.contrast());
        noise = less(levels, signal);
    }

    /** Gives each level's code, and leaves in its place the level that the code shows. */
    private static byte[] show(float[] levels, Monitor monitor) {
        byte[] codes = new byte[levels.length];
        for (int n = 0; n < levels.length; n++) {
            int code = monitor.code(levels[n]);
            codes[n] = (byte) code;
            levels[n] = (float) monitor.level(code);
        }
        return codes;
    }

    private static float[] less(float[] levels, float[] signal) {
        for (int n = 0; n < levels.length; n++) {
            levels[n] -= signal[n];
        }
        return levels;
    }

    /** The monitor's code for each pixel, row by row. */
    public byte[] codes() {
        return codes.clone();
    }
}
