package dev.limen.study.jobs;

import dev.limen.hearing.analysis.GroupCurve;
import dev.limen.hearing.internal.SquaredErrors;
import dev.limen.stats.internal.MixedAnova;
import dev.limen.stats.internal.Tukey;
import dev.limen.study.FitPlan;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.training.SessionThreshold;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntPredicate;

/** The paper's comparison: the squared errors of fitted models' fresh listeners, their ANOVA, and Tukey's HSD. */
public record ModelComparison(Trained scored, List<GroupCurve> people) {
    /** Which of the data's days. */
    public enum Days {
        ALL,
        FITTED,
        NOT_FITTED;

        /** The groups with only these days, leaving out any that have none. */
        public List<GroupCurve> of(List<GroupCurve> groups, FitPlan plan) {
            return groups.stream()
                    .map(group ->
                            only(group, day -> this == ALL || plan.counts(group.condition(), day) == (this == FITTED)))
                    .filter(group -> !group.days().isEmpty())
                    .toList();
        }
    }

    private static GroupCurve only(GroupCurve group, IntPredicate wanted) {
        return new GroupCurve(
                group.condition(),
                group.task(),
                group.days().stream().filter(day -> wanted.test(day.day())).toList(),
                group.correlation());
    }

    private FitPlan plan() {
        return scored.study().fit();
    }

    public List<String> models() {
        return scored.runs().stream().map(Trained.ModelRun::model).distinct().toList();
    }

    public Trained.ModelRun run(String model, GroupCurve group) {
        return scored.runs().stream()
                .filter(run -> run.model().equals(model) && run.condition().equals(group.condition()))
                .findFirst()
                .orElseThrow();
    }

    public SquaredErrors errors(String model, GroupCurve group) {
        return SquaredErrors.of(run(model, group).cohort(), group);
    }

    /** A group's condition, and its task too where the condition has data of both. */
    public String label(GroupCurve group) {
        long tasks = people.stream()
                .filter(other -> other.condition().equals(group.condition()))
                .count();
        return group.condition() + (tasks > 1 ? " (" + group.task().label() + ")" : "");
    }

    /** As in the paper, a group that was not fitted at all is left out. All have the days that they share. */
    private List<GroupCurve> compared() {
        List<GroupCurve> fitted = people.stream()
                .filter(group -> !Days.FITTED.of(List.of(group), plan()).isEmpty())
                .toList();
        IntPredicate shared =
                day -> fitted.stream().allMatch(group -> group.days().stream().anyMatch(own -> own.day() == day));
        return fitted.stream().map(group -> only(group, shared)).toList();
    }

    /** Empty unless the groups share a day, and each has two listeners with a threshold on all such days. */
    private Optional<MixedAnova> anova() {
        List<MixedAnova.Case> cases = new ArrayList<>();
        for (GroupCurve group : compared()) {
            for (String model : models()) {
                List<List<Double>> listeners = errors(model, group).byListener();
                if (group.days().isEmpty() || listeners.size() < 2) {
                    return Optional.empty();
                }
                listeners.forEach(errors -> cases.add(new MixedAnova.Case(List.of(label(group), model), errors)));
            }
        }
        return Optional.of(MixedAnova.of(List.of("condition", "model"), "day", cases));
    }

    List<Table> tables() {
        List<Table> simulated = scored.tables();
        return List.of(simulated.get(0), simulated.get(1), observed(), errorTable(), anovaTable(), tukeyTable());
    }

    private Table observed() {
        Table.Builder table = ResultTable.OBSERVED.start();
        for (GroupCurve group : people) {
            for (GroupCurve.DayMean day : group.days()) {
                table.row(
                        List.of(group.condition(), group.task().label(), day.day()),
                        List.of(
                                day.mean(),
                                day.bound().label(),
                                day.sd(),
                                day.n(),
                                group.task().unit()),
                        plan().counts(group.condition(), day.day()) ? 1 : 0);
            }
        }
        return table.build();
    }

    public Table errorTable() {
        Table.Builder table = ResultTable.ERRORS.start();
        for (Days days : Days.values()) {
            for (String model : models()) {
                for (GroupCurve group : days.of(people, plan())) {
                    SquaredErrors errors = errors(model, group);
                    table.row(
                            List.of(model, group.task().label(), trialsPerDay(model, group), group.condition()),
                            days.name().toLowerCase(Locale.ROOT),
                            List.of(errors.mean(), errors.ofMean()),
                            List.of(group.days().size(), errors.byListener().size()));
                }
            }
        }
        return table.build();
    }

    /** Those of the task's first session. */
    private int trialsPerDay(String model, GroupCurve group) {
        return run(model, group).curve().stream()
                .filter(mean -> mean.session().discrimination().task().equals(group.task()))
                .findFirst()
                .orElseThrow()
                .session()
                .trials();
    }

    public Table anovaTable() {
        Table.Builder table = ResultTable.ANOVA.start();
        anova().ifPresent(anova -> anova.effects()
                .forEach(effect -> table.row(
                        List.of(effect.name(), effect.sumOfSquares(), effect.errorSumOfSquares()),
                        List.of(effect.df(), effect.errorDf(), effect.f(), effect.p()),
                        List.of(effect.epsilon(), effect.correctedP()))));
        return table.build();
    }

    public Table tukeyTable() {
        Table.Builder table = ResultTable.TUKEY.start();
        List<List<String>> effects = new ArrayList<>();
        if (models().size() > 1) {
            effects.add(List.of("model"));
        }
        if (compared().size() > 1) {
            effects.add(List.of("condition"));
        }
        if (effects.size() == 2) {
            effects.add(List.of("condition", "model"));
        }
        anova().ifPresent(anova -> {
            for (List<String> factors : effects) {
                for (Tukey.Comparison pair : anova.tukey(factors.toArray(String[]::new))) {
                    table.row(
                            List.of(String.join(":", factors), pair.first(), pair.second()),
                            List.of(pair.difference(), pair.lower(), pair.upper(), pair.p()));
                }
            }
        });
        return table.build();
    }

    /** On a day whose mean was measured. */
    private boolean guesses(String model, GroupCurve group) {
        return run(model, group).curve().stream()
                .anyMatch(mean -> mean.session().discrimination().task().equals(group.task())
                        && group.days().stream()
                                .anyMatch(day ->
                                        day.day() == mean.day() && !day.bound().mayBeHigher())
                        && SessionThreshold.isNearChance(
                                mean.proportionCorrect(),
                                mean.session().discrimination().form().intervals()));
    }

    List<String> notes() {
        List<String> notes = new ArrayList<>();
        scored.notes().forEach(note -> notes.add("Fitted models. " + note));
        for (GroupCurve group : Days.FITTED.of(people, plan())) {
            models().stream()
                    .filter(model -> guesses(model, group))
                    .forEach(model ->
                            notes.add("The fitted " + model + " model is near chance on a fitted day of " + label(group)
                                    + ", so it does not explain that threshold; narrow its bounds, and fit again."));
        }
        if (anova().isEmpty()) {
            notes.add("There is no ANOVA: it needs a day that all fitted groups share, and two simulated listeners.");
        }
        return notes;
    }
}
