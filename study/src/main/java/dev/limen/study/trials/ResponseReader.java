package dev.limen.study.trials;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.psychophysics.Responses;
import dev.limen.study.files.DataFiles;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.internal.Labels;
import dev.limen.study.files.tabular.Omissions;
import dev.limen.study.files.tabular.Row;
import dev.limen.study.files.tabular.TableReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Counts a table's responses as its rows go by, so that memory grows with the distinct levels alone. */
final class ResponseReader {
    private static final int MAX_GROUPS = 10_000;
    private static final int MAX_CELLS = 3_000_000;
    private static final int MAX_COUNT = 1_000_000_000;

    /** The names that PsychoPy, jsPsych, OpenSesame and labs give to the column of people. */
    private static final List<String> PEOPLE = List.of(
            "subject",
            "participant",
            "subject_id",
            "participant_id",
            "sub_id",
            "subj",
            "subject_nr",
            "observer",
            "listener");

    private static final List<String> DAYS = List.of("day", "session");

    private final ResponseColumns typed;
    private final boolean positive;
    private final String level;
    private final String correct;
    private final Optional<String> other;
    private final Optional<String> time;
    private final List<String> by;
    private final Map<List<String>, ResponseCounts> counts = new HashMap<>();
    private final MissedTrials missed;
    private final Set<String> otherResponses = new TreeSet<>();
    private final Omissions omissions = new Omissions();
    private int cells;
    private boolean anyYes;
    private String peopleColumn = "";

    // The table being read, and its columns of people and of days, which are empty if it has none.
    private @Nullable Object table;
    private String person = "";
    private String day = "";

    ResponseReader(ResponseColumns columns, boolean positive) {
        typed = columns;
        this.positive = positive;
        level = Labels.column(columns.level());
        correct = Labels.column(columns.correct());
        other = columns.total().or(columns::incorrect).map(Labels::column);
        time = columns.time().map(Labels::column);
        by = columns.by().stream().map(Labels::column).toList();
        missed = new MissedTrials(correct);
    }

    ResponseGroups read(DataFiles files, Inputs inputs) {
        List<String> required = Stream.of(Stream.of(level, correct), other.stream(), time.stream(), by.stream())
                .flatMap(names -> names)
                .distinct()
                .toList();
        List<String> notes = new ArrayList<>(
                TableReader.read(files, inputs, required, this::add).notes());
        if (counts.isEmpty()) {
            throw new InvalidInputException(files.paths().get(0) + ": no row has both a level in " + typed.level()
                    + " and a response in " + typed.correct());
        }
        if (typed.yes().isPresent() && !anyYes) {
            throw new InvalidInputException(files.paths().get(0) + ": no response in " + typed.correct() + " is "
                    + typed.yes().get() + "; give " + parameter("yes") + " one of: " + Labels.some(otherResponses));
        }
        long misses = misses();
        // A key starts with the person, which is needed only where --by leaves several people together.
        boolean mixed = counts.keySet().stream()
                        .map(key -> key.subList(1, key.size()))
                        .distinct()
                        .count()
                < counts.size();
        Map<List<String>, Responses> groups = new LinkedHashMap<>();
        counts.entrySet().stream()
                .map(own -> Map.entry(own.getKey().subList(mixed ? 0 : 1, by.size() + 1), own.getValue()))
                .sorted(Comparator.comparing(own -> String.join("\n", own.getKey()), Labels.NATURAL_ORDER))
                .forEach(own -> responses(own.getValue(), misses).ifPresent(found -> groups.put(own.getKey(), found)));
        if (groups.isEmpty()) {
            throw new InvalidInputException(
                    files.paths().get(0) + ": no trial has an answer in " + missed.columns(misses)
                            + "; to count such trials as they were scored, add " + parameter("keep_missed"));
        }
        notes.addAll(omissions.sentences());
        if (!otherResponses.isEmpty()) {
            notes.add("Responses counted as 0: " + String.join(", ", otherResponses) + ".");
        }
        if (mixed) {
            notes.add("The column " + peopleColumn + " names several people, so each is fitted apart;" + " "
                    + parameter("pool") + " takes them as one.");
        } else if (typed.pooled()) {
            notes.add("People are pooled: an interval is for these people's mixed trials, not for a population.");
        }
        return new ResponseGroups(mixed ? typed.alsoBy(peopleColumn) : typed, groups, notes);
    }

