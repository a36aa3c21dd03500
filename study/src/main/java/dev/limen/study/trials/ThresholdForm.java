package dev.limen.study.trials;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.study.files.internal.Labels;
import dev.limen.study.files.tabular.Row;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The kinds of table that hold auditory data. */
enum ThresholdForm {
    TRIALS("raw trials", "subject", "block", "trial", "delta", "correct"),
    PEOPLE("thresholds by person", "trials_per_day", "threshold", "subject"),
    MEANS("group means", "trials_per_day", "threshold", "n");

    /** The columns that all of them have. */
    static final List<String> SHARED = List.of("task", "day");

    /** Those that are optional, and those that Limen's own tables add. */
    private static final List<String> OTHERS = List.of(
            "condition",
            "model",
            "unit",
            "pc",
            "sd",
            "se",
            "bound",
            "bounds",
            "phase",
            "blocks",
            "blocks_without_threshold",
            "note",
            "source");

    private final String label;

    @SuppressWarnings("ImmutableEnumChecker") // List.of cannot be changed.
    private final List<String> columns;

    ThresholdForm(String label, String... columns) {
        this.label = label;
        this.columns = List.of(columns);
    }

    /** The first whose columns a row has. */
    static ThresholdForm of(Row row) {
        // A table of means has no subjects, whatever its file is called.
        if (row.isFromFileName("subject") && MEANS.missing(row).isEmpty()) {
            return MEANS;
        }
        for (ThresholdForm form : values()) {
            if (form.missing(row).isEmpty()) {
                return form;
            }
        }
        List<ThresholdForm> likely = row.has("threshold")
                ? List.of(PEOPLE, MEANS)
                : row.has("delta") || row.has("correct") ? List.of(TRIALS) : List.of(values());
        List<String> remedies = likely.stream()
                .map(form -> String.join(", ", form.missing(row)) + " for " + form.label)
                .toList();
        throw new InvalidInputException(row.file() + ": columns are missing; add " + String.join(", or ", remedies)
                + ", or map them with " + parameter("column") + " NAME=COL; the columns found are "
                + Labels.nearest(row.columns(), likely.get(0).missing(row)));
    }

    /** Whether a row has no stimulus and no response. One with its place in a block is still a trial of the session. */
    boolean isInstruction(Row row) {
        return this == TRIALS
                ? row.isMissing("delta")
                        && row.isMissing("correct")
                        && Stream.of("task", "day", "block", "trial").anyMatch(row::isMissing)
                : row.isMissing("task") && row.isMissing("threshold");
    }

    /** Worth a note, since it may be a spread or a condition under another name. */
    static boolean isUnknown(String column) {
        return !column.isEmpty()
                && !SHARED.contains(column)
                && !OTHERS.contains(column)
                && !RecordedColumns.AUDITORY.contains(column)
                && Arrays.stream(values()).noneMatch(form -> form.columns.contains(column));
    }

    private List<String> missing(Row row) {
        return columns.stream().filter(column -> !row.has(column)).toList();
    }
}
