package dev.limen.study.trials;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.psychophysics.Responses;
import dev.limen.study.files.DataFiles;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.internal.Labels;
import dev.limen.study.files.tabular.Row;
import dev.limen.study.files.tabular.TableReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Counts a table's responses as its rows go by, so that memory grows with the distinct levels alone. */
final class ResponseReader {
    private static final int MAX_GROUPS = 10_000;
    private static final int MAX_CELLS = 3_000_000;
    private static final List<String> DAYS = List.of("day", "session");

    private final ResponseColumns typed;
    private final ResponseScorer scorer;
    private final Optional<String> time;
    private final List<String> by;
    private final Map<List<String>, ResponseCounts> counts = new HashMap<>();
    private int cells;

    /** Responses whose time is a date or a label, and so is not known until all have been seen. */
    private record Undated(List<String> key, String time, String day) {}

    private final Map<Undated, ResponseCounts> undated = new HashMap<>();
    private final Timeline timeline;
    private boolean asText;

    private final List<String> required;
    private String peopleColumn = "";

    /** Whether a file with no column of people has been read, and so is taken for one person's. */
    private boolean byFile;

    // The table being read, and its columns of people and of days, which are empty if it has none. Without the first,
    // its name stands for the person.
    private @Nullable Object table;
    private String person = "";
    private String day = "";
    private String file = "";

    ResponseReader(ResponseColumns columns, List<String> order, boolean positive) {
        typed = columns;
        scorer = new ResponseScorer(columns, positive);
        time = columns.time().map(Labels::column);
        timeline = new Timeline(time.orElse(""), order);
        asText = !order.isEmpty();
        by = columns.by().stream().map(Labels::column).toList();
        required = Stream.of(scorer.columns().stream(), time.stream(), by.stream())
                .flatMap(names -> names)
                .distinct()
                .toList();
    }

