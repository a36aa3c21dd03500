package dev.limen.vision.stimuli;

import dev.limen.internal.Seeds;
import dev.limen.vision.GreyImage;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Monitor;
import dev.limen.vision.engine.PixelNoise;

/**
 * Puts trials on a monitor so that they have the signal and the noise that the models assume. Strong noise hides the
 * monitor's steps. Under weak noise the image is dithered, and the dither's variance is taken out of the noise.
 */
public record Screen(Monitor monitor) {
    /** Without dither, rounding to the monitor's codes may add this share to the noise's power. */
    private static final double MOST_ROUNDING = 0.02;

    /** The SD of the dither, which is the weakest noise that can be shown. */
    public double ditherSd(LearningTask task) {
        return Math.sqrt(3) * monitor.roundingSd(task.templates().background());
    }

    /** The task's noise SD, or the dither's if that is larger. */
    public double shownSd(LearningTask task) {
        return isDithered(task) ? Math.max(task.noiseSd(), ditherSd(task)) : task.noiseSd();
    }

    public boolean isDithered(LearningTask task) {
        double least = monitor.roundingSd(task.templates().background()) / Math.sqrt(MOST_ROUNDING);
        return Math.sqrt(task.pixelNoise().leastPower()) / task.templates().pixelSize() < least;
    }

    /** The monitor's code for each pixel of a trial, row by row. A seed always gives the same codes. */
    public byte[] codes(LearningTask task, int hypothesis, long seed) {
        return codes(task, task.templates().levels(hypothesis, task.contrast()), seed);
    }

    /** The same from the template's levels, which are changed. */
    public byte[] codes(LearningTask task, float[] levels, long seed) {
        if (!isDithered(task)) {
            return monitor.codes(Stimuli.addNoise(task, levels, task.pixelNoise(), seed));
        }
        PixelNoise rest = task.pixelNoise().plusWhite(-ditherSd(task) * ditherSd(task));
        return monitor.dithered(Stimuli.addNoise(task, levels, rest, seed), Seeds.stream(seed, "dither"));
    }

    /** The codes as an image, as a file must hold them to look right on the monitor. */
    public GreyImage picture(LearningTask task, int hypothesis, long seed) {
        byte[] codes = codes(task, hypothesis, seed);
        int width = task.templates().width();
        return GreyImage.of(width, codes.length / width, (x, y) -> codes[y * width + x] & 0xff);
    }
}
