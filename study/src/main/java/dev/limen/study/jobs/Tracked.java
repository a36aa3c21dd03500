package dev.limen.study.jobs;

import dev.limen.Workers;
import dev.limen.hearing.Task;
import dev.limen.hearing.analysis.GroupCurve;
import dev.limen.hearing.internal.Improvement;
import dev.limen.psychophysics.RecordedTrack;
import dev.limen.psychophysics.Verdict;
import dev.limen.stats.Measure;
import dev.limen.stats.internal.MixedAnova;
import dev.limen.study.files.Table;
import dev.limen.study.trials.DailyThresholds;
import dev.limen.training.ChangeDifference;
import dev.limen.training.GroupScores;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** {@code limen analyze} on an auditory study: listeners' daily thresholds, and whether they learned. */
public record Tracked(DailyThresholds data, List<GroupLearning> learning) implements Results {
    /**
     * A group over its days of training. Its test is left out, since that may have another standard.
     *
     * @param people those whose blocks are known
     */
    public record GroupLearning(DailyThresholds.Group group, Improvement overall, Map<String, Improvement> people) {}

    /** Two groups who trained the same task. */
    public record SchedulePair(GroupCurve first, GroupCurve second, ChangeDifference result) {
        String verdict() {
            return switch (Verdict.of(result.test().measure())) {
                case LEARNED -> second.condition() + " learned more";
                case GOT_WORSE -> first.condition() + " learned more";
                case NO_CLEAR_CHANGE -> "no clear difference";
                case CANNOT_SAY -> Verdict.CANNOT_SAY.label();
            };
        }
    }

    public static Tracked of(DailyThresholds data, Workers workers) {
        return new Tracked(
                data,
                data.details().stream().map(group -> learning(group, workers)).toList());
    }

    private static GroupLearning learning(DailyThresholds.Group group, Workers workers) {
        if (group.sessions().isEmpty()) {
            return new GroupLearning(group, Improvement.ofMeans(group.means(false)), Map.of());
        }
        Map<String, Map<Integer, List<RecordedTrack>>> tracks = new LinkedHashMap<>();
        for (DailyThresholds.ListenerSession session : group.training()) {
            if (!session.blocks().isEmpty()) {
                tracks.computeIfAbsent(session.subject(), name -> new TreeMap<>())
                        .put(
                                session.day(),
                                session.blocks().stream()
                                        .map(DailyThresholds.TrackedBlock::track)
                                        .toList());
            }
        }
        Map<String, Improvement> people = Improvement.ofPeople(
                tracks,
                group.sessions().get(0).target(),
                group.sessions().get(0).intervals(),
                workers);
        return new GroupLearning(group, Improvement.ofGroup(DailyThresholds.byPersonAndDay(group.training())), people);
    }

    /** Each two groups of one task whose people's own thresholds are known. */
    public List<SchedulePair> comparisons() {
        List<DailyThresholds.Group> groups = data.details().stream()
                .filter(group -> !group.training().isEmpty())
                .toList();
        List<SchedulePair> comparisons = new ArrayList<>();
        for (int n = 0; n < groups.size(); n++) {
            DailyThresholds.Group first = groups.get(n);
            for (DailyThresholds.Group second : groups.subList(n + 1, groups.size())) {
                if (first.curve().task().equals(second.curve().task())) {
                    ChangeDifference result = ChangeDifference.betweenGroups(
                            GroupScores.of(DailyThresholds.byPersonAndDay(first.training())),
                            GroupScores.of(DailyThresholds.byPersonAndDay(second.training())));
                    comparisons.add(new SchedulePair(first.curve(), second.curve(), result));
                }
            }
        }
        return comparisons;
    }

    /** The comparisons, for a person to read. */
    public Table differences() {
        Table.Builder table = Table.named(
                "Differences between conditions",
                List.of("task", "first", "second", "n", "days", "difference", "95% interval", "verdict"));
        for (SchedulePair pair : comparisons()) {
            ChangeDifference result = pair.result();
            Measure difference = result.test().measure();
            Task task = pair.first().task();
            table.row(
                    task.label() + " (" + task.unit() + ")",
                    List.of(pair.first().condition(), pair.second().condition()),
                    result.first().size() + ", " + result.second().size(),
                    result.times().stream().map(day -> Table.format(day, 9)).collect(Collectors.joining(" to ")),
                    CellFormats.withInterval(difference),
                    pair.verdict() + (difference.note().isEmpty() ? "" : " (" + difference.note() + ")"));
        }
        return table.build();
    }

    @Override
    public List<Table> tables() {
        return TrackedTables.of(this);
    }

    @Override
    public Table summary() {
        Table.Builder table = Table.named(
                "Change in threshold over training" + (data.simulated() ? ", with simulated listeners" : ""),
                List.of(
                        "condition",
                        "task",
                        "unit",
                        "n",
                        "not measured",
                        "days",
                        "change",
                        "95% interval",
                        "ANOVA p",
                        "verdict"));
        for (GroupLearning one : learning) {
            GroupCurve curve = one.group().curve();
            Improvement overall = one.overall();
            List<Integer> days = overall.days();
            table.row(
                    List.of(
                            curve.condition(),
                            curve.task().label(),
                            curve.task().unit(),
                            overall.n(),
                            overall.bounds()),
                    days.size() < 2 ? "" : days.get(0) + " to " + days.get(days.size() - 1),
                    CellFormats.withInterval(overall.change()),
                    overall.anova()
                            .map(MixedAnova.Effect::correctedP)
                            .map(CellFormats::p)
                            .orElse(""),
                    overall.verdict().label());
        }
        return table.build();
    }

    @Override
    public List<String> notes() {
        List<String> notes = new ArrayList<>(data.notes());
        for (GroupLearning one : learning) {
            if (one.overall().bounds() > 0 && one.overall().verdict() != Verdict.CANNOT_SAY) {
                notes.add("The " + one.group().curve().task().label() + " change under "
                        + one.group().curve().condition() + ": "
                        + one.overall().change().note() + ".");
            }
        }
        learning.stream()
                .map(GroupLearning::overall)
                .filter(overall -> overall.verdict() == Verdict.CANNOT_SAY)
                .map(overall -> "Where the verdict is \"cannot say\": "
                        + overall.change().note() + ".")
                .distinct()
                .forEach(notes::add);
        List<SchedulePair> pairs = comparisons();
        long differing = pairs.stream()
                .filter(pair -> pair.result().test().measure().excludes(0))
                .count();
        if (!pairs.isEmpty()) {
            notes.add("schedules.csv compares the conditions' changes: " + differing + " of " + pairs.size()
                    + " pairs clearly differ.");
        }
        return notes;
    }
}
