package dev.limen.study.trials;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.hearing.Schedule;
import dev.limen.hearing.Task;
import dev.limen.hearing.analysis.GroupCurve;
import dev.limen.stats.Bounded;
import dev.limen.study.AuditoryStudy;
import dev.limen.study.files.DataFiles;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.internal.Labels;
import dev.limen.study.files.tabular.Omissions;
import dev.limen.study.files.tabular.Row;
import dev.limen.study.files.tabular.TableReader;
import dev.limen.study.trials.ListenerRow.RowOrigin;
import dev.limen.training.SessionThreshold;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the rows of auditory tables, in any of their forms. */
final class ThresholdReader {
    /** Far above any difference that a listener could be played. */
    private static final double LARGEST = 1e6;

    /** A table's form, and its column of people. */
    private record TableShape(ThresholdForm form, String person) {}

    private record MeanRow(
            String place, String condition, Task task, String day, int trials, IntFunction<GroupCurve.DayMean> on) {
        List<Object> group() {
            return condition.isEmpty() ? List.of(task, trials) : List.of(condition);
        }
    }

    private record ListenerRows(String name, String condition, List<ListenerRow> rows) {
        Set<String> days() {
            return rows.stream().map(ListenerRow::day).collect(Collectors.toSet());
        }
    }

    private final AuditoryStudy study;
    private final ConditionMatcher matcher;
    private final GroupAssembler groups;
    private final Names tasks;
    private final Map<String, Task> tasksByName = new LinkedHashMap<>();
    private final int intervals;
    private final Names conditions;
    private final Timeline timeline;
    private final Map<String, List<ListenerRow>> people = new HashMap<>();
    private final List<MeanRow> means = new ArrayList<>();
    private final List<TableShape> shapes = new ArrayList<>();
    private final Map<RowOrigin, RowOrigin> origins = new HashMap<>();
    private final Map<String, List<Task>> tasksByCondition = new HashMap<>();
    private final Omissions omissions = new Omissions();
    private String model = "";
    private int rows;
    private Object table = "";

    private int flagged;

    ThresholdReader(AuditoryStudy study, List<String> order) {
        timeline = new Timeline("day", order);
        this.study = study;
        intervals = study.form().intervals();
        matcher = new ConditionMatcher(study);
        groups = new GroupAssembler(matcher);
        Stream.concat(Task.BUILT_IN.stream(), study.tasks().stream())
                .forEach(task -> tasksByName.put(task.label(), task));
        tasks = new Names("task", List.copyOf(tasksByName.keySet()));
        conditions = new Names("condition", List.copyOf(study.conditions().keySet()));
    }

    DailyThresholds read(DataFiles files, Inputs inputs) {
        TableReader.Summary read = TableReader.read(files, inputs, List.of("day"), this::add);
        Set<String> unused = new TreeSet<>(read.columns());
        shapes.forEach(shape -> unused.remove(shape.person()));
        List<String> dayNotes = people.isEmpty() && means.isEmpty() ? List.of() : assemble();
        List<DailyThresholds.Group> details = groups.groups();
        boolean named = details.stream().anyMatch(DailyThresholds.Group::isSimulated);
        if (model.isEmpty() && details.stream().allMatch(DailyThresholds.Group::isSimulated)) {
            // A table of their means has no names to show it.
            model = Condition.SIMULATED;
        }
        boolean modelled = model.equals(Condition.SIMULATED) || study.models().containsKey(model);
        List<String> notes = new ArrayList<>();
        if (named || modelled) {
            notes.add(
                    named
                            ? Condition.SIMULATED_NOTE
                            : "Column model has " + model + ": these are model listeners, not people.");
        }
        notes.addAll(read.notes());
        notes.addAll(dayNotes);
        notes.addAll(omissions.sentences());
        notes.addAll(RecordedColumns.flaggedNote(flagged));
        notes.addAll(TrackNotes.of(details));
        notes.addAll(groups.notes());
        unused.removeIf(ThresholdForm::isKnown);
        if (!unused.isEmpty()) {
            notes.add("Columns not used: " + String.join(", ", unused) + ". If one is condition, sd or se, add "
                    + parameter("column") + " NAME=COL.");
        }
        DailyThresholds data = new DailyThresholds(details, model, named || modelled, List.copyOf(notes));
        if (data.groups().isEmpty()) {
            throw new InvalidInputException(files.paths().get(0) + ": there is no threshold to use. "
                    + String.join(" ", notes) + " " + ThresholdForm.FIXED_STIMULI);
        }
        return data;
    }

