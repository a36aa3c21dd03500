package dev.limen.hearing.analysis;

import dev.limen.Checkpoint;
import dev.limen.Progress;
import dev.limen.Workers;
import dev.limen.hearing.AuditoryModel;
import dev.limen.hearing.AuditorySimulation;
import dev.limen.hearing.Cohort;
import dev.limen.hearing.Schedule;
import dev.limen.hearing.sound.FrontEnd;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Simulates the model's thresholds for each group of people, on the calling thread. */
final class Predictor {
    private final AuditorySimulation simulation;
    private final String setting;
    private final Map<String, Schedule> conditions;
    private final Checkpoint checkpoint;

    Predictor(FrontEnd frontEnd, Map<String, Schedule> conditions, long seed, Checkpoint checkpoint) {
        simulation = AuditorySimulation.of(frontEnd, seed, Workers.of(1));
        setting = frontEnd + " " + seed;
        this.conditions = conditions;
        this.checkpoint = checkpoint;
    }

    /** For each day of each group, every listener's threshold, or the level of its bound; NaN where one has none. */
    double[][] thresholds(AuditoryModel model, List<GroupCurve> groups, int panel, int listeners, Progress progress) {
        List<double[]> cells = new ArrayList<>();
        for (GroupCurve group : groups) {
            Schedule schedule = schedule(group);
            // These must differ from the listeners that simulate gives for the seed, since those may be the data being
            // fitted.
            String name = "fit\n" + panel + "\n" + group.condition();
            int days = schedule.days().size();
            double[] all = checkpoint.recall(
                    String.join(
                            "\n", setting, model.toString(), schedule.toString(), group.task() + name, "" + listeners),
                    () -> byDay(simulation.run(model, schedule, name, listeners), group, days));
            for (GroupCurve.DayMean day : group.days()) {
                cells.add(Arrays.copyOfRange(all, (day.day() - 1) * listeners, day.day() * listeners));
            }
            progress.advance(listeners * schedule.trials());
        }
        return cells.toArray(double[][]::new);
    }

    /** New listeners, which no fit has used. Each label gives different ones. */
    Cohort fresh(AuditoryModel model, String label, String condition, int listeners, Workers workers) {
        return simulation.on(workers).run(model, schedule(condition), "fresh\n" + label + "\n" + condition, listeners);
    }

    /** The trials of one listener in each group. */
    long trials(List<GroupCurve> groups) {
        return groups.stream().mapToLong(group -> schedule(group).trials()).sum();
    }

    /** The group's schedule, up to its last day that counts. */
    private Schedule schedule(GroupCurve group) {
        Schedule whole = schedule(group.condition());
        int last = group.days().stream().mapToInt(GroupCurve.DayMean::day).max().orElseThrow();
        return new Schedule(whole.familiar(), whole.days().subList(0, last));
    }

    private Schedule schedule(String condition) {
        return Objects.requireNonNull(conditions.get(condition));
    }

    private static double[] byDay(Cohort cohort, GroupCurve group, int days) {
        return IntStream.rangeClosed(1, days)
                .mapToObj(day -> cohort.thresholds(group.task(), day))
                .flatMapToDouble(Arrays::stream)
                .toArray();
    }
}
