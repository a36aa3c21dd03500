package dev.limen.study.jobs;

import dev.limen.study.VisualStudy;
import dev.limen.vision.LearningTask;
import java.util.List;

/** Contrast energy in deg2 s (Eq. 5 of Peterson et al. 2009), which needs a study that describes its display. */
final class PhysicalEnergy {
    private PhysicalEnergy() {}

    /** Multiples of a task's contrast energy. */
    static List<Double> cells(VisualStudy study, LearningTask task, List<Double> multiples) {
        return study.display()
                .map(display -> multiples.stream()
                        .map(multiple -> multiple * display.contrastEnergy(task))
                        .toList())
                .orElse(List.of());
    }
}
