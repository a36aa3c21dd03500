package dev.limen.vision;

import dev.limen.InvalidInputException;
import dev.limen.internal.Checks;
import java.util.Locale;

/**
 * The optimal perceptual learning task. A block draws one feature set and keeps it. Each trial shows one of its
 * identities in white Gaussian noise, and the observer is then told the identity, never the feature. With one feature
 * set this is plain identification.
 *
 * @param contrast multiplies the templates' signal
 * @param noiseSd the SD of the noise in each pixel, in grey levels
 * @param featureKnown whether the observer is told the feature set, as in the paper's experiment with masks
 */
public record LearningTask(
        TemplateSet templates, double contrast, double noiseSd, int trialsPerBlock, boolean featureKnown)
        implements VisualTask {
    public static final int MAX_TRIALS_PER_BLOCK = 10_000;

    /** Results hold a weight and a choice for each pair of features on each trial. */
    private static final int MAX_CELLS = 1_000_000;

    /**
     * Checks the values.
     *
     * @throws InvalidInputException if the contrast is negative, the noise SD is not above 0, the trials per block are
     *     outside 1 to 10,000, or those trials times the square of the number of features exceed 1,000,000
     */
    public LearningTask {
        Checks.atLeastZero("contrast", contrast);
        Checks.aboveZero("the noise SD", noiseSd);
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
        return new LearningTask(templates, value, noiseSd, trialsPerBlock, featureKnown);
    }

    /**
     * A copy with another noise SD, in grey levels.
     *
     * @throws InvalidInputException unless it is finite and above 0
     */
    public LearningTask withNoiseSd(double value) {
        return new LearningTask(templates, contrast, value, trialsPerBlock, featureKnown);
    }

    /**
     * A copy with another length of block.
     *
     * @throws InvalidInputException if it is outside 1 to 10,000, or too long for so many features
     */
    public LearningTask withTrialsPerBlock(int value) {
        return new LearningTask(templates, contrast, noiseSd, value, featureKnown);
    }

    public LearningTask withFeatureKnown(boolean value) {
        return new LearningTask(templates, contrast, noiseSd, trialsPerBlock, value);
    }

    /**
     * A copy with other templates.
     *
     * @throws InvalidInputException if they have too many features for this length of block
     */
    public LearningTask withTemplates(TemplateSet value) {
        return new LearningTask(value, contrast, noiseSd, trialsPerBlock, featureKnown);
    }

    @Override
    public Hypotheses hypotheses() {
        return templates.hypotheses();
    }

    @Override
    public NoiseField noise() {
        return NoiseField.white(noiseSd);
    }

    @Override
    public boolean contextKnown() {
        return featureKnown;
    }

    /** Whether feedback can help: there are later trials, and a feature to find out. */
    public boolean allowsLearning() {
        return trialsPerBlock > 1 && templates.features().size() > 1 && !featureKnown;
    }

    /** The proportion correct of a guess. */
    public double chance() {
        return 1.0 / templates.identities().size();
    }

    /** The templates' mean sum of squared signal at this contrast, over the noise variance. */
    public double energyOverNoise() {
        return templates.meanEnergy() * (contrast / noiseSd) * (contrast / noiseSd);
    }

    /** The position of a trial that is counted from 1. */
    int trialIndex(int trial) {
        return (int) Checks.count("trial", trial, 1, trialsPerBlock) - 1;
    }
}
