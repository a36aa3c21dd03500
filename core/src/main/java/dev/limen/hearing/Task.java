package dev.limen.hearing;

import dev.limen.hearing.sound.Pips;
import dev.limen.psychophysics.TrackRule.Levels;
import dev.limen.psychophysics.TrackRule.Scale;
import java.util.List;
import java.util.Locale;

/** The property in which the comparison differs from the standard. */
public enum Task {
    INTERVAL("ms", 10, 5.5),
    FREQUENCY("Hz", 5, 2.5);

    private final String unit;
    private final double firstStep;
    private final double doublings;

    Task(String unit, double firstStep, double doublings) {
        this.unit = unit;
        this.firstStep = firstStep;
        this.doublings = doublings;
    }

    /** Its name in study files and tables. */
    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The unit of a difference, and so of a threshold: ms or Hz. */
    public String unit() {
        return unit;
    }

    /**
     * The usual levels of a track. Additive: from 0, up to 150, by 10 ms or 5 Hz until the third reversal and then by 1.
     * Geometric: from a tenth of the standard, by a factor of 2 and then of its root.
     */
    public Levels levels(Scale scale, Pips standard) {
        if (scale == Scale.ADDITIVE) {
            return new Levels(scale, 0, 0, 150, List.of(firstStep, firstStep, firstStep, 1.0), 1);
        }
        double start = (this == INTERVAL ? standard.intervalMs() : standard.frequencyHz()) / 10;
        return new Levels(
                scale,
                start,
                start / 512,
                start * StrictMath.pow(2, doublings),
                List.of(2.0, 2.0, 2.0, Math.sqrt(2)),
                1);
    }
}
