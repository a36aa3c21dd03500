package dev.limen.study.trials;

import dev.limen.InvalidInputException;
import java.util.List;
import java.util.Optional;

/**
 * Which of a table's columns hold what, for a psychometric function.
 *
 * @param correct one response in each row, or a count if there is a {@code total} or an {@code incorrect} column
 * @param yes the response that counts as 1, where the column holds other things than 1 and 0 or true and false
 * @param time the trial or day, for a learning curve
 * @param absolute whether a level's sign is dropped
 */
public record ResponseColumns(
        String level,
        String correct,
        Optional<String> total,
        Optional<String> incorrect,
        Optional<String> yes,
        Optional<String> time,
        boolean absolute,
        List<String> by) {
    public ResponseColumns {
        by = List.copyOf(by);
        if (total.stream().count() + incorrect.stream().count() + yes.stream().count() > 1) {
            throw new InvalidInputException("give only one of --total, --incorrect and --yes");
        }
    }
}
