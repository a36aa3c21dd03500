package dev.limen.study.jobs;

import dev.limen.stats.Measure;
import dev.limen.study.VisualStudy;
import dev.limen.vision.LearningTask;
import java.util.List;

/** Contrast energy in deg2 s (Eq. 5 of Peterson et al. 2009), which needs a study that describes its display. */
final class PhysicalEnergy {
    private PhysicalEnergy() {}

    /** The cells of a task's contrast energy times some factor. */
    static List<Measure> cells(VisualStudy study, LearningTask task, Measure factor) {
        return study.display().stream()
                .map(display -> factor.times(display.contrastEnergy(task)))
                .toList();
    }

    /** The RMS contrast and then the energy, with their limits, at some contrast. */
    static List<Measure> withRms(VisualStudy study, String mask, Measure contrast) {
        LearningTask unit = study.task(mask).withContrast(1);
        return study.display()
                .map(display -> List.of(
                        contrast.times(display.rmsContrast(unit)),
                        contrast.map(own -> own * own).times(display.contrastEnergy(unit))))
                .orElse(List.of());
    }
}
