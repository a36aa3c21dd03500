package dev.limen.study.jobs;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.Workers;
import dev.limen.psychophysics.PsychometricFit;
import dev.limen.psychophysics.PsychometricFit.Shared;
import dev.limen.psychophysics.PsychometricModel;
import dev.limen.psychophysics.Responses;
import dev.limen.stats.Measure;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.trials.ResponseGroups;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** {@code limen psychometric}: a psychometric function for each group. */
public record Psychometric(
        ResponseGroups data, PsychometricModel model, Set<Shared> shared, Map<List<String>, PsychometricFit> fits)
        implements Results {

    /** {@code shared} are the parameters that all groups have in common. */
    public static Psychometric of(
            ResponseGroups data, PsychometricModel model, Set<Shared> shared, long seed, Workers workers) {
        return new Psychometric(
                data, model, Set.copyOf(shared), PsychometricFit.of(model, data.groups(), shared, seed, workers));
    }

    @Override
    public List<Table> tables() {
        Table.Builder functions = ResultTable.FUNCTIONS.start(data.columns().by());
        Table.Builder points = ResultTable.POINTS.start(data.columns().by());
        fits.forEach((key, fit) -> {
            Measure location = fit.location();
            Measure scale = fit.scale();
            functions.row(
                    List.of(key, location.value(), scale.value(), fit.guess(), fit.lapse(), fit.threshold()),
                    List.of(fit.deviance(), fit.goodnessOfFit(), trials(fit), location.lower(), location.upper()),
                    List.of(
                            scale.lower(),
                            scale.upper(),
                            fit.width(),
                            remarked(fit).note(),
                            estimate(fit)));
            for (Responses.Cell cell : fit.points()) {
                points.row(key, cell.level(), cell.total(), cell.proportion(), fit.probability(cell.level()));
            }
        });
        return List.of(functions.build(), points.build());
    }

    private static String estimate(PsychometricFit fit) {
        return fit.outcome() != PsychometricFit.Outcome.FITTED
                ? ""
                : fit.isMaximumLikelihood() ? "maximum likelihood" : "posterior median";
    }

    private static long trials(PsychometricFit fit) {
        return fit.points().stream().mapToLong(Responses.Cell::total).sum();
    }

    /** The threshold, with all that should be said of the fit. */
    private Measure remarked(PsychometricFit fit) {
        boolean lapsing = model.lapse().isEmpty() && fit.lapse() == PsychometricModel.MOST_LAPSE;
        boolean guessing = model.guess().isEmpty() && fit.guess() == PsychometricModel.MOST_GUESS;
        return fit.threshold()
                .noting(
                        fit.outcome() == PsychometricFit.Outcome.FITTED
                                ? fit.scale().note()
                                : "")
                .noting(fit.goodnessOfFit() < 0.05 ? "poor fit: the interval may be too narrow" : "")
                .noting(lapsing ? "the lapse rate is at its limit" : "")
                .noting(guessing ? "the guess rate is at its limit" : "");
    }

    @Override
    public Table summary() {
        Table.Builder table = Table.named(
                "Psychometric functions",
                data.columns().by(),
                "n",
                "threshold",
                "95% interval",
                "scale",
                "lapse",
                "note");
        fits.forEach((key, fit) -> table.row(
                key,
                List.of(trials(fit), CellFormats.withInterval(fit.threshold())),
                List.of(
                        CellFormats.shown(fit.scale()),
                        Table.format(Math.rint(1000 * fit.lapse()) / 1000, 3),
                        remarked(fit).note())));
        return table.build();
    }

    @Override
    public List<String> notes() {
        List<String> notes = new ArrayList<>(data.notes());
        notes.add(
                model.pc().isPresent()
                        ? "The threshold is the level for a proportion of "
                                + model.pc().getAsDouble() + "."
                        : "The threshold is the level midway between the asymptotes; " + parameter("pc")
                                + " sets another.");
        if (model.guess().isEmpty()) {
            notes.add("The guess rate was fitted; for a forced choice, fix it with " + parameter("afc") + ".");
        }
        Arrays.stream(Shared.values())
                .filter(shared::contains)
                .forEach(parameter ->
                        notes.add("All groups share one " + (parameter == Shared.SCALE ? "scale." : "lapse rate.")));
        return notes;
    }
}
