package dev.limen.study.jobs;

import dev.limen.study.VisualStudy;
import dev.limen.vision.LearningTask;
import java.util.Arrays;
import java.util.List;

/** The columns of contrast energy in deg2 s (Eq. 5), which a table has only if the study describes its display. */
final class PhysicalEnergy {
    private PhysicalEnergy() {}

    static List<String> columns(VisualStudy study, String... names) {
        return study.display().isPresent() ? List.of(names) : List.of();
    }

    /** Converts energies that are given over the study's noise variance. */
    static List<Double> cells(VisualStudy study, double... energiesOverNoise) {
        LearningTask unit = study.task().withContrast(1);
        return study.display()
                .map(display -> Arrays.stream(energiesOverNoise)
                        .mapToObj(energy -> energy * display.contrastEnergy(unit) / unit.energyOverNoise())
                        .toList())
                .orElse(List.of());
    }
}
