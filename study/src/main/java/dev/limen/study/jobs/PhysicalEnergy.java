package dev.limen.study.jobs;

import dev.limen.stats.Measure;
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

    /** The RMS contrast and then the energy, with their limits, at some contrast. */
    static List<List<Double>> withRms(VisualStudy study, String mask, Measure contrast) {
        LearningTask unit = study.task(mask).withContrast(1);
        return study.display()
                .map(display -> List.of(
                        CellFormats.of(contrast.times(display.rmsContrast(unit))),
                        cells(study, unit, CellFormats.of(contrast.map(own -> own * own)))))
                .orElse(List.of());
    }
}
