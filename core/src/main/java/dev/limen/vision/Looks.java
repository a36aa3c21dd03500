package dev.limen.vision;

import dev.limen.Workers;
import dev.limen.vision.engine.Geometry;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The ways in which an observer with a {@link Sight} can look at a task, and how it chooses among them.
 *
 * @param separations by glance and feature, how far apart the identities are
 */
record Looks(List<Glance> glances, List<Geometry> geometries, List<List<Double>> separations) {
    /** Without any noise, the glances are those in noise of SD 1. */
    static Looks of(Sight sight, LearningTask task, Workers workers) {
        LearningTask noisy = task.noiseSd() == 0 && !sight.hasInternalNoise() ? task.withNoiseSd(1) : task;
        return task.templates().cached(List.of(sight, noisy.noiseSd(), task.spectrum()), Looks.class, () -> {
            Hypotheses all = task.hypotheses();
            List<Glance> glances = sight.glances(noisy, workers);
            return new Looks(
                    glances,
                    glances.stream()
                            .map(glance -> new Geometry(glance.gram(), all))
                            .toList(),
                    glances.stream()
                            .map(glance -> IntStream.range(0, all.contexts())
                                    .mapToObj(j -> glance.separation(all, j))
                                    .toList())
                            .toList());
        });
    }

    /** The glance that suits some weights for the features best: the first if there is a tie. */
    int choose(IntToDoubleFunction weights) {
        int best = 0;
        double most = -1;
        for (int n = 0; n < separations.size(); n++) {
            double expected = 0;
            for (int j = 0; j < separations.get(n).size(); j++) {
                expected += weights.applyAsDouble(j) * separations.get(n).get(j);
            }
            best = expected > most ? n : best;
            most = Math.max(most, expected);
        }
        return best;
    }
}