    /** The bits of the columns whose blanks leave a trial out. Notes what that does. */
    private long misses() {
        if (typed.unanswered() == ResponseColumns.Unanswered.KEEP) {
            return 0;
        }
        long misses = missed.misses(typed.unanswered() == ResponseColumns.Unanswered.LEAVE_OUT);
        omissions.count(
                "Trials left out because they were scored 0 with no answer in " + missed.columns(misses) + " ("
                        + parameter("keep_missed") + " counts them)",
                counts.values().stream().mapToLong(own -> own.missed(misses)).sum());
        long held = missed.misses(true) & ~misses;
        if (held != 0) {
            omissions.name(
                    "Holding back is taken for an answer, as in go/no-go, since nearly every 0 is blank in",
                    missed.columns(held));
        }
        return misses;
    }

    private static Optional<Responses> responses(ResponseCounts counts, long misses) {
        int days = counts.days();
        return Optional.of(counts.cells(misses))
                .filter(cells -> !cells.isEmpty())
                .map(Responses::of)
                .map(responses -> days > 0 ? responses.withDays(days) : responses);
    }

    private void add(Row row) {
        if (row.isMissing(level)) {
            omissions.count("Rows left out because they have no level, such as instructions", 1);
            return;
        }
        if (row.isMissing(correct)) {
            omissions.count(Omissions.NO_RESPONSE, 1);
            return;
        }
        double value = typed.absolute() ? Math.abs(row.number(level)) : row.number(level) + 0.0;
        if (positive && value < 0) {
            throw row.error("a level below 0 has no logarithm; use a sigmoid other than weibull, without "
                    + parameter("log") + ", or add " + parameter("abs"));
        }
        long yes = other.isPresent() ? row.whole(correct, 0, MAX_COUNT) : response(row) ? 1 : 0;
        long total = other.isEmpty()
                ? 1
                : row.whole(other.get(), 0, MAX_COUNT) + (typed.incorrect().isPresent() ? yes : 0);
        if (yes > total) {
            throw row.error("column " + correct + " is more than the total, " + total);
        }
        if (total == 0) {
            omissions.count(Omissions.NO_RESPONSE, 1);
        } else {
            long blanks = other.isEmpty() ? missed.see(row, yes == 1) : 0;
            double when = time.isPresent() ? row.number(time.get()) + 0.0 : 0;
            count(row, new ResponseCounts.Place(value, when, blanks), yes, total);
        }
    }

    private boolean response(Row row) {
        if (typed.yes().isEmpty()) {
            return row.flag(correct);
        }
        boolean yes = row.holds(correct, typed.yes().get());
        anyYes |= yes;
        if (!yes && otherResponses.add(row.text(correct)) && otherResponses.size() > 50) {
            throw row.error("column " + correct + " has over 50 different responses; name the column of answers");
        }
        return yes;
    }

    private void count(Row row, ResponseCounts.Place place, long yes, long total) {
        if (!row.table().equals(table)) {
            open(row);
        }
        List<String> key = new ArrayList<>(by.size() + 1);
        key.add(person.isEmpty() ? "" : row.label(person));
        for (String column : by) {
            key.add(row.label(column));
        }
        ResponseCounts own = counts.computeIfAbsent(key, unseen -> new ResponseCounts());
        if (own.add(place, yes, total) && (counts.size() > MAX_GROUPS || ++cells > MAX_CELLS)) {
            throw row.error("the limits are 10,000 groups, and 3,000,000 distinct levels in all;"
                    + " fit fewer at a time, or round the levels");
        }
        if (!day.isEmpty()) {
            own.addDay(row.text(day), place.time());
        }
    }

    private void open(Row row) {
        table = row.table();
        person = PEOPLE.stream()
                .filter(name -> !typed.pooled() && row.has(name) && !row.isFromFileName(name))
                .findFirst()
                .orElse("");
        if (peopleColumn.isEmpty() && !person.isEmpty()) {
            peopleColumn = row.columns().stream()
                    .filter(name -> Labels.column(name).replace("_", "").equals(person.replace("_", "")))
                    .findFirst()
                    .orElse(person);
        }
        day = time.flatMap(over -> DAYS.stream().filter(row::has).findFirst()).orElse("");
    }
}
