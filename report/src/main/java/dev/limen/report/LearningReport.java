package dev.limen.report;

import dev.limen.report.figures.Axis;
import dev.limen.report.figures.Figure;
import dev.limen.report.figures.Panel;
import dev.limen.report.figures.Point;
import dev.limen.report.figures.Series;
import dev.limen.stats.internal.MeanTest;
import dev.limen.study.learning.Learned;
import dev.limen.study.learning.LearnedSummary;
import dev.limen.study.learning.TrainingSeries;
import dev.limen.training.curves.CurveForm;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** The report of {@code limen learning}. */
public final class LearningReport {
    private final Learned results;
    private final LearnedSummary words;
    private final CourseSeries drawn;
    private final Axis time;

    private LearningReport(Learned results) {
        this.results = results;
        words = new LearnedSummary(results);
        drawn = new CourseSeries(CourseSeries.places(results.times().labels()), results.scale()::shown);
        String over = capital(
                results.times().note().isPresent()
                        ? "session"
                        : results.columns().over());
        boolean whole = results.series().stream()
                .flatMap(series -> series.course().scores().times().stream())
                .allMatch(own -> own == Math.rint(own));
        time = CourseSeries.axis(results.times().labels(), whole ? Axis.wholeNumbers(over) : Axis.linear(over));
    }

    public static Report of(Learned results) {
        return new LearningReport(results).report();
    }

    private Report report() {
        List<String> paragraphs = new ArrayList<>(List.of(
                "The change is the last session less the first, in the people who have both. A group learned if the whole"
                        + " 95% confidence interval of its change is on the better side of no change. \"No clear change\""
                        + " does not prove that nothing changed. Nothing is corrected for the number of comparisons."));
        if (results.contrasts().stream()
                .anyMatch(contrast -> contrast.specificity().isPresent())) {
            paragraphs.add("The specificity index is 1 if none of the trained condition's change carries over to the"
                    + " untrained one, and 0 if all of it does.");
        }
        paragraphs.addAll(words.caveats());
        List<Figure> figures = new ArrayList<>();
        figures.add(bySeries(
                "curves",
                "Learning curves",
                "The dark line is the group's mean, and each faint line is one person." + Plots.INTERVALS,
                time,
                score(""),
                series -> drawn.withPeople("mean", series.course())));
        if (results.series().size() > 1) {
            List<Series> means = results.series().stream()
                    .map(series -> drawn.mean(words.name(series.key()), series.course()))
                    .toList();
            figures.add(Plots.figure(
                    "means",
                    "The groups and conditions together",
                    "Each line is a mean over people." + Plots.INTERVALS,
                    time,
                    score(""),
                    List.of(new Panel("", means))));
        }
        figures.add(bySeries(
                "first-and-last",
                "The last session against the first",
                "Each point is one person who has both sessions. Those "
                        + (results.scale().higherIsBetter() ? "above" : "below") + " the dashed line improved.",
                score(", first"),
                score(", last"),
                series -> drawn.lastAgainstFirst(series.course())));
        figures.add(bySeries(
                "fits",
                "Exponential and power curves",
                "Each curve is that of a typical person, from a fit to all the people's own sessions. The points are the"
                        + " group's means, which need not have the same form." + Plots.INTERVALS,
                time,
                score(""),
                this::fits));
        figures.add(gains());
        return new Report("Learning: " + words.subject(), paragraphs, words.all(), figures);
    }

    /** A panel for each group and condition that has something to show. */
    private Figure bySeries(
            String name, String title, String caption, Axis x, Axis y, Function<TrainingSeries, List<Series>> content) {
        List<Panel> panels = results.series().stream()
                .map(series -> new Panel(words.name(series.key()), content.apply(series)))
                .toList();
        String lacking = panels.stream().anyMatch(panel -> panel.series().isEmpty())
                ? " Groups and conditions with too few sessions for this have no panel."
                : "";
        return Plots.figure(name, title, caption + lacking, x, y, panels);
    }

    private List<Series> fits(TrainingSeries series) {
        if (series.curves().refusal().isPresent()) {
            return List.of();
        }
        List<Series> all = new ArrayList<>();
        for (CurveForm form : CurveForm.values()) {
            all.add(Series.of(form.label(), series.curves().group(form).path(), this::onPath)
                    .as(Series.Role.LINE));
        }
        return Plots.with(all, drawn.mean("mean", series.course()).as(Series.Role.DATA));
    }

    private Point onPath(double[] point) {
        return Point.at(drawn.x().applyAsDouble(point[0]), results.scale().shown(point[1]));
    }

    private Figure gains() {
        boolean log = results.scale().log();
        List<Series> series = new ArrayList<>();
        for (TrainingSeries own : results.series()) {
            own.gains()
                    .map(gains -> List.of(gain(0, gains.within()), gain(1, gains.overnight())))
                    .ifPresent(points -> series.add(new Series(words.name(own.key()), points, Series.Role.MARKS)));
        }
        return Plots.figure(
                "gains",
                "Change within sessions and overnight",
                "The mean change from a session's start to its end, and from its end to the next one's start."
                        + Plots.INTERVALS,
                Axis.categories("", List.of("within a session", "overnight")),
                log
                        ? Axis.logarithmic("Ratio of " + results.scale().name() + "s")
                        : Axis.linear("Change in " + results.scale().name()),
                series.isEmpty()
                        ? List.of()
                        : List.of(new Panel("", Plots.with(series, Series.level("no change", log ? 1 : 0)))));
    }

    private Point gain(int x, MeanTest change) {
        return Point.at(x, results.scale().shown(change.measure()));
    }

    private Axis score(String which) {
        String name = results.scale().name();
        String label = (name.equals("d'") ? "Sensitivity (d′)" : capital(name)) + which;
        return results.scale().ratios() ? Axis.logarithmic(label) : Axis.linear(label);
    }

    private static String capital(String text) {
        return text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }
}
