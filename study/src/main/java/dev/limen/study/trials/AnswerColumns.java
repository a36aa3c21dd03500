package dev.limen.study.trials;

import dev.limen.study.VisualStudy;
import dev.limen.study.files.tabular.Row;
import dev.limen.vision.TemplateSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** What a trial showed and what was answered, under the names that each task has for those columns. */
final class AnswerColumns {
    private static final Set<String> YES = Set.of("yes", "y", "true", "t", "present", "signal");
    private static final Set<String> NO = Set.of("no", "n", "false", "f", "absent", "noise", "blank", "catch");
    private static final int MOST_RATINGS = 100;

    private final Names identities;
    private final boolean yesOrNo;
    private final boolean detection;
    private final String shown;

    /** The steps of the study's rating scale; 0 if it has none. */
    private final int scale;

    AnswerColumns(VisualStudy study) {
        identities = new Names("identity", study.templates().identities());
        detection = study.templates().isDetection();
        yesOrNo = study.templates().isYesOrNo();
        shown = yesOrNo ? "present" : "interval";
        scale = study.section("experiment").get("ratings") instanceof Number steps ? steps.intValue() : 0;
    }

    List<String> required() {
        return detection
                ? List.of(shown + "|identity", "response|response_identity" + (scale > 0 ? "|rating" : ""))
                : List.of("identity", "response_identity");
    }

    private String shownColumn(Row row) {
        return detection && row.has(shown) ? shown : "identity";
    }

    private String responseColumn(Row row) {
        if (detection && row.has("response")) {
            return "response";
        }
        return yesOrNo && !row.has("response_identity") ? "rating" : "response_identity";
    }

    boolean isTrial(Row row) {
        return !identities.isMissing(row, shownColumn(row)) || isAnswered(row);
    }

    boolean isAnswered(Row row) {
        return !identities.isMissing(row, responseColumn(row));
    }

    /** Whether this is a yes-or-no trial that the table says had no signal. */
    boolean isBlank(Row row) {
        return yesOrNo && !saysYes(row, shownColumn(row));
    }

    /** At a contrast of 0, a yes-or-no trial has no signal, whatever was planned. */
    String identity(Row row, double contrast) {
        return yesOrNo ? name(!isBlank(row) && contrast > 0) : identities.get(row, shownColumn(row));
    }

    String response(Row row) {
        String column = responseColumn(row);
        if (!yesOrNo) {
            return identities.get(row, column);
        }
        return name(column.equals("rating") ? 2 * rating(row) > scale + 1 : saysYes(row, column));
    }

    /** 0 if there is none. */
    int rating(Row row) {
        return yesOrNo && !row.isMissing("rating") ? row.whole("rating", 1, scale > 0 ? scale : MOST_RATINGS) : 0;
    }

    private static String name(boolean present) {
        return TemplateSet.ABSENT_PRESENT.get(present ? 1 : 0);
    }

    private static boolean saysYes(Row row, String column) {
        double number = row.numberOrNaN(column);
        String word = row.text(column).toLowerCase(Locale.ROOT);
        boolean yes = number == 1 || YES.contains(word);
        if (!yes && number != 0 && !NO.contains(word)) {
            throw row.error("column " + column + " has \"" + row.text(column)
                    + "\"; use 1 and 0, yes and no, true and false, or present and absent");
        }
        return yes;
    }
}
