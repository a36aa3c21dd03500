package dev.limen.vision.engine;

import dev.limen.vision.Hypotheses;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Monitor;

/** A trial's image as a monitor showed it, with its rounding and clipping. */
public final class ShownTrial {
    /** The template, as {@link Hypotheses} numbers it. */
    public final int template;

    public final double contrast;

    /** The image less its template, row by row. */
    public final float[] noise;

    /**
     * @param signal the template's levels at the trial's contrast
     * @param noise an array of the image's size, which is overwritten and kept
     */
    public ShownTrial(int template, double contrast, float[] signal, byte[] codes, Monitor monitor, float[] noise) {
        this.template = template;
        this.contrast = contrast;
        this.noise = noise;
        float[] byCode = new float[256];
        for (int code = 0; code < byCode.length; code++) {
            byCode[code] = (float) monitor.level(code);
        }
        for (int n = 0; n < codes.length; n++) {
            noise[n] = byCode[codes[n] & 0xff] - signal[n];
        }
    }

    /** The task has the trial's own contrast. */
    public ShownTrial(LearningTask task, int template, byte[] codes, Monitor monitor) {
        this(
                template,
                task.contrast(),
                task.templates().levels(template, task.contrast()),
                codes,
                monitor,
                new float[codes.length]);
    }
}
