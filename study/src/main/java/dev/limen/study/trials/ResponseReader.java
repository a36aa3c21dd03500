package dev.limen.study.trials;

import dev.limen.InvalidInputException;
import dev.limen.psychophysics.Responses;
import dev.limen.study.files.DataFiles;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.Labels;
import dev.limen.study.files.Omissions;
import dev.limen.study.files.Row;
import dev.limen.study.files.TableReader;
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

/** Counts a table's responses as its rows go by, so that memory grows with the distinct levels alone. */
final class ResponseReader {
    private static final int MAX_GROUPS = 10_000;
    private static final int MAX_CELLS = 3_000_000;
    private static final int MAX_COUNT = 1_000_000_000;

    private record Place(double level, double time) {}

    private final ResponseColumns typed;
    private final boolean positive;
    private final String level;
    private final String correct;
    private final Optional<String> other;
    private final Optional<String> time;
    private final List<String> by;
    private final Map<List<String>, Map<Place, long[]>> counts = new HashMap<>();
    private final Set<String> otherResponses = new TreeSet<>();
    private final Omissions omissions = new Omissions();
    private int cells;
    private boolean anyYes;

    ResponseReader(ResponseColumns columns, boolean positive) {
        typed = columns;
        this.positive = positive;
        level = Labels.column(columns.level());
        correct = Labels.column(columns.correct());
        other = columns.total().or(columns::incorrect).map(Labels::column);
        time = columns.time().map(Labels::column);
        by = columns.by().stream().map(Labels::column).toList();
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
                    + typed.yes().get() + "; give --yes one of: " + Labels.some(otherResponses));
        }
        Map<List<String>, Responses> groups = new LinkedHashMap<>();
        counts.keySet().stream()
                .sorted(Comparator.comparing(key -> String.join("\n", key), Labels.NATURAL_ORDER))
                .forEach(key -> groups.put(key, responses(counts.getOrDefault(key, Map.of()))));
        notes.addAll(omissions.sentences());
        if (!otherResponses.isEmpty()) {
            notes.add("Responses counted as 0: " + String.join(", ", otherResponses) + ".");
        }
        return new ResponseGroups(typed, groups, notes);
    }

    private static Responses responses(Map<Place, long[]> own) {
        List<Responses.Cell> cells = new ArrayList<>(own.size());
        own.forEach((place, count) -> cells.add(new Responses.Cell(place.level(), place.time(), count[0], count[1])));
        return Responses.of(cells);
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
            throw row.error(
                    "a level below 0 has no logarithm; use a sigmoid other than weibull, without --log, or add --abs");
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
        } else if (positive && value == 0) {
            omissions.count("Rows left out because a level of 0 has no logarithm", 1);
        } else {
            long[] count = count(row, new Place(value, time.isPresent() ? row.number(time.get()) + 0.0 : 0));
            count[0] += yes;
            count[1] += total;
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

    private long[] count(Row row, Place place) {
        List<String> key = new ArrayList<>(by.size());
        for (String column : by) {
            key.add(row.label(column));
        }
        Map<Place, long[]> own = counts.computeIfAbsent(key, unseen -> new HashMap<>());
        long[] count = own.get(place);
        if (count == null) {
            if (counts.size() > MAX_GROUPS || ++cells > MAX_CELLS) {
                throw row.error("the limits are 10,000 groups, and 3,000,000 distinct levels in all;"
                        + " fit fewer at a time, or round the levels");
            }
            count = new long[2];
            own.put(place, count);
        }
        return count;
    }
}
