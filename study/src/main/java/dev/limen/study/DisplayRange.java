package dev.limen.study;

import dev.limen.study.files.Table;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Monitor;
import dev.limen.vision.stimuli.Clipping;
import dev.limen.vision.stimuli.Screen;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Fits a study's contrast and noise to a display's range, or refuses them.
 *
 * @param noise the setting that a refusal names
 * @param fixedPixels whether the study gives the size of its noise pixels
 */
record DisplayRange(Setting noise, boolean fixedPixels) {
    private static final int LARGEST_PIXEL = 64;

    /** Over all the study's sets of stimuli. */
    static Clipping clipping(VisualStudy study) {
        return new Clipping(
                study.stimuli().stream()
                        .map(set -> study.withStimuli(set).templates())
                        .toList(),
                study.templates().background());
    }

    /**
     * The study as it would be shown. Noise pixels are made larger only where the noise is too strong with no signal at
     * all, since that blurs the stimuli. They are then made large enough for the signal too.
     */
    VisualStudy fit(VisualStudy study, double contrast, double noiseSd) {
        Clipping sharp = clipping(study);
        int side = 1;
        if (!fixedPixels && study.task().spectrum().isWhite() && sharp.share(0, noiseSd) > Clipping.LIMIT) {
            side = IntStream.rangeClosed(2, LARGEST_PIXEL)
                    .filter(tried -> sharp.share(contrast, noiseSd / tried) <= Clipping.LIMIT)
                    .findFirst()
                    .orElse(1);
        }
        int chosen = side;
        return side == 1 ? study : noise.blame(() -> study.withPixelSize(chosen));
    }

    /** Dither is white, so it must not be stronger than filtered noise is at any frequency. */
    void checkSpectrum(LearningTask task, Monitor monitor) {
        double dither = new Screen(monitor).ditherSd(task);
        double weakest = Math.sqrt(task.pixelNoise().leastPower());
        if (!task.spectrum().isWhite() && task.noiseSd() > 0 && weakest < dither) {
            throw noise.error("at " + Table.format(task.noiseSd(), 4)
                    + ", the display's own steps would be stronger than"
                    + " this noise at some frequencies; use at least "
                    + rounded(task.noiseSd() * dither / weakest, RoundingMode.UP) + ", or a higher noise.floor");
        }
    }

    void check(Clipping clipping, double contrast, double noiseSd) {
        double share = clipping.share(contrast, noiseSd);
        if (share <= Clipping.LIMIT) {
            return;
        }
        List<String> remedies = new ArrayList<>();
        clipping.largestContrast(contrast, noiseSd)
                .ifPresent(fits -> remedies.add("a contrast of at most " + rounded(fits, RoundingMode.DOWN)));
        clipping.largestNoise(contrast, noiseSd)
                .ifPresent(fits -> remedies.add("a noise_sd of at most " + rounded(fits, RoundingMode.DOWN)));
        if (!remedies.isEmpty() && clipping.share(contrast, noiseSd / 2) <= Clipping.LIMIT) {
            remedies.add("a larger noise.pixel_size");
        }
        throw noise.error("at contrast " + Table.format(contrast, 4) + ", " + Table.format(100 * share, 2)
                + "% of a trial's pixels would fall outside the display's range, and the limit is 0.1%; use "
                + (remedies.isEmpty() ? both(clipping, contrast, noiseSd) : String.join(", or ", remedies)));
    }

    /**
     * For when both must be lowered: suggests half the largest noise that fits a blank image, and the largest contrast
     * that then fits.
     */
    private static String both(Clipping clipping, double contrast, double noiseSd) {
        double lower = clipping.largestNoise(0, noiseSd).orElse(0) / 2;
        return lower < 1
                ? "images on a background nearer to mid-grey"
                : "a noise_sd of " + rounded(lower, RoundingMode.DOWN) + " with a contrast of at most "
                        + rounded(clipping.largestContrast(contrast, lower).orElse(0), RoundingMode.DOWN);
    }

    private static String rounded(double value, RoundingMode mode) {
        return new BigDecimal(value)
                .round(new MathContext(3, mode))
                .stripTrailingZeros()
                .toPlainString();
    }
}
