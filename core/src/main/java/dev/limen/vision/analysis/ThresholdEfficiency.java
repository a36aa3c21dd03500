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
     * Fits the threshold. {@code ideal} is the ideal observer's curve in any noise, since its threshold is proportional
     * to the noise's SD.
     *
     * @throws dev.limen.InvalidInputException if a contrast is negative, {@code pc} is not between chance and 1, or the
     *     curve has too few blocks for so high a score
     */
    public static ThresholdEfficiency of(
            Responses byContrast, double noiseSd, double pc, ScoreCurve ideal, long seed, Workers workers) {
        LearningTask task = ideal.task();
        PsychometricModel model =
                PsychometricModel.of(Sigmoid.WEIBULL).withGuess(task.chance()).withPc(pc);
        double idealEnergy = ideal.threshold(TemplateSet.ALL, 1, pc)
                .map(found -> task.withContrast(found.contrast().value()).energyOverNoise() * noiseSd * noiseSd)
                .orElse(Double.NaN);
        return new ThresholdEfficiency(
                noiseSd,
                pc,
                PsychometricFit.of(model, byContrast, seed, workers),
                task.templates().meanEnergy(),
                idealEnergy);
    }

    /** The participant's threshold contrast. */
    public Measure contrast() {
        return fit.scale().value().orElse(1) < 0
                ? Measure.missing("the score falls as the contrast rises")
                : fit.threshold();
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
        if (!(idealEnergy > 0)) {
            return Measure.missing(
                    noiseSd == 0
                            ? "without noise the ideal observer makes no errors"
                            : "the ideal observer does not reach this score");
        }
        return energy().map(energy -> idealEnergy / energy);
    }
}
