package dev.limen.study.trials;

import dev.limen.study.files.tabular.Row;
import java.util.List;
import java.util.regex.Pattern;

/** The column flags, which {@code limen export} adds to a table of trials. */
public final class RecordedColumns {

    private static final Pattern UNSEEN = Pattern.compile("(?i)\\b(hidden|interrupted)\\b");

    private RecordedColumns() {}

    /** Whether a cell of column flags says that the participant may not have seen the stimulus. */
    public static boolean saysUnseen(String flags) {
        return !flags.isEmpty() && UNSEEN.matcher(flags).find();
    }

    static boolean isFlagged(Row row) {
        return !row.isMissing("flags");
    }

    /** Empty if no trial is flagged. */
    static List<String> flaggedNote(int flagged) {
        return flagged == 0
                ? List.of()
                : List.of("Flagged trials, which are used like the others: " + flagged
                        + ". Column flags has the reasons.");
    }
}
