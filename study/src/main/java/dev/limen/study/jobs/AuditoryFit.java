package dev.limen.study.jobs;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.Checkpoint;
import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.fit.Profile;
import dev.limen.hearing.AuditoryModel;
import dev.limen.hearing.Task;
import dev.limen.hearing.analysis.FittedParameter;
import dev.limen.hearing.analysis.FreeParameter;
import dev.limen.hearing.analysis.GroupCurve;
import dev.limen.hearing.analysis.ThresholdFit;
import dev.limen.hearing.analysis.ThresholdFitter;
import dev.limen.stats.Bound;
import dev.limen.stats.Measure;
import dev.limen.study.AuditoryStudy;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.Labels;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.trials.DailyThresholds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * {@code limen fit} on an auditory study: each model fitted to the days that count, and scored on fresh listeners.
 *
 * @param fits by model, in the study's order
 * @param remarks about the data
 */
public record AuditoryFit(
        AuditoryStudy study, Map<String, ThresholdFit> fits, ModelComparison comparison, List<String> remarks)
        implements Results {
    /** A fit whose deviance is this many times its degrees of freedom is worth a warning. */
    private static final double POOR = 3;

    /** The models count days of training, so a test after the last of them must not pass for day 2. */
    public static List<String> everyDay(AuditoryStudy study, List<String> order) {
        if (!order.isEmpty() && order.size() < study.days()) {
            throw new InvalidInputException(
                    parameter("order") + " names " + order.size() + " days, but the models train for " + study.days()
                            + "; give every day a place in it, as in pre,2,post for three days, or change design.days");
        }
        return order;
    }

    public static AuditoryFit of(AuditoryStudy study, DailyThresholds data, Workers workers, Checkpoint checkpoint) {
        for (DailyThresholds.Group group : data.details()) {
            String condition = group.curve().condition();
            if (!group.onSchedule() && !group.curve().days().isEmpty()) {
                ThresholdFitter.check(study.conditions(), group.curve());
                throw new InvalidInputException(
                        "most sessions under " + condition + " have another number of trials than the study's,"
                                + " which the models would be trained with; correct its trials_per_day, or leave it out with "
                                + parameter("where"));
            }
        }
        return of(study, data.groups(), data.notes(), workers, checkpoint);
    }

    public static AuditoryFit of(
            AuditoryStudy study,
            List<GroupCurve> groups,
            List<String> remarks,
            Workers workers,
            Checkpoint checkpoint) {
        groups.forEach(group -> ThresholdFitter.check(study.conditions(), group));
        List<GroupCurve> counted = ModelComparison.Days.FITTED.of(groups, study.fit());
        if (counted.isEmpty()) {
            throw new InvalidInputException(
                    "the data have none of the days that count; change the conditions' fit_days, or remove them");
        }
        // A bound that a model cannot take is refused before any fit has started.
        study.models()
                .forEach((name, model) -> study.fit()
                        .free(name)
                        .forEach(free -> InvalidInputException.naming(
                                "the free parameters of " + name,
                                () -> free.parameter().set(model, free.upper()))));
        ThresholdFitter fitter = new ThresholdFitter(
                study.frontEnd(), study.conditions(), study.fit().options(), study.seed(), workers, checkpoint);
        Map<String, ThresholdFit> fits = new LinkedHashMap<>();
        study.models()
                .forEach((name, model) ->
                        fits.put(name, fitter.fit(model, study.fit().free(name), counted)));
        List<String> conditions =
                groups.stream().map(GroupCurve::condition).distinct().toList();
        List<Trained.ModelRun> runs = new ArrayList<>();
        fits.forEach((name, fit) -> conditions.forEach(condition -> runs.add(
                new Trained.ModelRun(name, condition, fitter.fresh(fit.model(), name, condition, study.subjects())))));
        Map<String, AuditoryModel> models = new LinkedHashMap<>();
        fits.forEach((name, fit) -> models.put(name, fit.model()));
        AuditoryStudy fitted = new AuditoryStudy(
                study.seed(),
                study.frontEnd(),
                study.subjects(),
                study.days(),
                study.conditions(),
                models,
                study.fit(),
                study.resolved());
        return new AuditoryFit(
                study,
                Collections.unmodifiableMap(fits),
                new ModelComparison(new Trained(fitted, List.copyOf(runs), List.of()), groups),
                remarks);
    }

    /** The name of the simplest model that no other beats decisively. */
    public String preferred() {
        List<ThresholdFit> all = List.copyOf(fits.values());
        return List.copyOf(fits.keySet()).get(all.indexOf(ThresholdFit.preferred(all)));
    }

    @Override
    public List<Table> tables() {
        Table.Builder parameters = ResultTable.AUDITORY_PARAMETERS.start();
        Table.Builder profiles = ResultTable.PROFILES.start();
        fits.forEach((name, fit) -> {
            for (FittedParameter fitted : fit.parameters()) {
                String label = fitted.free().parameter().label();
                Measure measure = fitted.measure();
                parameters.row(name, label, measure, fitted.best(), measure.note());
                for (Profile.ProfilePoint step : fitted.profile().steps()) {
                    profiles.row(name, label, fitted.free().value(step.position()), step.excess());
                }
            }
        });
        List<Table> tables = new ArrayList<>(List.of(parameters.build(), profiles.build(), ranking()));
        tables.addAll(comparison.tables());
        return tables;
    }

    public Table ranking() {
        Table.Builder table = ResultTable.AUDITORY_COMPARISON.start();
        List<ThresholdFit> all = List.copyOf(fits.values());
        fits.forEach((name, fit) -> table.row(
                name,
                fit.parameters().size(),
                List.of(fit.deviance(), fit.dispersion(), fit.aic(), fit.behind(all)),
                name.equals(preferred())
                        ? "preferred"
                        : fit.behind(all) < ThresholdFit.DECISIVE ? "fits about as well" : "worse"));
        return table.build();
    }

    @Override
    public Table summary() {
        Table.Builder table = Table.named("Fitted parameters", "model", "parameter", "value", "95% interval", "note");
        fits.forEach((name, fit) -> fit.parameters()
                .forEach(fitted -> table.row(
                        name,
                        fitted.free().parameter().label(),
                        CellFormats.shown(fitted.measure()),
                        CellFormats.interval(fitted.measure()),
                        fitted.measure().value().isEmpty() ? "not determined" : "")));
        return table.build();
    }

    @Override
    public List<String> notes() {
        List<String> notes = new ArrayList<>(remarks);
        for (GroupCurve group : ModelComparison.Days.NOT_FITTED.of(comparison.people(), study.fit())) {
            notes.add("Days of " + comparison.label(group) + " that its fit_days leave out of the fit: "
                    + Labels.some(group.days().stream()
                            .map(day -> Integer.toString(day.day()))
                            .toList()) + ".");
        }
        List<GroupCurve> counted = ModelComparison.Days.FITTED.of(comparison.people(), study.fit());
        if (counted.stream().flatMap(group -> group.days().stream()).anyMatch(day -> day.bound() != Bound.NONE)) {
            notes.add(
                    "A threshold that is only a bound is used as if it were measured, for both the data and the models. observed.csv marks the means that include one.");
        }
        for (Task.Cue cue : Task.Cue.values()) {
            List<String> sharing = counted.stream()
                    .map(GroupCurve::task)
                    .filter(task -> task.cue() == cue)
                    .map(Task::label)
                    .distinct()
                    .toList();
            if (sharing.size() > 1) {
                notes.add("The tasks " + String.join(" and ", sharing)
                        + " share one noise and one number of prior trials. To fit each"
                        + " its own, run fit for each with " + parameter("where") + " task=NAME.");
            }
        }
        for (Task task : study.tasks()) {
            if (ThresholdFitter.assumesSpread(counted, task)) {
                notes.add(String.format(
                        Locale.ROOT,
                        "The %s data give no spread, so people's SD is assumed to be %s%% of their mean (fit.spread).",
                        task.label(),
                        Table.format(100 * study.fit().options().spread(), 3)));
            }
        }
        fits.forEach((name, fit) -> {
            List<FreeParameter> idle = new ArrayList<>(study.fit().free(name));
            idle.removeAll(ThresholdFitter.movable(idle, counted));
            if (!idle.isEmpty()) {
                notes.add("In " + name + ", "
                        + String.join(
                                " and ",
                                idle.stream()
                                        .map(free -> free.parameter().label())
                                        .toList())
                        + " stayed as in the study, since no data of that task count.");
            }
            if (fit.dispersion() > POOR) {
                notes.add("The " + name + " model misses the data by more than their errors explain, so its intervals"
                        + " are widened " + Table.format(Math.sqrt(fit.dispersion()), 2) + " times.");
            }
        });
        if (fits.size() > 1) {
            notes.add(verdict());
        }
        notes.addAll(comparison.notes());
        return notes;
    }

    private String verdict() {
        List<ThresholdFit> all = List.copyOf(fits.values());
        List<String> close = fits.entrySet().stream()
                .filter(entry -> entry.getValue().behind(all) < ThresholdFit.DECISIVE)
                .map(Map.Entry::getKey)
                .toList();
        return close.size() == 1
                ? "The " + preferred() + " model fits decisively better than any other."
                : "The data do not decide between " + String.join(" and ", close) + "; " + preferred()
                        + " is preferred, since none is simpler.";
    }
}
