package dev.limen.vision;

import dev.limen.stats.Estimate;

/**
 * What an observer needs to reach a score.
 *
 * @param contrast with the standard error that the finite simulation leaves
 * @param energyOverNoise the templates' mean sum of squared signal at that contrast, over the external noise variance;
 *     NaN if there is no external noise
 */
public record Threshold(Estimate contrast, double energyOverNoise) {}