    /** Dates and labels have no day until every row has been seen. Returns what was made of them. */
    private List<String> assemble() {
        List<ListenerRows> listeners = people.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(Labels.NATURAL_ORDER))
                .flatMap(person -> listeners(person.getKey(), person.getValue()).stream())
                .toList();
        Map<List<Object>, Set<String>> meanDays = means.stream()
                .collect(Collectors.groupingBy(MeanRow::group, Collectors.mapping(MeanRow::day, Collectors.toSet())));
        StudyDays days = new StudyDays(
                timeline.settle(Stream.concat(listeners.stream().map(ListenerRows::days), meanDays.values().stream())
                        .toList()),
                matcher);
        for (MeanRow mean : means) {
            Set<String> own = Objects.requireNonNull(meanDays.get(mean.group()));
            int day = Objects.requireNonNull(
                    days.of(own, mean.condition(), mean.place()).get(mean.day()));
            groups.add(
                    mean.condition(),
                    new ConditionMatcher.Load(new Slot(mean.task(), day), mean.trials(), false),
                    mean.on().apply(day),
                    mean.place());
        }
        for (ListenerRows one : listeners) {
            // Two people's dates need not collide, and would pass for one long training.
            ListenerRow first = one.rows().get(0);
            for (ListenerRow row : days.times().note().isEmpty() ? List.<ListenerRow>of() : one.rows()) {
                if (!row.origin().group().equals(first.origin().group())) {
                    throw new InvalidInputException(row.place() + ": " + one.name() + " is in another group at "
                            + first.place() + "; add " + parameter("column") + " condition=group");
                }
            }
            Map<String, Integer> own = days.of(one.days(), one.condition(), first.place());
            groups.add(ListenerSessions.of(one.name(), one.condition(), one.rows(), own));
        }
        return days.notes();
    }

    /** Labs often number the people of each group from 1. */
    private List<ListenerRows> listeners(String name, List<ListenerRow> own) {
        Map<String, List<ListenerRow>> named =
                own.stream().collect(Collectors.groupingBy(ListenerRow::condition, TreeMap::new, Collectors.toList()));
        List<ListenerRow> unnamed = named.remove("");
        if (named.size() < 2) {
            return List.of(new ListenerRows(name, String.join("", named.keySet()), own));
        }
        if (unnamed != null) {
            throw new InvalidInputException(unnamed.get(0).place() + ": " + name + " is under "
                    + Labels.some(named.keySet()) + " elsewhere; fill in column condition on every row");
        }
        omissions.name("Names that are taken as a different person in each of their conditions", name);
        return named.entrySet().stream()
                .map(one -> new ListenerRows(name, one.getKey(), one.getValue()))
                .toList();
    }

    private TableShape shape(Row row) {
        ThresholdForm form = ThresholdForm.of(row);
        boolean numbered = form == ThresholdForm.TRIALS && row.has("block") && row.has("trial");
        if (form == ThresholdForm.TRIALS && !row.has("block")) {
            omissions.name(
                    "Files with no column block, where one ends as the trials' numbers start again, or else as the study's track ends",
                    row.file());
        }
        // Several people taken for one would show in numbered trials, but elsewhere they would be averaged.
        String person = numbered || form == ThresholdForm.MEANS
                ? PeopleColumn.of(row).orElse("subject")
                : PeopleColumn.orFile(row, List.of());
        return new TableShape(form, person);
    }

    private void add(Row row) {
        if (++rows > TrialReader.MAX_ROWS) {
            throw row.error("the limit is 5,000,000 rows in a run; analyse fewer people at a time");
        }
        if (!row.table().equals(table)) {
            table = row.table();
            shapes.add(shape(row));
        }
        TableShape shape = shapes.get(shapes.size() - 1);
        if (shape.form().isInstruction(row)) {
            omissions.count(Omissions.INSTRUCTIONS, 1);
            return;
        }
        if (RecordedColumns.failedHeadphones(row, omissions)) {
            return;
        }
        checkModel(row);
        String condition = conditions.isMissing(row, "condition")
                ? ""
                : conditions.find(row, "condition").orElseGet(() -> row.label("condition"));
        Task task = task(row, condition);
        String day = timeline.see(row);
        if (shape.form() == ThresholdForm.MEANS) {
            threshold(row, false)
                    .ifPresent(mean -> means.add(
                            new MeanRow(row.place(), condition, task, day, trialsPerDay(row), mean(row, mean))));
            return;
        }
        String name = PeopleColumn.name(row, shape.person());
        if (!people.containsKey(name) && name.chars().anyMatch(Character::isISOControl)) {
            throw row.error(
                    "column " + shape.person() + " holds a tab, line break or other hidden character; retype the name");
        }
        boolean trial = shape.form() == ThresholdForm.TRIALS;
        RowOrigin origin = new RowOrigin(row.file(), shapes.size(), row.text("group"));
        people.computeIfAbsent(name, unseen -> new ArrayList<>())
                .add(new ListenerRow(
                        origins.computeIfAbsent(origin, unseen -> origin),
                        row.line(),
                        condition,
                        task,
                        day,
                        trial || row.numberOrNaN("block") % 1 == 0
                                ? whole(row, "block", 1_000_000_000)
                                : ListenerRow.UNSTATED,
                        row.has("track") && row.has("label")
                                ? row.text("track") + " " + row.text("label")
                                : row.text(row.has("track") ? "track" : "label"),
                        trial ? trial(row) : stated(row)));
    }

    private ListenerRow.RowReading trial(Row row) {
        boolean answered = !row.isMissing("correct");
        omissions.count(Omissions.NO_RESPONSE, answered ? 0 : 1);
        flagged += answered && RecordedColumns.isFlagged(row) ? 1 : 0;
        return new ListenerRow.TrialReading(
                whole(row, "trial", 1_000_000_000),
                answered,
                answered ? size(row, "delta") : 0,
                answered && row.flag("correct"));
    }

    private ListenerRow.RowReading stated(Row row) {
        double pc = row.numberOrNaN("pc");
        if (!row.isMissing("pc") && !(pc >= 0 && pc <= 1)) {
            throw row.error("column pc must be a proportion correct from 0 to 1, not " + row.text("pc")
                    + "; divide a percentage by 100, and rename a column that means something else");
        }
        return new ListenerRow.ThresholdReading(
                trialsPerDay(row), threshold(row, SessionThreshold.isNearChance(pc, intervals)), pc);
    }

    private void checkModel(Row row) {
        String own = row.isMissing("model") ? model : row.text("model");
        if (!model.isEmpty() && !own.equals(model)) {
            throw row.error("column model has both " + model + " and " + own + ", whose listeners must not be pooled;"
                    + " keep the rows of one model, or simulate a study that has only one under [[models]]");
        }
        model = own;
    }

    private Task task(Row row, String condition) {
        if (row.has("task")) {
            row.required("task");
        }
        Task task = row.has("task")
                ? Objects.requireNonNull(tasksByName.get(tasks.get(row, "task")))
                : onlyTask(row, condition);
        if (!row.isMissing("unit") && !row.text("unit").equalsIgnoreCase(task.unit())) {
            throw row.error("column unit has \"" + row.text("unit") + "\", but the " + task.label()
                    + " task is measured in " + task.unit() + "; convert the values");
        }
        return task;
    }

    private Task onlyTask(Row row, String condition) {
        List<Task> possible = tasksByCondition.computeIfAbsent(
                condition,
                unseen -> IntStream.rangeClosed(1, study.days() + 1)
                        .boxed()
                        .flatMap(day -> matcher.tasks(condition, day).stream())
                        .distinct()
                        .toList());
        if (possible.size() != 1) {
            throw row.error("there is no column task, and the study has several; add it, or a column condition that"
                    + " settles it, or " + parameter("constant") + " task=NAME with one of: "
                    + String.join(", ", possible.stream().map(Task::label).toList()));
        }
        return possible.get(0);
    }

    private static int trialsPerDay(Row row) {
        return whole(row, "trials_per_day", Schedule.MAX_SESSION_TRIALS);
    }

    private static int whole(Row row, String column, int most) {
        return row.has(column) ? row.whole(column, 0, most) : ListenerRow.UNSTATED;
    }

    private Optional<Bounded> threshold(Row row, boolean nearChance) {
        if (row.isMissing("threshold")) {
            omissions.count("Rows left out because they have no threshold", nearChance ? 0 : 1);
            return Optional.empty();
        }
        return Optional.of(new Bounded(size(row, "threshold"), BoundColumn.of(row)));
    }

    private static IntFunction<GroupCurve.DayMean> mean(Row row, Bounded mean) {
        int n = row.whole("n", 1, 1_000_000);
        double sd = row.isMissing("sd") ? Double.NaN : size(row, "sd");
        double fromSe = row.isMissing("se") ? Double.NaN : size(row, "se") * Math.sqrt(n);
        // Wide enough for values that were printed to two digits.
        if (Math.abs(sd - fromSe) > 0.15 * sd) {
            throw row.error("column se is not column sd over the root of n; correct one, or leave it out");
        }
        return day -> new GroupCurve.DayMean(
                day, mean.value(), n == 1 ? Double.NaN : Double.isNaN(sd) ? fromSe : sd, n, mean.bound());
    }

    /** A difference from the standard, or a spread of them. */
    private static double size(Row row, String column) {
        double size = row.number(column);
        if (size < 0 || size > LARGEST) {
            throw row.error("column " + column + " must be from 0 to 1,000,000, not " + row.text(column)
                    + "; give a size in the task's unit, without a sign, and leave a missing value empty. For"
                    + " levels with a sign, use limen learning DATA --over day "
                    + (column.equals("delta")
                            ? "--level delta --response correct --track block"
                            : "--threshold threshold"));
        }
        return size + 0.0;
    }
}
