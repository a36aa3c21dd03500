package dev.limen.study.trials;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Which of a table's columns hold what, for a psychometric function.
 *
 * @param correct one response in each row, or a count if there is a {@code total} or an {@code incorrect} column
 * @param yes the response that counts as 1, where the column holds other things than 1 and 0 or true and false
 * @param time the trial or day, for a learning curve
 * @param absolute whether a level's sign is dropped
 * @param pooled whether several people's trials may go into one fit
 */
public record ResponseColumns(
        String level,
        String correct,
        Optional<String> total,
        Optional<String> incorrect,
        Optional<String> yes,
        Optional<String> time,
        boolean absolute,
        List<String> by,
        boolean pooled,
        Unanswered unanswered) {
    /** What to do with a trial that has no answer, and was scored 0. */
    public enum Unanswered {
        /** Count it as it was scored. */
        KEEP,
        /** Leave it out: the task is a forced choice. */
        LEAVE_OUT,
        /** Leave it out, unless the table suggests that holding back is an answer. */
        DECIDE
    }

    public ResponseColumns {
        by = List.copyOf(by);
        if (total.stream().count() + incorrect.stream().count() + yes.stream().count() > 1) {
            throw new InvalidInputException("give only one of " + parameter("total") + ", " + parameter("incorrect")
                    + " and " + parameter("yes"));
        }
    }

    /** With people kept apart, and missed trials left out. */
    public ResponseColumns(
            String level,
            String correct,
            Optional<String> total,
            Optional<String> incorrect,
            Optional<String> yes,
            Optional<String> time,
            boolean absolute,
            List<String> by) {
        this(level, correct, total, incorrect, yes, time, absolute, by, false, Unanswered.DECIDE);
    }

    ResponseColumns alsoBy(String column) {
        List<String> more = Stream.concat(Stream.of(column), by.stream()).toList();
        return new ResponseColumns(level, correct, total, incorrect, yes, time, absolute, more, pooled, unanswered);
    }
}
