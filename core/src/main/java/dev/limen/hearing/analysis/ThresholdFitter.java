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
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Fits auditory models to groups' mean daily thresholds, by the normal likelihood. People and model run the same
 * tracks, and for both a bound enters the mean as if it were a threshold. A seed gives the same fit anywhere.
 */
public final class ThresholdFitter {
    /**
     * Noise in the interval features has little effect on the frequency task, but noise in the frequency features does
     * affect the interval task. So the tasks that the frequency features carry are fitted first.
     */
    private static final List<Task.Cue> ORDER = List.of(Task.Cue.FREQUENCY, Task.Cue.INTERVAL);

    /**
     * The settings of a fit.
     *
     * @param listeners the most that are simulated for each model and group
     * @param spread people's SD as a share of their mean, for a task whose data have none
     */
    public record Options(int listeners, double spread) {
        public static final Options USUAL = new Options(1000, 0.3);

        /**
         * Checks the values.
         *
         * @throws InvalidInputException if the listeners are outside 100 to 1,000,000, or the spread is outside 0.001
         *     to 10
         */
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

    /**
     * Whether the fit must assume the spread of a task that has data.
     *
     * @hidden
     */
    public static boolean assumesSpread(List<GroupCurve> groups, Task task) {
        return groups.stream().anyMatch(group -> group.task().equals(task))
                && of(groups, task.cue()).stream()
                        .flatMap(group -> group.days().stream())
                        .noneMatch(Spread::isKnown);
    }

    /**
     * The free parameters that the data can determine. Those of a task with no data are not fitted.
     *
     * @hidden
     */
    public static List<FreeParameter> movable(List<FreeParameter> free, List<GroupCurve> groups) {
        return free.stream()
                .filter(one -> one.parameter()
                        .cue()
                        .map(cue -> !of(groups, cue).isEmpty())
                        .orElse(true))
                .toList();
    }

    /**
     * Checks that a group's data match a schedule.
     *
     * @throws InvalidInputException if its condition or one of its days has no session, or a mean is not above 0
     * @hidden
     */
    public static void check(Map<String, Schedule> conditions, GroupCurve group) {
        Checks.indexOf("condition", group.condition(), List.copyOf(conditions.keySet()));
        List<Schedule.Day> days =
                Objects.requireNonNull(conditions.get(group.condition())).days();
        for (GroupCurve.DayMean day : group.days()) {
            String place = group.condition() + ", " + group.task().label() + " task, day " + day.day();
            if (day.day() > days.size()
                    || days.get(day.day() - 1).sessions().stream()
                            .noneMatch(
                                    session -> session.discrimination().task().equals(group.task()))) {
                throw new InvalidInputException(place
                        + ": the study has no such session; check design.days and the condition's trials_per_day");
            }
            Checks.aboveZero(place + ": the mean threshold", day.mean());
        }
    }

    /**
     * Fits the wanted parameters. The search starts at the model's own values, and its other parameters stay fixed.
     *
     * @throws InvalidInputException if there are no groups, a group's condition or day has no session, a mean is not
     *     above 0, or the model gives no thresholds at most parameter values
     */
    public ThresholdFit fit(AuditoryModel model, List<FreeParameter> wanted, List<GroupCurve> groups) {
        Checks.count("the groups to fit", groups.size(), 1, Integer.MAX_VALUE);
        groups.forEach(group -> check(conditions, group));
        Budget budget = new Budget(options.listeners());
        AtomicLong unspent = new AtomicLong(budget.spent() * predictor.trials(groups));
        workers.progress().expect(unspent.get());
        List<FreeParameter> free = movable(wanted, groups);
        List<FitBlock> parts = ORDER.stream()
                .filter(cue -> !of(groups, cue).isEmpty())
                .map(cue -> part(model, free, cue, of(groups, cue), unspent))
                .toList();
        double[] start = free.stream()
                .mapToDouble(one -> one.range().position(one.parameter().of(model)))
                .toArray();
        SimulationFit fit = SimulationFit.of(parts, start, budget, seed, workers);
        workers.progress().advance(unspent.get());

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

    /**
     * Simulates new listeners, which no fit has used, to test a model. Different labels give independent listeners.
     *
     * @throws InvalidInputException unless the listeners are from 1 to 100,000
     * @throws NullPointerException if the condition is unknown
     */
    public Cohort fresh(AuditoryModel model, String label, String condition, int listeners) {
        return predictor.fresh(model, label, condition, listeners, workers);
    }

    private FitBlock part(
            AuditoryModel model, List<FreeParameter> free, Task.Cue cue, List<GroupCurve> groups, AtomicLong unspent) {
        Predicate<Parameter> own = parameter -> parameter.cue().orElse(cue) == cue;
        Observations data = Spread.observations(groups, options.spread());
        return new FitBlock(
                data,
                indices(free, own),
                indices(free, own.or(parameter -> !parameter.isCount())),
                (point, panel, listeners) -> {
                    unspent.addAndGet(-listeners * predictor.trials(groups));
                    return predictor.thresholds(at(model, free, point), groups, panel, listeners, workers.progress());
                });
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

    private static List<GroupCurve> of(List<GroupCurve> groups, Task.Cue cue) {
        return groups.stream().filter(group -> group.task().cue() == cue).toList();
    }
}
