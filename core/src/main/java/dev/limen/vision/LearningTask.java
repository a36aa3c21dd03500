package dev.limen.vision;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.internal.Checks;
import dev.limen.vision.engine.Geometry;
import dev.limen.vision.engine.Gram;
import dev.limen.vision.engine.PixelNoise;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The optimal perceptual learning task. A block draws one feature set and keeps it. Each trial shows one of its
 * identities in Gaussian noise, and the observer is then told the identity, never the feature. With one feature
 * set this is plain identification, or detection.
 *
 * @param contrast multiplies the templates' signal
 * @param noiseSd the SD of the noise in each pixel, in grey levels
 * @param featureKnown whether the observer is told the feature set, as in the paper's experiment with masks
 * @param spectrum of the noise
 */
public record LearningTask(
        TemplateSet templates,
        double contrast,
        double noiseSd,
        int trialsPerBlock,
        boolean featureKnown,
        NoiseSpectrum spectrum)
        implements VisualTask {
    public static final int MAX_TRIALS_PER_BLOCK = 10_000;

    /** Results hold a weight and a choice for each pair of features on each trial. */
    private static final int MAX_CELLS = 1_000_000;

    /**
     * Checks the values.
     *
     * @throws InvalidInputException if the contrast or the noise SD is negative, the trials per block are
     *     outside 1 to 10,000, those trials times the square of the number of features exceed 1,000,000, or filtered
     *     noise has large pixels
     */
    public LearningTask {
        Checks.atLeastZero("contrast", contrast);
        Checks.atLeastZero("the noise SD", noiseSd);
        if (templates.pixelSize() > 1 && !spectrum.isWhite()) {
            throw new InvalidInputException("only white noise can have larger pixels; use a pixel size of 1");
        }
        Checks.count("trials per block", trialsPerBlock, 1, MAX_TRIALS_PER_BLOCK);
        long features = templates.features().size();
        if (features * features * trialsPerBlock > MAX_CELLS) {
            throw new InvalidInputException(String.format(
                    Locale.ROOT,
                    "%d features allow at most %,d trials per block, not %,d; use fewer of either",
                    features,
                    MAX_CELLS / (features * features),
                    trialsPerBlock));
        }
    }

    /**
     * A task in white noise.
     *
     * @throws InvalidInputException for the same reasons
     */
    public LearningTask(
            TemplateSet templates, double contrast, double noiseSd, int trialsPerBlock, boolean featureKnown) {
        this(templates, contrast, noiseSd, trialsPerBlock, featureKnown, NoiseSpectrum.WHITE);
    }

    /**
     * Contrast 1, a noise SD of 20, and four trials a block, or one where there is no feature to learn.
     *
     * @throws InvalidInputException if there are more than 500 features
     */
    public static LearningTask of(TemplateSet templates) {
        return new LearningTask(templates, 1, 20, templates.features().size() == 1 ? 1 : 4, false);
    }

    /**
     * A copy at another contrast.
     *
     * @throws InvalidInputException if it is negative or not finite
     */
    public LearningTask withContrast(double value) {
        return new LearningTask(templates, value, noiseSd, trialsPerBlock, featureKnown, spectrum);
    }

    /**
     * A copy with another noise SD, in grey levels.
     *
     * @throws InvalidInputException if it is negative or not finite
     */
    public LearningTask withNoiseSd(double value) {
        return new LearningTask(templates, contrast, value, trialsPerBlock, featureKnown, spectrum);
    }

    /**
     * A copy with another length of block.
     *
     * @throws InvalidInputException if it is outside 1 to 10,000, or too long for so many features
     */
    public LearningTask withTrialsPerBlock(int value) {
        return new LearningTask(templates, contrast, noiseSd, value, featureKnown, spectrum);
    }

    public LearningTask withFeatureKnown(boolean value) {
        return new LearningTask(templates, contrast, noiseSd, trialsPerBlock, value, spectrum);
    }

    /**
     * A copy with another spectrum of noise.
     *
     * @throws InvalidInputException if the spectrum would make the task trivial, or the templates have large pixels
     */
    public LearningTask withSpectrum(NoiseSpectrum value) {
        LearningTask task = new LearningTask(templates, contrast, noiseSd, trialsPerBlock, featureKnown, value);
        task.noise();
        return task;
    }

    /**
     * A copy with other templates.
     *
     * @throws InvalidInputException if they have too many features for this length of block
     */
    public LearningTask withTemplates(TemplateSet value) {
        return new LearningTask(value, contrast, noiseSd, trialsPerBlock, featureKnown, spectrum);
    }

    @Override
    public Hypotheses hypotheses() {
        return templates.hypotheses();
    }

    @Override
    public NoiseField noise() {
        return pixelNoise();
    }

    /**
     * The {@link #noise}, with what Limen's own observers need to know of it.
     *
     * @hidden
     */
    public PixelNoise pixelNoise() {
        return PixelNoise.of(noiseSd, spectrum, templates.canvas());
    }

    /**
     * The geometry of a window, or of the whole image, for an observer with white internal noise. Its unit is the SD of
     * both noises together.
     *
     * @hidden
     */
    public Geometry geometry(@Nullable Region window, double internalSd, Workers workers) {
        Region pixels = window == null ? templates.canvas().whole() : window;
        pixels.checkInside(templates.signals().get(0).image());
        if (spectrum.isWhite() || noiseSd == 0) {
            return templates.cached(
                    pixels, Geometry.class, () -> new Geometry(Gram.of(templates, pixels, workers), hypotheses()));
        }
        double ratio = internalSd / noiseSd;
        PixelNoise noise = withNoiseSd(1).pixelNoise().plusWhite(ratio * ratio);
        return templates.cached(
                List.of(pixels, spectrum, ratio),
                Geometry.class,
                () -> new Geometry(Gram.of(templates, pixels, noise, workers), hypotheses()));
    }

    @Override
    public boolean contextKnown() {
        return featureKnown;
    }

    /** Whether feedback can help: there are later trials, and a feature to find out. */
    public boolean allowsLearning() {
        return trialsPerBlock > 1 && templates.features().size() > 1 && !featureKnown;
    }

    /** The proportion correct of the best guess. */
    public double chance() {
        return hypotheses().largestPrior();
    }

    /** The templates' mean sum of squared signal at this contrast, over the noise variance in a pixel. */
    public double energyOverNoise() {
        return templates.meanEnergy() * (contrast / noiseSd) * (contrast / noiseSd);
    }

    /** The position of a trial that is counted from 1. */
    int trialIndex(int trial) {
        return (int) Checks.count("trial", trial, 1, trialsPerBlock) - 1;
    }
}
