package dev.limen.vision.engine;

import dev.limen.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Arithmetic on images of one size, saved up and then done in order a strip at a time. Strips are shared among threads,
 * and each stays in the cache through all its steps.
 */
final class ImageSums {
    private static final int STRIP = 16_384;
    /** The steps that are saved up span at most this many pixels, since some hold on to a trial. */
    private static final int MOST_WAITING = 1 << 25;

    interface StripStep {
        void on(int from, int to);
    }

    private final int pixels;
    private final Workers workers;
    private final List<StripStep> waiting = new ArrayList<>();

    ImageSums(int pixels, Workers workers) {
        this.pixels = pixels;
        this.workers = workers;
    }

    void add(float[] sum, float factor, float[] levels) {
        later((from, to) -> addScaled(sum, factor, levels, from, to));
    }

    void clear(float[] sum) {
        later((from, to) -> Arrays.fill(sum, from, to, 0));
    }

    void later(StripStep step) {
        waiting.add(step);
        if (waiting.size() > MOST_WAITING / Math.max(STRIP, pixels)) {
            finish();
        }
    }

    /** Call it before any image is read. */
    synchronized void finish() {
        if (!waiting.isEmpty()) {
            workers.forEach((pixels + STRIP - 1) / STRIP, strip -> {
                for (StripStep step : waiting) {
                    step.on(strip * STRIP, Math.min(pixels, (strip + 1) * STRIP));
                }
            });
            waiting.clear();
        }
    }

    static void addScaled(float[] sum, float factor, float[] levels, int from, int to) {
        for (int n = from; n < to; n++) {
            sum[n] += factor * levels[n];
        }
    }
}
