package dev.limen.study.trials;

import dev.limen.study.files.tabular.Omissions;
import dev.limen.study.files.tabular.Row;
import java.util.List;
import java.util.regex.Pattern;

/** The columns flags and headphone_check, which {@code limen export} adds to a table of trials. */
public final class RecordedColumns {
    static final String UNSEEN_NOTE = "Trials left out because they are flagged hidden, interrupted or repeated";

    private static final Pattern UNSEEN = Pattern.compile("(?i)\\b(hidden|interrupted|repeated)\\b");

    private RecordedColumns() {}

    /** Whether a cell of column flags says that the participant may not have seen the image just once. */
    public static boolean saysUnseen(String flags) {
        return !flags.isEmpty() && UNSEEN.matcher(flags).find();
    }

    /** Whether a row is of a day whose headphone check was failed. If so, this counts it as left out. */
    static boolean failedHeadphones(Row row, Omissions omissions) {
        boolean failed = row.text("headphone_check").equalsIgnoreCase("failed");
        omissions.count("Rows left out because the day's headphone check was failed", failed ? 1 : 0);
        return failed;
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
