package dev.limen.study.learning;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.study.files.DataFiles;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.internal.Labels;
import dev.limen.study.files.tabular.Row;
import dev.limen.study.files.tabular.TableReader;
import dev.limen.study.trials.Condition;
import dev.limen.study.trials.MixedConditions;
import dev.limen.study.trials.PeopleColumn;
import dev.limen.study.trials.Timeline;
import dev.limen.study.trials.Timeline.SessionTimes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sorts a table's rows into people, conditions and sessions. */
final class TrainingReader {
    private static final int MAX_ROWS = 10_000_000;
    private static final int MAX_SERIES = 20_000;
    private static final int MAX_SESSIONS = 500;

    /** The people, sorted by their groups, conditions and names. */
    record TrainingTable(List<PersonRows> people, SessionTimes times, List<String> notes) {}

    private final TrainingColumns columns;
    private final SessionMeasure measure;
    private final List<String> factors;
    private final Timeline timeline;

    /** By the factors' levels and then the name, and then by session. */
    private final Map<List<String>, Map<String, List<TrainingRow>>> series = new HashMap<>();

    private int rows;

    // The table being read, and its column of people.
    private @Nullable Object table;
    private String person = "";

    TrainingReader(TrainingColumns columns, SessionMeasure measure) {
        this.columns = columns;
        this.measure = measure;
        factors = columns.factors().stream().map(Labels::column).toList();
        timeline = new Timeline(Labels.column(columns.over()), columns.order());
    }

    private List<String> required() {
        return Stream.of(List.of(Labels.column(columns.over())), factors, measure.columns())
                .flatMap(List::stream)
                .distinct()
                .toList();
    }

    TrainingTable read(DataFiles files, Inputs inputs) {
        MixedConditions mixed = new MixedConditions(files, required(), Labels.column(columns.over()), true);
        List<String> notes = new ArrayList<>(TableReader.read(files, inputs, required(), row -> add(row, mixed))
                .notes());
        if (series.isEmpty()) {
            throw new InvalidInputException(
                    files.paths().get(0) + ": no row has a value in " + String.join(" and ", measure.columns()));
        }
        Map<List<String>, Set<String>> texts = new HashMap<>();
        series.forEach((key, own) ->
                texts.computeIfAbsent(person(key), unseen -> new HashSet<>()).addAll(own.keySet()));
        SessionTimes times = timeline.settle(texts.values());
        DoubleUnaryOperator binning = binning(times);
        List<PersonRows> people = series.keySet().stream()
                .sorted(Labels.KEY_ORDER)
                .map(key -> timed(key, times, times.of(Objects.requireNonNull(texts.get(person(key)))), binning))
                .toList();
        check(people);
        if (people.stream().anyMatch(own -> Condition.isSimulated(own.name()))) {
            notes.add(0, Condition.SIMULATED_NOTE);
        }
        times.note().ifPresent(notes::add);
        return new TrainingTable(people, times, notes);
    }

    private void add(Row row, MixedConditions mixed) {
        if (!row.table().equals(table)) {
            table = row.table();
            person = PeopleColumn.orFile(row, required());
        }
        TrainingRow read = measure.read(row, row.numberOrNaN("block"), row.numberOrNaN("trial"));
        // A row with no answer may be an instruction, which belongs to no session.
        if (read == null
                || (Double.isNaN(read.value())
                        && read.total() == 0
                        && required().stream()
                                .anyMatch(column -> !measure.columns().contains(column) && row.isMissing(column)))) {
            return;
        }
        List<String> key = new ArrayList<>(factors.size() + 1);
        factors.forEach(column -> key.add(row.label(column)));
        key.add(PeopleColumn.name(row, person));
        series.computeIfAbsent(key, unseen -> new LinkedHashMap<>())
                .computeIfAbsent(timeline.see(row), unseen -> new ArrayList<>())
                .add(read);
        if (++rows > MAX_ROWS || series.size() > MAX_SERIES) {
            throw row.error(
                    "the limits are 10,000,000 rows, and 20,000 people times conditions; analyse fewer at a time");
        }
        if (read.total() > 0 || !Double.isNaN(read.value())) {
            mixed.check(row, key);
        }
    }

    private List<String> person(List<String> key) {
        return Stream.concat(key.stream().limit(columns.between().size()), Stream.of(key.get(factors.size())))
                .toList();
    }

    /** From a time to the middle of its bin. */
    private DoubleUnaryOperator binning(SessionTimes times) {
        if (columns.bin().isEmpty()) {
            return time -> time;
        }
        if (times.kind() != Timeline.TimeKind.NUMBERS) {
            throw new InvalidInputException(
                    parameter("bin") + " needs numbers in column " + columns.over() + ", not dates or labels");
        }
        double first = Collections.min(times.values().values());
        double width = columns.bin().getAsInt();
        return time -> first + Math.floor((time - first) / width) * width + (width - 1) / 2;
    }

    private PersonRows timed(
            List<String> key, SessionTimes times, Map<String, Double> own, DoubleUnaryOperator binning) {
        NavigableMap<Double, List<TrainingRow>> sessions = new TreeMap<>();
        Map<Double, String> dates = new HashMap<>();
        Objects.requireNonNull(series.get(key)).forEach((text, read) -> {
            double time = binning.applyAsDouble(Objects.requireNonNull(own.get(text)));
            sessions.computeIfAbsent(time, unseen -> new ArrayList<>()).addAll(read);
            dates.put(time, times.date(text));
        });
        return new PersonRows(List.copyOf(key.subList(0, factors.size())), person(key), sessions, dates);
    }

    private void check(List<PersonRows> people) {
        Map<List<String>, String> firsts = new HashMap<>();
        for (PersonRows own : people) {
            String first = firsts.computeIfAbsent(own.key(), unseen -> own.name());
            if (Condition.isSimulated(first) != Condition.isSimulated(own.name())) {
                throw new InvalidInputException(
                        first + " and " + own.name() + " are in one group, but simulated participants"
                                + " are never pooled with people; tell them apart with " + parameter("between"));
            }
        }
        long times = people.stream()
                .flatMap(own -> own.sessions().keySet().stream())
                .distinct()
                .count();
        if (times > MAX_SESSIONS) {
            throw new InvalidInputException(
                    "column " + columns.over() + " has " + times + " different values, and the limit" + " is "
                            + MAX_SESSIONS + " sessions; gather them with " + parameter("bin"));
        }
        // One session of trials still gives thresholds or scores, which are worth having.
        if (people.stream().allMatch(own -> own.sessions().size() < 2)
                && (times > 1 || measure instanceof StatedThresholds)) {
            throw new InvalidInputException(
                    "a change needs two sessions, and no one has two values of " + columns.over()
                            + (times < 2
                                    ? ""
                                    : " under one condition. The people found are "
                                            + Labels.some(people.stream()
                                                    .map(PersonRows::name)
                                                    .distinct()
                                                    .toList())
                                            + "; if these are files of one person, name the person with "
                                            + parameter("from_name")
                                            + " or " + parameter("constant")));
        }
    }
}
