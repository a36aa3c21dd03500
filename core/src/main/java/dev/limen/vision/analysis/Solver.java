package dev.limen.vision.analysis;

import java.util.List;
import java.util.function.Function;

/**
 * A model made ready for one sample.
 *
 * @param obstacle why the model cannot be fitted to it; empty if it can
 * @param solve fits the sample's counts, or a resample's
 */
record Solver(List<String> parameters, String obstacle, Function<Counts, Solution> solve) {
    /** The solution of a model that cannot be fitted. */
    private static final Solution UNSOLVED = new Solution() {
        @Override
        public double parameter(int index) {
            return Double.NaN;
        }

        @Override
        public double predicted(int feature, int trial) {
            return Double.NaN;
        }
    };

    /** A model that cannot be fitted. */
    static Solver blocked(List<String> parameters, String obstacle) {
        return new Solver(parameters, obstacle, counts -> UNSOLVED);
    }

    /** The fit to one set of counts. A value that the counts do not determine is not finite. */
    interface Solution {
        double parameter(int index);

        double predicted(int feature, int trial);

        /** What a reader should know of a parameter's value. */
        default String note(int index) {
            return "";
        }
    }

    /** The obstacle for a model that has a parameter for each feature. */
    static String missingFeature(Sample sample) {
        return sample.task().templates().features().stream()
                .filter(feature -> sample.n(feature, 1) == 0)
                .map(feature -> "no first trials of " + feature)
                .findFirst()
                .orElse("");
    }
}
