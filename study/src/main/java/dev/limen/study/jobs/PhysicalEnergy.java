package dev.limen.study.jobs;

import dev.limen.study.VisualStudy;
import dev.limen.vision.LearningTask;
import java.util.List;

/** The columns of contrast energy in deg2 s (Eq. 5), which a table has only if the study describes its display. */
final class PhysicalEnergy {
    private PhysicalEnergy() {}

    static List<String> columns(VisualStudy study, List<String> names) {
        return study.display().isPresent() ? names : List.of();
    }

    /** Multiples of a task's contrast energy. */
    static List<Double> cells(VisualStudy study, LearningTask task, List<Double> multiples) {
        return study.display()
                .map(display -> multiples.stream()
                        .map(multiple -> multiple * display.contrastEnergy(task))
                        .toList())
                .orElse(List.of());
    }
}
