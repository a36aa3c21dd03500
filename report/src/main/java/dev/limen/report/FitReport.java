package dev.limen.report;

import dev.limen.report.figures.Axis;
import dev.limen.report.figures.Figure;
import dev.limen.report.figures.Panel;
import dev.limen.report.figures.Point;
import dev.limen.report.figures.Series;
import dev.limen.stats.Measure;
import dev.limen.study.jobs.Fitted;
import dev.limen.study.jobs.ParticipantFit;
import dev.limen.vision.TemplateSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The report of {@code limen fit}. */
public final class FitReport {
    private final Fitted results;
    private final TemplateSet templates;

    FitReport(Fitted results) {
        this.results = results;
        templates = results.study().templates();
    }

    public static Report of(Fitted results) {
        FitReport report = new FitReport(results);
        List<Figure> figures = new ArrayList<>();
        if (!results.foveas().isEmpty()) {
            figures.add(FoveaFigures.fits(results.foveas(), results.study().templates()));
        }
        if (!results.isOnlyOfFoveas()) {
            figures.addAll(List.of(
                    report.predictions(),
                    report.learning(List.of("differential_noise", "inhomogeneous_priors")),
                    report.parameters("priors", "inhomogeneous_priors", "prior.", Axis.fromZero("Prior (probability)")),
                    report.parameters(
                            "internal-noise",
                            "differential_noise",
                            "internal_noise_sd.",
                            Axis.fromZero("Internal noise SD (grey levels)"))));
        }
        return Report.of("Observers fitted to trial 1", results, figures, SimulationReport.describe(results.study()));
    }

    private List<Panel> panels(Function<ParticipantFit, List<Series>> series) {
        return results.fits().stream()
                .map(fit -> new Panel(
                        fit.condition()
                                .title(
                                        results.trials().blocks().keySet(),
                                        results.trials().by()),
                        series.apply(fit)))
                .toList();
    }

    private Figure predictions() {
        return Plots.figure(
                "predictions",
                "Predictions",
                "Each model is fitted to trial 1 and predicts the later trials. All features are pooled. Error bars are the participant's 95% confidence intervals."
                        + Plots.POOLED,
                Plots.TRIAL,
                Plots.PROPORTION_CORRECT,
                panels(fit -> {
                    List<Series> series = new ArrayList<>();
                    for (ParticipantFit.Candidate model : fit.models()) {
                        series.add(pooled(
                                model.name(),
                                fit,
                                n -> Point.at(
                                        fit.cells().get(n).trial(),
                                        model.predictions().get(n).value().orElse(Double.NaN))));
                    }
                    List<Point> scores = Plots.proportions(fit.cells().stream()
                            .filter(cell -> cell.feature().equals(TemplateSet.ALL) && cell.n() > 0)
                            .map(cell -> Plots.counted(cell.trial(), cell.n(), cell.pc()))
                            .toList());
                    series.add(new Series("participant", scores, Series.Role.MAIN));
                    return series;
                }));
    }

    private static Series pooled(String name, ParticipantFit fit, IntFunction<Point> byCell) {
        List<Point> points = IntStream.range(0, fit.cells().size())
                .filter(n -> fit.cells().get(n).feature().equals(TemplateSet.ALL))
                .mapToObj(byCell)
                .toList();
        return new Series(name, points, Series.Role.PLAIN);
    }

    /** The gain that some models predict, beside that of the matched ideal observer. */
    Figure learning(List<String> models) {
        List<String> features = templates.featuresAndAll();
        return Plots.figure(
                "learning",
                "Predicted learning",
                "Proportion correct on the last trial minus that on the first, for observers fitted to each participant's trial 1."
                        + Plots.INTERVALS,
                Axis.categories("Relevant feature", features),
                Axis.fromZero("Gain in proportion correct"),
                panels(fit -> fit.models().stream()
                        .filter(model -> model.name().equals("ideal") || models.contains(model.name()))
                        .map(model -> Plots.across(
                                model.name(),
                                features,
                                (n, feature) -> Point.at(
                                        n,
                                        Objects.requireNonNull(model.learning().get(feature)))))
                        .toList()));
    }

    private Figure parameters(String name, String model, String prefix, Axis y) {
        return Plots.figure(
                name,
                "Fitted " + name.replace('-', ' '),
                "The parameters of the " + model + " observer." + Plots.INTERVALS,
                Axis.categories("Feature", templates.features()),
                y,
                panels(fit -> List.of(Plots.across(model, templates.features(), (n, feature) -> {
                    Measure value =
                            Objects.requireNonNull(fit.model(model).parameters().get(prefix + feature));
                    return Point.at(n, value);
                }))));
    }
}
