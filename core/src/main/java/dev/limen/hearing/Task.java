package dev.limen.hearing;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What a listener learns to discriminate. Its sounds are a {@link SoundFamily}. Tasks sort as {@link #BUILT_IN} does, and
 * then by name.
 *
 * @param label its name in study files and tables
 * @param unit of a difference, and so of a threshold
 * @param cue the features that carry it, whose parameters it uses
 */
public record Task(String label, String unit, Cue cue) implements Comparable<Task> {
    /** A kind of feature. A model has a noise and a number of prior trials for each. */
    public enum Cue {
        FREQUENCY,
        INTERVAL
    }

    public static final Task INTERVAL = new Task("interval", "ms", Cue.INTERVAL);
    public static final Task FREQUENCY = new Task("frequency", "Hz", Cue.FREQUENCY);
    public static final Task LEVEL = new Task("level", "dB", Cue.FREQUENCY);

    /** The interval features see only onsets, so a longer tone shows only as more of the same spectrum. */
    public static final Task DURATION = new Task("duration", "ms", Cue.FREQUENCY);

    public static final Task AM_RATE = new Task("am_rate", "Hz", Cue.INTERVAL);

    /** The tasks whose sounds Limen makes. */
    public static final List<Task> BUILT_IN = List.of(INTERVAL, FREQUENCY, LEVEL, DURATION, AM_RATE);

    private static final Comparator<Task> ORDER = Comparator.comparingInt(
                    (Task task) -> BUILT_IN.contains(task) ? BUILT_IN.indexOf(task) : BUILT_IN.size())
            .thenComparing(Task::label);

    /** The built-in task of this name, if there is one. */
    public static Optional<Task> builtIn(String label) {
        return BUILT_IN.stream().filter(task -> task.label.equals(label)).findFirst();
    }

    @Override
    public int compareTo(Task other) {
        return ORDER.compare(this, other);
    }
}
