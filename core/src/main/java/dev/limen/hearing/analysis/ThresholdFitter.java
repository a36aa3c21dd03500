package dev.limen.hearing.analysis;

import dev.limen.Checkpoint;
import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.fit.Budget;
import dev.limen.fit.FitBlock;
import dev.limen.fit.Observations;
import dev.limen.fit.SimulationFit;
import dev.limen.hearing.AuditoryModel;
import dev.limen.hearing.Cohort;
import dev.limen.hearing.Parameter;
import dev.limen.hearing.Schedule;
import dev.limen.hearing.Task;
import dev.limen.hearing.internal.Spread;
import dev.limen.hearing.sound.FrontEnd;
import dev.limen.internal.Checks;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Fits auditory models to groups' mean daily thresholds, by the normal likelihood. A bound counts at its level in the
 * people's means and the model's alike, so what is matched is what the same tracks make of both. A seed gives the same
 * fit anywhere.
 */
public final class ThresholdFitter {
    /**
     * The frequency task hardly feels the noise in the interval features, while the interval task does feel that in the
     * frequency features. So the frequency task is searched first.
     */
    private static final List<Task> ORDER = List.of(Task.FREQUENCY, Task.INTERVAL);

    /**
     * What a study may set.
     *
     * @param listeners simulated for each model and group
     * @param spread people's SD as a share of their mean, for a task whose data have none
     */
    public record Options(int listeners, double spread) {
        public static final Options USUAL = new Options(1000, 0.3);

        public Options {
            Checks.count("the listeners of a fit", listeners, Budget.LEAST, Budget.MOST);
            Checks.between("the spread", spread, 0.001, 10);
        }
    }

    private final Map<String, Schedule> conditions;
    private final Options options;
    private final long seed;
    private final Workers workers;
    private final Predictor predictor;

    public ThresholdFitter(
            FrontEnd frontEnd,
            Map<String, Schedule> conditions,
            Options options,
            long seed,
            Workers workers,
            Checkpoint checkpoint) {
        this.conditions = conditions;
        this.options = options;
        this.seed = seed;
        this.workers = workers;
        predictor = new Predictor(frontEnd, conditions, seed, checkpoint);
    }

    /** Whether the fit must assume the spread of a task that has data. */
    public static boolean assumesSpread(List<GroupCurve> groups, Task task) {
        List<GroupCurve> own = of(groups, task);
        return !own.isEmpty()
                && own.stream().flatMap(group -> group.days().stream()).noneMatch(Spread::isKnown);
    }

    /** The free parameters that some data can settle: those of a task with no data stay as they are. */
    public static List<FreeParameter> movable(List<FreeParameter> free, List<GroupCurve> groups) {
        return free.stream()
                .filter(one -> one.parameter()
                        .task()
                        .map(task -> !of(groups, task).isEmpty())
                        .orElse(true))
                .toList();
    }

    /** Refuses a group whose condition, or one of whose days, has no schedule. */
    public static void check(Map<String, Schedule> conditions, GroupCurve group) {
        Checks.indexOf("condition", group.condition(), List.copyOf(conditions.keySet()));
        List<Schedule.Day> days =
                Objects.requireNonNull(conditions.get(group.condition())).days();
        for (GroupCurve.DayMean day : group.days()) {
            String place = group.condition() + ", " + group.task().label() + " task, day " + day.day();
            if (day.day() > days.size()
                    || days.get(day.day() - 1).sessions().stream()
                            .noneMatch(session -> session.discrimination().task() == group.task())) {
                throw new InvalidInputException(place
                        + ": the study has no such session; check design.days and the condition's trials_per_day");
            }
            Checks.aboveZero(place + ": the mean threshold", day.mean());
        }
    }

    /** The model's own values are the first point tried, and all its parameters that are not free. */
    public ThresholdFit fit(AuditoryModel model, List<FreeParameter> wanted, List<GroupCurve> groups) {
        Checks.count("the groups to fit", groups.size(), 1, Integer.MAX_VALUE);
        groups.forEach(group -> check(conditions, group));
        Budget budget = new Budget(options.listeners());
        workers.progress().expect(budget.spent() * predictor.trials(groups));
        List<FreeParameter> free = movable(wanted, groups);
        List<FitBlock> parts = ORDER.stream()
                .filter(task -> !of(groups, task).isEmpty())
                .map(task -> part(model, free, task, of(groups, task)))
                .toList();
        double[] start = free.stream()
                .mapToDouble(one -> one.position(one.parameter().of(model)))
                .toArray();
        SimulationFit fit = SimulationFit.of(parts, start, budget, seed, workers);

        AuditoryModel best =
                at(model, free, fit.best().stream().mapToDouble(x -> x).toArray());
        List<FittedParameter> parameters = new ArrayList<>();
        for (int n = 0; n < free.size(); n++) {
            parameters.add(new FittedParameter(
                    free.get(n),
                    free.get(n).parameter().of(best),
                    fit.profiles().get(n)));
        }
        return new ThresholdFit(best, parameters, fit.deviance(), fit.dispersion());
    }

    /** Listeners to score a model on: no fit has met them, and those of different labels are independent. */
    public Cohort fresh(AuditoryModel model, String label, String condition, int listeners) {
        return predictor.fresh(model, label, condition, listeners, workers);
    }

    private FitBlock part(AuditoryModel model, List<FreeParameter> free, Task task, List<GroupCurve> groups) {
        Predicate<Parameter> own = parameter -> parameter.task().orElse(task) == task;
        Observations data = Spread.observations(groups, options.spread());
        return new FitBlock(
                data,
                indices(free, own),
                indices(free, own.or(parameter -> !parameter.isCount())),
                (point, panel, listeners) ->
                        predictor.thresholds(at(model, free, point), groups, panel, listeners, workers.progress()));
    }

    private static List<Integer> indices(List<FreeParameter> free, Predicate<Parameter> wanted) {
        return IntStream.range(0, free.size())
                .filter(n -> wanted.test(free.get(n).parameter()))
                .boxed()
                .toList();
    }

    private static AuditoryModel at(AuditoryModel model, List<FreeParameter> free, double[] point) {
        AuditoryModel moved = model;
        for (int n = 0; n < point.length; n++) {
            moved = free.get(n).parameter().set(moved, free.get(n).value(point[n]));
        }
        return moved;
    }

    private static List<GroupCurve> of(List<GroupCurve> groups, Task task) {
        return groups.stream().filter(group -> group.task() == task).toList();
    }
}
