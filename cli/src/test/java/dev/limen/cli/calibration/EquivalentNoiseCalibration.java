package dev.limen.cli.calibration;

import static dev.limen.cli.calibration.Sets.covers;

import dev.limen.psychophysics.Responses;
import dev.limen.vision.GreyImage;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Observer;
import dev.limen.vision.ScoreCurve;
import dev.limen.vision.Simulation;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.analysis.EquivalentNoise;
import dev.limen.vision.analysis.ThresholdEfficiency;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.hipparchus.special.Erf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Efficiency at threshold and equivalent noise, for observers whose function is not the Weibull that is fitted. */
class EquivalentNoiseCalibration {
    /** Two templates of one pixel each, at a contrast of 1, are this far apart. */
    private static final double DISTANCE = 100 * Math.sqrt(2);

    /** The ideal observer is right 75% of the time where half that distance is this many SDs of the noise. */
    private static final double Z = 0.67449;

    private static final TemplateSet TEMPLATES = TemplateSet.of(
            List.of(TemplateSet.ALL),
            List.of("A", "B"),
            0,
            (feature, identity) -> GreyImage.of(2, 1, (x, y) -> (x == 0) == identity.equals("A") ? 100 : 0));

    private static final ScoreCurve IDEAL = Simulation.of(
                    LearningTask.of(TEMPLATES).withNoiseSd(20).withTrialsPerBlock(1), Observer.ideal())
            .curve(1_000_000);

    private record Case(double own, double efficiency, ThresholdEfficiency strongest, EquivalentNoise noise) {}

    @ParameterizedTest
    @CsvSource({"QUEST, 40", "STAIRCASE, 100", "FIXED, 300"})
    void intervalsHoldOnShortTracks(Procedure procedure, int trials) {
        String kind = "four noise levels, " + procedure.label + ", " + trials + " trials each";
        List<Case> cases = Sets.of(kind, 500, random -> {
            double own = 10 * Math.exp(0.4 * random.nextGaussian());
            double efficiency = 0.1 * Math.exp(0.4 * random.nextGaussian());
            double lapse = 0.04 * random.nextDouble();
            // The observer's d' is a power of the contrast, and it scores 75% at the threshold whatever its lapses.
            double power = 1 + 1.5 * random.nextDouble();
            double atThreshold = Math.sqrt(2) * Erf.erfInv(0.5 / (1 - 2 * lapse));
            List<ThresholdEfficiency> levels = DoubleStream.of(0, 8, 20, 40)
                    .mapToObj(noise -> {
                        double threshold = 2 * Z * Math.hypot(noise, own) / Math.sqrt(efficiency) / DISTANCE;
                        DoubleUnaryOperator observer = contrast -> 0.5
                                + (0.5 - lapse)
                                        * Erf.erf(atThreshold * Math.pow(contrast / threshold, power) / Math.sqrt(2));
                        double expected = threshold * Math.exp(0.3 * random.nextGaussian());
                        Responses responses = Responses.of(procedure.run(expected, trials, 0, observer, random));
                        return ThresholdEfficiency.of(responses, noise, 0.75, IDEAL, random.nextLong(), Sets.ONE);
                    })
                    .toList();
            return new Case(own, efficiency, levels.get(3), EquivalentNoise.of(levels));
        });
        try (Figures figures = new Figures()) {
            figures.share(
                    kind + ": covers the efficiency at threshold",
                    cases,
                    one -> covers(one.strongest.efficiency(), one.efficiency * 1600 / (1600 + one.own * one.own)),
                    92,
                    98);
            figures.share(
                    kind + ": covers the equivalent noise", cases, one -> covers(one.noise.sd(), one.own), 92, 98);
            figures.share(
                    kind + ": covers the efficiency in strong noise",
                    cases,
                    one -> covers(one.noise.efficiency(), one.efficiency),
                    92,
                    98);
        }
    }
}
