package dev.limen.study.trials;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.hearing.Schedule;
import dev.limen.hearing.Task;
import dev.limen.hearing.analysis.GroupCurve;
import dev.limen.training.SessionThreshold;
import dev.limen.stats.Bounded;
import dev.limen.study.AuditoryStudy;
import dev.limen.study.files.DataFiles;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.internal.Labels;
import dev.limen.study.files.tabular.Omissions;
import dev.limen.study.files.tabular.Row;
import dev.limen.study.files.tabular.TableReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Reads the rows of auditory tables, in any of their forms. */
final class ThresholdReader {
    /** Far above any difference in ms or Hz that a listener could be played. */
    private static final double LARGEST = 1e6;

    private final AuditoryStudy study;
    private final ConditionMatcher matcher;
    private final GroupAssembler groups;
    private final Names tasks =
            new Names("task", Arrays.stream(Task.values()).map(Task::label).toList());
    private final Names conditions;
    private final Map<String, ListenerSessions> people = new HashMap<>();
    private final Map<Object, ThresholdForm> forms = new HashMap<>();
    private final Omissions omissions = new Omissions();
    private String model = "";
    private int rows;

    private int flagged;

    ThresholdReader(AuditoryStudy study) {
        this.study = study;
        matcher = new ConditionMatcher(study);
        groups = new GroupAssembler(matcher);
        conditions = new Names("condition", List.copyOf(study.conditions().keySet()));
    }

    DailyThresholds read(DataFiles files, Inputs inputs) {
        TableReader.Summary read = TableReader.read(files, inputs, ThresholdForm.SHARED, this::add);
        Set<String> unused = new TreeSet<>(read.columns());
        people.entrySet().stream()
                .sorted(Map.Entry.comparingByKey(Labels.NATURAL_ORDER))
                .forEach(person -> groups.add(person.getKey(), person.getValue()));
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
        notes.addAll(omissions.sentences());
        notes.addAll(RecordedColumns.flaggedNote(flagged));
        notes.addAll(TrackNotes.of(details));
        notes.addAll(groups.notes());
        unused.removeIf(column -> !ThresholdForm.isUnknown(column));
        if (!unused.isEmpty()) {
            notes.add("Columns not used: " + String.join(", ", unused) + ". If one is condition, sd or se, add "
                    + parameter("column") + " NAME=COL.");
        }
        DailyThresholds data = new DailyThresholds(details, model, named || modelled, List.copyOf(notes));
        if (data.groups().isEmpty()) {
            throw new InvalidInputException(
                    files.paths().get(0) + ": there is no threshold to use. " + String.join(" ", notes));
        }
        return data;
    }

    private void add(Row row) {
        if (++rows > TrialReader.MAX_ROWS) {
            throw row.error("the limit is 5,000,000 rows in a run; analyse fewer people at a time");
        }
        ThresholdForm own = forms.computeIfAbsent(row.table(), unseen -> ThresholdForm.of(row));
        if (own.isInstruction(row)) {
            omissions.count(Omissions.INSTRUCTIONS, 1);
            return;
        }
        checkModel(row);
        Slot slot = slot(row);
        Optional<String> condition = conditions.isMissing(row, "condition")
                ? Optional.empty()
                : conditions.find(row, "condition").or(() -> Optional.of(row.label("condition")));
        if (own == ThresholdForm.MEANS) {
            threshold(row, false).ifPresent(mean -> groups.add(condition, load(row, slot), mean(row, slot, mean), row));
            return;
        }
        ListenerSessions person = people.computeIfAbsent(row.subject(), name -> new ListenerSessions(name, row));
        condition.ifPresent(named -> person.under(named, row));
        if (own == ThresholdForm.TRIALS) {
            boolean answered = person.trials(slot, row).add(row);
            omissions.count(Omissions.NO_RESPONSE, answered ? 0 : 1);
            flagged += answered && RecordedColumns.isFlagged(row) ? 1 : 0;
        } else {
            double stated = row.numberOrNaN("pc");
            double pc = stated >= 0 && stated <= 1 ? stated : Double.NaN;
            person.add(
                    new SessionRecord.Stated(
                            row.place(), load(row, slot), threshold(row, SessionThreshold.isNearChance(pc)), pc),
                    row);
        }
    }

    private void checkModel(Row row) {
        String own = row.isMissing("model") ? model : row.text("model");
        if (!model.isEmpty() && !own.equals(model)) {
            throw row.error("column model has both " + model + " and " + own + ", whose listeners must not be pooled;"
                    + " keep the rows of one model, or simulate a study that has only one under [[models]]");
        }
        model = own;
    }

    private Slot slot(Row row) {
        row.required("task");
        String label = tasks.get(row, "task");
        Task task = Task.valueOf(label.toUpperCase(Locale.ROOT));
        if (!row.isMissing("unit") && !row.text("unit").equalsIgnoreCase(task.unit())) {
            throw row.error("column unit has \"" + row.text("unit") + "\", but the " + label + " task is measured in "
                    + task.unit() + "; convert the values");
        }
        return new Slot(task, row.whole("day", 1, Schedule.MAX_DAYS + 1));
    }

    private static ConditionMatcher.Load load(Row row, Slot slot) {
        return new ConditionMatcher.Load(slot, row.whole("trials_per_day", 0, Schedule.MAX_SESSION_TRIALS), false);
    }

    private Optional<Bounded> threshold(Row row, boolean nearChance) {
        if (row.isMissing("threshold")) {
            omissions.count("Rows left out because they have no threshold", nearChance ? 0 : 1);
            return Optional.empty();
        }
        return Optional.of(new Bounded(size(row, "threshold"), BoundColumn.of(row)));
    }

    private static GroupCurve.DayMean mean(Row row, Slot slot, Bounded mean) {
        int n = row.whole("n", 1, 1_000_000);
        double sd = row.isMissing("sd") ? Double.NaN : size(row, "sd");
        double fromSe = row.isMissing("se") ? Double.NaN : size(row, "se") * Math.sqrt(n);
        // Wide enough for values that were printed to two digits.
        if (Math.abs(sd - fromSe) > 0.15 * sd) {
            throw row.error("column se is not column sd over the root of n; correct one, or leave it out");
        }
        return new GroupCurve.DayMean(
                slot.day(), mean.value(), n == 1 ? Double.NaN : Double.isNaN(sd) ? fromSe : sd, n, mean.bound());
    }

    /** A difference from the standard, or a spread of them. */
    static double size(Row row, String column) {
        double size = row.number(column);
        if (size < 0 || size > LARGEST) {
            throw row.error("column " + column + " must be from 0 to 1,000,000, not " + row.text(column)
                    + "; give a size in ms or Hz, without a sign, and leave a missing value empty");
        }
        return size + 0.0;
    }
}
