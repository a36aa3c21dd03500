package dev.limen.study.trials;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.hearing.Task;
import dev.limen.stats.Bounded;
import dev.limen.study.files.tabular.Row;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A row of one listener's, kept until all the days have been seen.
 *
 * @param condition empty if the row names none
 * @param day as the table has it
 * @param label of the track, or empty
 */
record ListenerRow(
        RowOrigin origin,
        long line,
        String condition,
        Task task,
        String day,
        int block,
        String label,
        RowReading reading) {
    /** For a number whose column the table lacks. */
    static final int UNSTATED = -1;

    /** Rows that have one name but differ in this may be different people's. */
    record RowOrigin(Path file, int table, String group) {}

    sealed interface RowReading {}

    /** Without a response, its level means nothing. */
    record TrialReading(int number, boolean answered, double level, boolean correct) implements RowReading {}

    record ThresholdReading(int trialsPerDay, Optional<Bounded> threshold, double pc) implements RowReading {}

    String place() {
        return Row.place(origin.file(), line);
    }

    InvalidInputException repeats(ListenerRow earlier, String subject, Slot slot) {
        return new InvalidInputException(place() + ": " + subject + " already has " + slot.inWords() + ", at "
                + earlier.place() + "; remove the copy. If these are different people, name their groups with "
                + parameter("column") + " condition=COL; if different blocks, number them in a column block");
    }
}
