package dev.limen.fit;

import java.util.List;

/**
 * Some of a fit's data, with the simulation that predicts them. Parameters are coordinates of the unit cube.
 *
 * @param searched the coordinates that these data determine
 * @param inputs all coordinates that the simulation depends on, including the searched ones
 */
public record FitBlock(Observations data, List<Integer> searched, List<Integer> inputs, Simulator simulator) {
    /** Simulates subjects. It is called from several threads at once. */
    @FunctionalInterface
    public interface Simulator {
        /**
         * For each observed mean, a value for each subject: at least 0, or NaN where the subject has none. A panel's
         * subjects get the same random numbers at every point, and different panels are independent.
         */
        double[][] run(double[] point, int panel, int subjects);
    }

    public FitBlock {
        searched = List.copyOf(searched);
        inputs = List.copyOf(inputs);
    }
}
