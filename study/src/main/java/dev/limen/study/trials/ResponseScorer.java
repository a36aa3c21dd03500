package dev.limen.study.trials;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.study.files.internal.Labels;
import dev.limen.study.files.tabular.Omissions;
import dev.limen.study.files.tabular.Row;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads each row's level and responses, and keeps count of the rows that have none. */
public final class ResponseScorer {
    private static final int MAX_COUNT = 1_000_000_000;

    /**
     * What a row says.
     *
     * @param level NaN if no column of levels is named
     * @param total 0 if the row has no response
     * @param blanks a bit for each column, such as a key or a response time, that is blank in a trial scored 0
     */
    public record ScoredRow(double level, int yes, int total, long blanks) {}

    private static final ScoredRow UNANSWERED = new ScoredRow(Double.NaN, 0, 0, 0);

    private final ResponseColumns typed;
    private final boolean positive;
    private final String level;
    private final String correct;
    private final Optional<String> other;
    private final MissedTrials missed;
    private final Set<String> otherResponses = new TreeSet<>();
    private final Omissions omissions = new Omissions();
    private boolean anyYes;
    private @Nullable Path firstNo;

    /** An empty name for the level means that there is none. With {@code positive}, levels below 0 are refused. */
    public ResponseScorer(ResponseColumns columns, boolean positive) {
        typed = columns;
        this.positive = positive;
        level = Labels.column(columns.level());
        correct = Labels.column(columns.correct());
        other = columns.total().or(columns::incorrect).map(Labels::column);
        missed = new MissedTrials(correct);
    }

    public List<String> columns() {
        return Stream.concat(Stream.of(level, correct), other.stream())
                .filter(name -> !name.isEmpty())
                .toList();
    }

    /** Null if the row is no trial at all. */
    public @Nullable ScoredRow score(Row row) {
        if (!level.isEmpty() && row.isMissing(level)) {
            omissions.count("Rows left out because they have no level, such as instructions", 1);
            return null;
        }
        if (RecordedColumns.failedHeadphones(row, omissions)) {
            return null;
        }
        // Only a visual table has noise_sd. A sound is heard whether or not its page is in sight.
        if (row.has("noise_sd") && RecordedColumns.saysUnseen(row.text("flags"))) {
            omissions.count(RecordedColumns.UNSEEN_NOTE, 1);
            return UNANSWERED;
        }
        if (row.isMissing(correct)) {
            omissions.count(Omissions.NO_RESPONSE, 1);
            return UNANSWERED;
        }
        double value = level.isEmpty() ? Double.NaN : row.number(level) + 0.0;
        if (positive && value < 0 && !typed.absolute()) {
            throw row.error("a level below 0 has no logarithm; use a sigmoid other than weibull, without "
                    + parameter("log") + ", or add " + parameter("abs"));
        }
        int yes = other.isPresent() ? row.whole(correct, 0, MAX_COUNT) : response(row) ? 1 : 0;
        int total = other.isEmpty()
                ? 1
                : row.whole(other.get(), 0, MAX_COUNT) + (typed.incorrect().isPresent() ? yes : 0);
        if (yes > total) {
            throw row.error("column " + correct + " is more than the total, " + total);
        }
        omissions.count(Omissions.NO_RESPONSE, total == 0 ? 1 : 0);
        return new ScoredRow(
                typed.absolute() ? Math.abs(value) : value,
                yes,
                total,
                other.isEmpty() ? missed.see(row, yes == 1) : 0);
    }

    private boolean response(Row row) {
        if (typed.yes().isEmpty()) {
            return row.flag(correct);
        }
        boolean yes = row.holds(correct, typed.yes().get());
        anyYes |= yes;
        firstNo = firstNo == null && !yes ? row.file() : firstNo;
        if (!yes && otherResponses.add(row.text(correct)) && otherResponses.size() > 50) {
            throw row.error("column " + correct + " has over 50 different responses; name the column of answers");
        }
        return yes;
    }

    /** Once every row has been read, the bits of the columns whose blanks leave a trial out. */
    public long misses() {
        if (firstNo != null && !anyYes) {
            throw new InvalidInputException(firstNo + ": no response in " + typed.correct() + " is "
                    + typed.yes().orElseThrow() + "; give " + parameter("yes") + " one of: "
                    + Labels.some(otherResponses));
        }
        return typed.unanswered() == ResponseColumns.Unanswered.KEEP
                ? 0
                : missed.misses(typed.unanswered() == ResponseColumns.Unanswered.LEAVE_OUT);
    }

    /** The names of the columns behind {@link #misses}. */
    String missedIn() {
        return missed.columns(misses());
    }

    /** Notes how many trials {@link #misses} left out. */
    public void noteMissed(long trials) {
        omissions.count(
                "Trials left out because they were scored 0 with no answer in " + missedIn() + " ("
                        + parameter("keep_missed") + " counts them)",
                trials);
        long held = typed.unanswered() == ResponseColumns.Unanswered.KEEP ? 0 : missed.misses(true) & ~misses();
        if (held != 0) {
            omissions.name(
                    "Holding back is taken for an answer, as in go/no-go, since nearly every 0 is blank in",
                    missed.columns(held));
        }
    }

    public List<String> notes() {
        List<String> notes = new ArrayList<>(omissions.sentences());
        if (!otherResponses.isEmpty()) {
            notes.add("Responses counted as 0: " + String.join(", ", otherResponses) + ".");
        }
        return notes;
    }
}
