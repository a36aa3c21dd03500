package dev.limen.vision.detection;

import dev.limen.stats.Measure;
import dev.limen.stats.internal.MonotoneCurve;
import dev.limen.training.DPrime;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Simulation;
import dev.limen.vision.TemplateSet;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;

/** The contrast at which the ideal observer has a d', and so a person's efficiency. */
public final class IdealDetector {
    private static final int RUNGS = 20;
    private static final int MOST_TRIALS = 400_000;

    /** Beyond this, the simulations hold too few errors. */
    private static final double HIGHEST = 6;

    /** In noise with an SD of 1. */
    private final DoubleFunction<OptionalDouble> contrastFor;

    /** A signal that is known exactly has a closed form. Otherwise, the ideal observer's simulation is run. */
    public IdealDetector(Simulation ideal, long blocks) {
        TemplateSet templates = ideal.task().templates();
        LearningTask task = ideal.task().withNoiseSd(1);
        int intervals = templates.intervals();
        // Two intervals' templates are the root of 2 times as far apart as a signal and a blank.
        double slope = task.geometry(null, 0, ideal.workers()).widest(0) / Math.sqrt(Math.min(2, intervals));
        if (slope == 0 || templates.hypotheses().exemplars(1) == 1) {
            contrastFor = d -> slope == 0 ? OptionalDouble.empty() : OptionalDouble.of(d / slope);
        } else if (intervals > 1) {
            var curve = ideal.withTask(task).curve(blocks).cell(new double[] {1}, 1);
            contrastFor = d -> curve.contrastFor(DPrime.proportionCorrect(d, intervals));
        } else {
            // With uncertainty d' depends a little on the criterion, so it is taken at a likelihood ratio of 1.
            LearningTask even = task.withTemplates(templates.withEqualPriors());
            MonotoneCurve curve = new MonotoneCurve(
                    RUNGS,
                    rung -> contrast(rung, slope),
                    rung -> rung == 0 ? 0 : dPrime(ideal.withTask(even.withContrast(contrast(rung, slope))), blocks));
            contrastFor = d -> d > HIGHEST ? OptionalDouble.empty() : curve.reaching(d, 5);
        }
    }

    private static double contrast(int rung, double slope) {
        return 1.5 * StrictMath.sinh(0.3 * rung) / slope;
    }

    private static double dPrime(Simulation ideal, long blocks) {
        YesNoCounts counts = YesNoCounts.of(
                        ideal.participant(0, (int) Math.min(blocks, MOST_TRIALS)), TemplateSet.ABSENT_PRESENT.get(1))
                .plus(0.5);
        return Sensitivity.z(counts.hits(), counts.signals(), 0)
                - Sensitivity.z(counts.falseAlarms(), counts.blanks(), 0);
    }

    /** The energy at which the ideal observer has a person's d', over the energy that the person was shown. */
    public Measure efficiency(Measure dPrime, double contrast, double noiseSd) {
        if (noiseSd == 0) {
            return Measure.missing("without noise the ideal observer makes no errors");
        }
        Measure found = dPrime.map(d -> {
            double needed = d > 0 ? contrastFor.apply(d).orElse(Double.POSITIVE_INFINITY) : d <= 0 ? 0 : d;
            return (needed * noiseSd / contrast) * (needed * noiseSd / contrast);
        });
        if (dPrime.value().orElse(1) <= 0) {
            return found.withoutValue().noting("at or below chance");
        }
        return found.noting(
                dPrime.value().isPresent() && found.value().isEmpty()
                        ? "the ideal observer's d' is not known there"
                        : "");
    }

    /** The same for the contrast at which a person has a d'. */
    public Measure efficiencyAt(Measure threshold, double dPrime, double noiseSd) {
        Measure unit = efficiency(Measure.bare(dPrime, ""), 1, noiseSd);
        return unit.value().isEmpty() ? unit : threshold.map(own -> unit.value().getAsDouble() / (own * own));
    }
}
