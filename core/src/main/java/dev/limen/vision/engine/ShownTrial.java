package dev.limen.vision.engine;

import dev.limen.vision.Hypotheses;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Monitor;

/** A trial's image as a monitor showed it, with its rounding and clipping. */
public final class ShownTrial {
    /** The template, as {@link Hypotheses} numbers it. */
    public final int template;

    public final double contrast;

    /** Only the codes are the trial's own, so many trials can be held at once. */
    private final byte[] codes;

    private final float[] signal;
    private final float[] byCode = new float[256];

    /** The task has the trial's own contrast. */
    public ShownTrial(LearningTask task, int template, byte[] codes, Monitor monitor) {
        this(task, template, task.templates().levels(template, task.contrast()), codes, monitor);
    }

    /** The same from the template's levels. */
    public ShownTrial(LearningTask task, int template, float[] signal, byte[] codes, Monitor monitor) {
        this.template = template;
        contrast = task.contrast();
        this.codes = codes;
        this.signal = signal;
        for (int code = 0; code < byCode.length; code++) {
            byCode[code] = (float) monitor.level(code);
        }
    }

    /** The image less its template, row by row. */
    public float[] noise() {
        float[] noise = new float[codes.length];
        noise(0, noise.length, noise);
        return noise;
    }

    void noise(int from, int to, float[] into) {
        for (int pixel = from; pixel < to; pixel++) {
            into[pixel] = noise(pixel);
        }
    }

    /** At a range of some pixels, into the start of an array. */
    void noise(int[] pixels, int from, int to, float[] into) {
        for (int n = from; n < to; n++) {
            into[n - from] = noise(pixels[n]);
        }
    }

    private float noise(int pixel) {
        return byCode[codes[pixel] & 0xff] - signal[pixel];
    }
}
