package dev.limen.vision.analysis;

import dev.limen.Workers;
import dev.limen.psychophysics.PsychometricFit;
import dev.limen.psychophysics.PsychometricModel;
import dev.limen.psychophysics.Responses;
import dev.limen.psychophysics.Sigmoid;
import dev.limen.stats.Measure;
import dev.limen.vision.LearningTask;
import dev.limen.vision.ScoreCurve;
import dev.limen.vision.TemplateSet;

/**
 * A participant's threshold in one noise level, from trials at several contrasts, against the ideal observer's. Energy
 * is the templates' mean sum of squared signal, in squared grey levels.
 *
 * @param fit a Weibull function of contrast
 * @param unitEnergy at contrast 1
 * @param idealEnergy at the same proportion correct; NaN if it never gets there
 */
public record ThresholdEfficiency(
        double noiseSd, double pc, PsychometricFit fit, double unitEnergy, double idealEnergy) {
    /**
     * Why a function that falls has no threshold.
     *
     * @hidden
     */
    public static final String FALLS = "the score falls as the contrast rises";

    /**
     * Fits the threshold. {@code ideal} is the ideal observer's curve in any noise, since its threshold is proportional
     * to the noise's SD.
     *
     * @throws dev.limen.InvalidInputException if a contrast is negative, {@code pc} is not between chance and 1, or the
     *     curve has too few blocks for so high a score
     */
    public static ThresholdEfficiency of(
            Responses byContrast, double noiseSd, double pc, ScoreCurve ideal, long seed, Workers workers) {
        LearningTask task = ideal.task();
        double idealEnergy = ideal.threshold(TemplateSet.ALL, 1, pc)
                .map(found -> task.withContrast(found.contrast().value()).energyOverNoise() * noiseSd * noiseSd)
                .orElse(Double.NaN);
        return new ThresholdEfficiency(
                noiseSd,
                pc,
                PsychometricFit.of(model(task, pc), byContrast, seed, workers),
                task.templates().meanEnergy(),
                idealEnergy);
    }

    /**
     * The function of contrast that is fitted.
     *
     * @hidden
     */
    public static PsychometricModel model(LearningTask task, double pc) {
        return PsychometricModel.of(Sigmoid.WEIBULL).withGuess(task.chance()).withPc(pc);
    }

    /**
     * The efficiency at a threshold contrast that was found in another way, such as one session's.
     *
     * @hidden
     */
    public static Measure at(Measure threshold, double noiseSd, double pc, String feature, ScoreCurve ideal) {
        double needed = ideal.threshold(feature, 1, pc)
                .map(found -> found.contrast().value() * noiseSd / ideal.task().noiseSd())
                .orElse(Double.NaN);
        return needed > 0 ? threshold.map(own -> (needed / own) * (needed / own)) : noIdeal(noiseSd);
    }

    private static Measure noIdeal(double noiseSd) {
        return Measure.missing(
                noiseSd == 0
                        ? "without noise the ideal observer makes no errors"
                        : "the ideal observer does not reach this score");
    }

    /** The participant's threshold contrast. */
    public Measure contrast() {
        return fit.scale().value().orElse(1) < 0 ? Measure.missing(FALLS) : fit.threshold();
    }

    /** The signal's energy at that contrast. */
    public Measure energy() {
        return contrast().map(this::energy);
    }

    double energy(double contrast) {
        return unitEnergy * contrast * contrast;
    }

    /** The efficiency at threshold (Eq. 6 of Peterson et al. 2009). */
    public Measure efficiency() {
        return idealEnergy > 0 ? energy().map(energy -> idealEnergy / energy) : noIdeal(noiseSd);
    }
}
