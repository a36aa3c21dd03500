package dev.limen.report;

import dev.limen.fit.Profile;
import dev.limen.hearing.Parameter;
import dev.limen.hearing.analysis.FittedParameter;
import dev.limen.hearing.analysis.GroupCurve;
import dev.limen.internal.Grouping;
import dev.limen.report.figures.Axis;
import dev.limen.report.figures.Figure;
import dev.limen.report.figures.Panel;
import dev.limen.report.figures.Point;
import dev.limen.report.figures.Series;
import dev.limen.stats.internal.ChiSquared;
import dev.limen.study.jobs.AuditoryFit;
import dev.limen.study.jobs.ModelComparison;
import dev.limen.study.jobs.RoundedTables;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** The report of {@code limen fit} on an auditory study. */
public final class AuditoryFitReport {
    /** A profile is drawn up to this deviance. */
    private static final double CEILING = 16;

    private AuditoryFitReport() {}

    public static Report of(AuditoryFit fit) {
        List<String> paragraphs = new ArrayList<>(List.of(String.format(
                Locale.ROOT,
                "Each model was fitted with %,d simulated listeners for each group, and then tested with %,d new ones. The random seed was %d.",
                fit.study().fit().options().listeners(),
                fit.study().subjects(),
                fit.study().seed())));
        paragraphs.addAll(fit.notes());
        ModelComparison comparison = fit.comparison();
        List<Figure> figures = new ArrayList<>(curves(comparison, "data"));
        figures.addAll(profiles(fit));
        return new Report(
                "Auditory models fitted to daily thresholds",
                paragraphs,
                List.of(
                        fit.summary(),
                        fit.ranking()
                                .renamed("Model comparison by Akaike's information criterion (AIC; lower is better)"),
                        RoundedTables.withError(comparison.errorTable(), "mse")
                                .renamed("Mean squared error (mse) between simulated listeners and the group means"),
                        comparison
                                .anovaTable()
                                .renamed("ANOVA of those errors, with the Greenhouse-Geisser correction"),
                        RoundedTables.withInterval(comparison.tukeyTable(), "difference")
                                .renamed("Pairwise comparisons of those errors (Tukey's HSD)")),
                figures);
    }

    /** A figure for each task. {@code people} names the data in the legend. */
    static List<Figure> curves(ModelComparison comparison, String people) {
        return Grouping.by(
                        comparison.people().stream().sorted(Comparator.comparing(GroupCurve::task)), GroupCurve::task)
                .entrySet()
                .stream()
                .map(task -> Plots.daily(
                        task.getKey(),
                        "fit",
                        "The fitted models in the " + task.getKey().label() + " task",
                        "Mean thresholds of the data, and of new listeners simulated from each fitted model. Error bars are ±1 standard error, where it is known.",
                        task.getValue().stream()
                                .map(group -> panel(comparison, group, people))
                                .toList()))
                .toList();
    }

    private static Panel panel(ModelComparison comparison, GroupCurve group, String people) {
        List<Series> series = new ArrayList<>();
        for (String model : comparison.models()) {
            series.addAll(TrainingReport.series(comparison.scored(), comparison.run(model, group), group.task()));
        }
        for (ModelComparison.Days days : List.of(ModelComparison.Days.FITTED, ModelComparison.Days.NOT_FITTED)) {
            boolean fitted = days == ModelComparison.Days.FITTED;
            for (GroupCurve some :
                    days.of(List.of(group), comparison.scored().study().fit())) {
                series.add(new Series(
                        people + (fitted ? "" : ", not fitted"),
                        Plots.days(some.days()),
                        fitted ? Series.Role.DATA : Series.Role.MARKS));
            }
        }
        return new Panel(group.condition(), series);
    }

    static List<Figure> profiles(AuditoryFit fit) {
        List<Figure> figures = new ArrayList<>();
        for (Parameter parameter : Parameter.values()) {
            List<Series> series = new ArrayList<>();
            fit.fits()
                    .forEach((name, found) -> found.parameters().stream()
                            .filter(fitted -> fitted.free().parameter() == parameter)
                            .forEach(fitted -> series.add(new Series(name, points(fitted), Series.Role.LINE))));
            if (series.isEmpty()) {
                continue;
            }
            boolean zero = series.stream().anyMatch(one -> one.points().get(0).x() == 0);
            boolean wide = series.stream()
                    .anyMatch(one -> one.points().get(one.points().size() - 1).x()
                            > 5 * one.points().get(0).x());
            figures.add(Plots.figure(
                    "profile-" + parameter.label(),
                    "Profile likelihood of " + parameter.label(),
                    "How much worse the fit is when this parameter is fixed at each value and the others are fitted again. Values where the curve is below the dashed line make up the 95% confidence interval.",
                    wide && !zero ? Axis.logarithmic(parameter.label()) : Axis.linear(parameter.label()),
                    Axis.fromZero("Increase in deviance"),
                    List.of(new Panel("", Plots.with(series, Series.level("95% limit", ChiSquared.ONE_DF))))));
        }
        return figures;
    }

    /** From the first step under the ceiling to the last, with a gap where the profile is above it. */
    private static List<Point> points(FittedParameter fitted) {
        List<Point> points = new ArrayList<>();
        for (Profile.ProfilePoint step : fitted.profile().steps()) {
            boolean low = step.excess() <= CEILING;
            if (low || !points.isEmpty()) {
                points.add(Point.at(fitted.free().value(step.position()), low ? step.excess() : Double.NaN));
            }
        }
        while (Double.isNaN(points.get(points.size() - 1).y())) {
            points.remove(points.size() - 1);
        }
        return points;
    }
}