    ResponseGroups read(DataFiles files, Inputs inputs) {
        // Pooled people may be on several sheets, or in several groups.
        Stream<String> pooled = typed.pooled() ? Stream.of("sheet", "group") : Stream.empty();
        MixedConditions conditions = new MixedConditions(
                files, Stream.concat(required.stream(), pooled).toList(), time.orElse(""), false);
        List<String> notes = new ArrayList<>(TableReader.read(files, inputs, required, row -> add(row, conditions))
                .notes());
        Map<Double, String> labels = undated.isEmpty() ? Map.of() : date(notes);
        if (counts.isEmpty()) {
            throw new InvalidInputException(files.paths().get(0) + ": no row has both a level in " + typed.level()
                    + " and a response in " + typed.correct());
        }
        if (counts.size() > MAX_GROUPS) {
            throw new InvalidInputException("the limit is 10,000 groups; fit fewer at a time");
        }
        long misses = scorer.misses();
        scorer.noteMissed(
                counts.values().stream().mapToLong(own -> own.missed(misses)).sum());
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
            throw new InvalidInputException(files.paths().get(0) + ": no trial has an answer in " + scorer.missedIn()
                    + "; to count such trials as they were scored, add " + parameter("keep_missed"));
        }
        notes.addAll(scorer.notes());
        if (mixed && byFile) {
            String remedy = "if the files are one person's, add " + parameter("constant") + " subject=NAME";
            if (time.isPresent()
                    && groups.values().stream()
                            .allMatch(own -> own.cells().stream()
                                            .map(Responses.Cell::time)
                                            .distinct()
                                            .count()
                                    < 2)) {
                throw new InvalidInputException(files.paths().get(0)
                        + ": no column names the people, and no file has two values of " + time.get() + "; " + remedy
                        + ", and otherwise name the people with " + parameter("from_name"));
            }
            notes.add("No column names the people, so each file is fitted apart; " + remedy + ".");
        } else if (mixed) {
            notes.add("The column " + peopleColumn + " names several people, so each is fitted apart;" + " "
                    + parameter("pool") + " takes them as one.");
        } else if (typed.pooled()) {
            notes.add("People are pooled: an interval is for these people's mixed trials, not for a population.");
        }
        return new ResponseGroups(mixed ? typed.alsoBy(peopleColumn) : typed, groups, labels, notes);
    }

    /** Gives the undated responses their times, and returns the labels of those. */
    private Map<Double, String> date(List<String> notes) {
        Map<String, Set<String>> people = new HashMap<>();
        undated.keySet()
                .forEach(own -> people.computeIfAbsent(own.key.get(0), name -> new HashSet<>())
                        .add(own.time));
        Timeline.SessionTimes times = timeline.settle(people.values());
        Map<String, Map<String, Double>> byPerson = new HashMap<>();
        people.forEach((name, own) -> byPerson.put(name, times.of(own)));
        undated.forEach((own, responses) -> {
            double when = byPerson.getOrDefault(own.key.get(0), Map.of()).getOrDefault(own.time, 0.0);
            ResponseCounts all = counts.computeIfAbsent(own.key, unseen -> new ResponseCounts());
            all.addAll(responses, when);
            // Dates are days, and so are labels unless the table has a column of days.
            all.addDay(own.day.isEmpty() || times.note().isPresent() ? Double.toString(when) : own.day, when);
        });
        times.note().ifPresent(notes::add);
        if (!times.labels().isEmpty()) {
            notes.add("In the tables, the times are "
                    + Labels.some(new TreeMap<>(times.labels())
                            .entrySet().stream()
                                    .map(label -> label.getKey().intValue() + " for " + label.getValue())
                                    .toList())
                    + ".");
        }
        return times.labels();
    }

    private static Optional<Responses> responses(ResponseCounts counts, long misses) {
        int days = counts.days();
        return Optional.of(counts.cells(misses))
                .filter(cells -> !cells.isEmpty())
                .map(Responses::of)
                .map(responses -> days > 0 ? responses.withDays(days) : responses);
    }

    private void add(Row row, MixedConditions conditions) {
        ResponseScorer.ScoredRow scored = scorer.score(row);
        if (scored != null && scored.total() > 0) {
            double when = time.isPresent() ? number(row, time.get()) : 0;
            List<String> key = count(
                    row, new ResponseCounts.Place(scored.level(), when, scored.blanks()), scored.yes(), scored.total());
            conditions.check(row, key);
        }
    }

    /** 0 for a date or a label. Numbers pass the timeline by, since there may be one for every trial. */
    private double number(Row row, String column) {
        boolean isText = !row.isMissing(column) && Double.isNaN(row.numberOrNaN(column));
        if (isText && !counts.isEmpty()) {
            throw row.error("column " + column + " has \"" + row.text(column) + "\" after numbers; correct it, or list"
                    + " the column's values from first to last in " + parameter("order"));
        }
        asText |= isText;
        return asText ? 0 : row.number(column) + 0.0;
    }

    /** Returns the key of the row's group. */
    private List<String> count(Row row, ResponseCounts.Place place, long yes, long total) {
        if (!row.table().equals(table)) {
            open(row);
        }
        List<String> key = new ArrayList<>(by.size() + 1);
        key.add(person.isEmpty() ? file : row.label(person));
        for (String column : by) {
            key.add(row.label(column));
        }
        ResponseCounts own = asText
                ? undated.computeIfAbsent(
                        new Undated(key, timeline.see(row), day.isEmpty() ? "" : row.text(day)),
                        unseen -> new ResponseCounts())
                : counts.computeIfAbsent(key, unseen -> new ResponseCounts());
        if (own.add(place, yes, total) && (counts.size() > MAX_GROUPS || ++cells > MAX_CELLS)) {
            throw row.error("the limits are 10,000 groups, and 3,000,000 distinct levels in all;"
                    + " fit fewer at a time, or round the levels");
        }
        if (!day.isEmpty() && !asText) {
            own.addDay(row.text(day), place.time());
        }
        return key;
    }

    private void open(Row row) {
        table = row.table();
        person = typed.pooled() ? "" : PeopleColumn.of(row).orElse("");
        if (person.isEmpty() && !typed.pooled()) {
            if (!by.contains("subject") && !by.contains("file")) {
                // It refuses a table that may hold several people.
                PeopleColumn.orFile(row, required);
            }
            byFile = true;
            // A column file of the table's own may name the stimuli.
            file = row.isFromFileName("file") ? row.text("file") : row.file().toString();
            peopleColumn = !peopleColumn.isEmpty() ? peopleColumn : row.isFromFileName("file") ? "file" : "subject";
        }
        if (peopleColumn.isEmpty() && !person.isEmpty()) {
            peopleColumn = row.columns().stream()
                    .filter(name -> Labels.letters(name).equals(Labels.letters(person)))
                    .findFirst()
                    .orElse(person);
        }
        day = time.flatMap(over -> DAYS.stream().filter(row::has).findFirst()).orElse("");
    }
}
