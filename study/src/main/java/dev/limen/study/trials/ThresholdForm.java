package dev.limen.study.trials;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.study.files.internal.Labels;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.files.tabular.Row;
import java.util.List;
import java.util.stream.Stream;

/** The kinds of table that hold auditory data. */
enum ThresholdForm {
    TRIALS,
    PEOPLE,
    MEANS;

    static final String FIXED_STIMULI =
            "Fixed stimuli give no threshold; for their proportions correct, use limen learning DATA --over day --response COL, with the same table options.";

    /** The columns of any form, and those that Limen's own tables add. */
    private static final List<String> KNOWN = Stream.of(
                    ResultTable.RECORDED_AUDITORY_TRIALS.names(),
                    ResultTable.SIMULATED_CURVES.names(),
                    List.of("label", "track", "sd", "source"))
            .flatMap(List::stream)
            .toList();

    static ThresholdForm of(Row row) {
        boolean trials = row.has("delta") && row.has("correct");
        if (row.has("threshold") && !(trials && row.has("block") && row.has("trial"))) {
            // A table of means has no subjects, whatever its file is called.
            return row.has("n") && PeopleColumn.of(row).isEmpty() ? MEANS : PEOPLE;
        }
        if (trials) {
            return TRIALS;
        }
        List<String> missing =
                Stream.of("delta", "correct").filter(column -> !row.has(column)).toList();
        throw new InvalidInputException(row.file() + ": columns are missing; add " + String.join(", ", missing)
                + " for raw trials, or threshold, or map them with " + parameter("column")
                + " NAME=COL; the columns found are " + Labels.nearest(row.columns(), missing) + ". " + FIXED_STIMULI);
    }

    /** Whether a row has no stimulus and no response. One with its place in a block is still a trial of the session. */
    boolean isInstruction(Row row) {
        return this == TRIALS
                ? row.isMissing("delta")
                        && row.isMissing("correct")
                        && (row.isMissing("trial")
                                || Stream.of("task", "day", "block")
                                        .filter(row::has)
                                        .anyMatch(row::isMissing))
                : row.isMissing(row.has("task") ? "task" : "day") && row.isMissing("threshold");
    }

    /** Any other is worth a note, since it may be a spread or a condition under another name. */
    static boolean isKnown(String column) {
        return column.isEmpty() || KNOWN.contains(column);
    }
}
