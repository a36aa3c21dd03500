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

    /** The grey levels that were shown. */
    final float[] levels;

    /** The task has the trial's own contrast. */
    public ShownTrial(LearningTask task, int template, byte[] codes, Monitor monitor) {
        this(task, template, task.templates().levels(template, task.contrast()), codes, monitor);
    }

    /** The same from the template's levels. */
    public ShownTrial(LearningTask task, int template, float[] signal, byte[] codes, Monitor monitor) {
        this.template = template;
        contrast = task.contrast();
        noise = new float[codes.length];
        levels = new float[codes.length];
        float[] byCode = new float[256];
        for (int code = 0; code < byCode.length; code++) {
            byCode[code] = (float) monitor.level(code);
        }
        for (int n = 0; n < codes.length; n++) {
            levels[n] = byCode[codes[n] & 0xff];
            noise[n] = levels[n] - signal[n];
        }
    }
}
