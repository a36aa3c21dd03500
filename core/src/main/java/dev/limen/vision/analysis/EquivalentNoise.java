package dev.limen.vision.analysis;

import dev.limen.internal.Seeds;
import dev.limen.psychophysics.PsychometricModel;
import dev.limen.stats.Measure;
import dev.limen.stats.internal.Draws;
import dev.limen.stats.internal.GridAxis;
import dev.limen.stats.internal.GridPosterior;
import dev.limen.stats.internal.Marginal;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.hipparchus.util.FastMath;

/**
 * The linear amplifier model (Pelli and Farell 1999): threshold energy is proportional to the noise's variance plus the
 * observer's own. Each noise level enters by the whole likelihood of its threshold, so one that is only a bound counts
 * too. Values are the medians of the posterior, and intervals its central 95%.
 *
 * @param sd of the observer's own noise, in grey levels on the screen
 * @param efficiency in noise so strong that the observer's own does not count
 */
public record EquivalentNoise(Measure sd, Measure efficiency) {
    // The logarithms of the observer's noise, and of the threshold contrast in the strongest noise.
    private static final int OWN = 0;
    private static final int CONTRAST = 1;

    /** The prior is flat in the log of the observer's noise, from the strongest noise down to this share of it. */
    private static final double WEAKEST = 0.05;

    /**
     * Fits the model to one participant's thresholds in different noise levels. With fewer than two, both measures are
     * missing.
     */
    public static EquivalentNoise of(List<ThresholdEfficiency> all) {
        List<ThresholdEfficiency> measured = all.stream()
                .filter(level -> level.contrast().value().isPresent())
                .toList();
        List<ThresholdEfficiency> levels = all.stream()
                .filter(level -> level.contrast().lower().isPresent()
                        || level.contrast().upper().isPresent())
                .filter(level -> level.fit().thresholdLikelihood().isPresent())
                .sorted(Comparator.comparingDouble(ThresholdEfficiency::noiseSd))
                .toList();
        if (measured.size() < 2 || levels.size() < 2) {
            Measure none = Measure.missing("it takes thresholds in two noise levels");
            return new EquivalentNoise(none, none);
        }
        ThresholdEfficiency strongest = levels.get(levels.size() - 1);
        double noise = strongest.noiseSd();
        double near = FastMath.log(measured.stream()
                .mapToDouble(level -> level.contrast().value().orElseThrow())
                .max()
                .orElseThrow());
        long trials = levels.stream()
                .flatMap(level -> level.fit().points().stream())
                .mapToLong(cell -> cell.total())
                .sum();
        GridPosterior posterior = GridPosterior.of(
                List.of(
                        GridAxis.tapered(FastMath.log(WEAKEST * noise), FastMath.log(noise), 0.7, 5)
                                .resolvedTo(0.12),
                        GridAxis.of(near - 5, near + 5, log -> 1)
                                .around(near, 0.3)
                                .resolvedTo(0.12)),
                (double) trials / 30,
                (group, grid) -> logLikelihoods(levels, grid));
        Marginal own = posterior.marginal(OWN);
        Measure sd = own.interval().map(FastMath::exp);
        // The draws only integrate over the grid, so a fixed seed is enough.
        Measure efficiency = Draws.interval(
                posterior.draws(PsychometricModel.USUAL_RESAMPLES, Seeds.stream(0, "equivalent noise")), draw -> {
                    double share = noise / FastMath.hypot(noise, FastMath.exp(draw[OWN]));
                    return strongest.idealEnergy() / strongest.energy(share * FastMath.exp(draw[CONTRAST]));
                });
        if (own.isOpen(1)) {
            String note = "no upper limit: the noise hardly raises the threshold";
            return new EquivalentNoise(
                    sd.withoutValue().noting(note),
                    efficiency.withoutValue().opened(false, true).noting(note));
        }
        return new EquivalentNoise(
                own.isOpen(-1)
                        ? Measure.of(Double.NaN, 0, sd.upper().orElseThrow())
                                .noting("too small to measure: add a weaker noise, or none")
                        : sd,
                efficiency);
    }

    private static double[] logLikelihoods(List<ThresholdEfficiency> levels, List<GridAxis> grid) {
        double strongest = levels.get(levels.size() - 1).noiseSd();
        GridAxis owns = grid.get(OWN);
        GridAxis contrasts = grid.get(CONTRAST);
        double[] sums = new double[owns.size() * contrasts.size()];
        for (ThresholdEfficiency level : levels) {
            DoubleUnaryOperator likelihood = level.fit().thresholdLikelihood().orElseThrow();
            for (int n = 0; n < owns.size(); n++) {
                double own = FastMath.exp(owns.node(n));
                double share = FastMath.hypot(level.noiseSd(), own) / FastMath.hypot(strongest, own);
                for (int k = 0; k < contrasts.size(); k++) {
                    sums[n * contrasts.size() + k] += likelihood.applyAsDouble(share * FastMath.exp(contrasts.node(k)));
                }
            }
        }
        return sums;
    }
}
