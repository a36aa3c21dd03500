package dev.limen.vision.analysis;

import dev.limen.vision.LearningTask;
import dev.limen.vision.ScoreCurve;
import java.util.List;

/**
 * The differential-noise observer. On the blocks of one feature, more noise is the same as less contrast, so each
 * noise level is read off the ideal observer's curve and nothing has to be searched.
 */
final class NoiseModel extends Model {
    private final ScoreCurve curve;

    NoiseModel(ScoreCurve curve) {
        super("differential_noise");
        this.curve = curve;
    }

    @Override
    Solver prepare(Sample sample, double lapse) {
        CurveLookup ideal = sample.against(curve, lapse);
        List<String> parameters = sample.task().templates().features().stream()
                .map(feature -> "internal_noise_sd." + feature)
                .toList();
        if (!sample.task().spectrum().isWhite()) {
            return Solver.blocked(parameters, "it needs white noise");
        }
        return new Solver(
                parameters, Solver.missingFeature(sample), counts -> new NoiseLevels(ideal, sample.task(), counts));
    }

    private record NoiseLevels(CurveLookup ideal, LearningTask task, Counts counts) implements Solver.Solution {
        /** Internal noise cannot be negative, so this is at most the contrast shown. */
        private double equivalentContrast(int feature) {
            return Math.min(task.contrast(), ideal.contrastFor(feature, 1).applyAsDouble(counts.pc(feature, 1)));
        }

        /** Eq. 10 of Peterson et al. 2009, solved for the internal noise. */
        @Override
        public double parameter(int feature) {
            double ratio = task.contrast() / equivalentContrast(feature);
            return task.noiseSd() * Math.sqrt(ratio * ratio - 1);
        }

        @Override
        public double predicted(int feature, int trial) {
            return ideal.scoreAt(feature, trial).applyAsDouble(equivalentContrast(feature));
        }

        @Override
        public String note(int feature) {
            double sd = parameter(feature);
            return sd == 0
                    ? "at its bound: the score is no lower than the ideal observer's"
                    : Double.isInfinite(sd) ? "trial 1: " + CurveLookup.AT_CHANCE : "";
        }
    }
}
