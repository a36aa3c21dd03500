package dev.limen.report;

import dev.limen.hearing.Task;
import dev.limen.internal.Grouping;
import dev.limen.report.figures.Figure;
import dev.limen.report.figures.Panel;
import dev.limen.report.figures.Point;
import dev.limen.report.figures.Series;
import dev.limen.study.files.Table;
import dev.limen.study.jobs.Tracked;
import dev.limen.study.trials.DailyThresholds;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** The report of {@code limen analyze} on an auditory study. */
public final class TrackingReport {
    private TrackingReport() {}

    public static Report of(Tracked results) {
        String who = results.data().simulated() ? "simulated listeners" : "listeners";
        List<Figure> figures = new ArrayList<>();
        Map<Task, List<DailyThresholds.Group>> byTask =
                Grouping.by(results.data().details(), group -> group.curve().task());
        new TreeMap<>(byTask).forEach((task, groups) -> {
            figures.add(Plots.daily(
                    task,
                    "curves",
                    "Learning the " + task.label() + " task",
                    "Mean thresholds of " + who
                            + ". Error bars, where the data give them, are ±1 standard error across listeners.",
                    panels(groups, TrackingReport::means)));
            figures.add(Plots.daily(
                    task,
                    "listeners",
                    "Each listener in the " + task.label() + " task",
                    "Daily thresholds of " + who
                            + " during training. Each pale line is one listener, and the black line is their mean.",
                    panels(groups, TrackingReport::people)));
        });
        List<String> paragraphs = new ArrayList<>(List.of(
                "The change is the last day's threshold minus the first day's. A group learned if the whole 95% confidence interval of"
                        + " its change is below 0. \"No clear change\" does not prove that nothing changed. The ANOVA"
                        + " asks whether the days differ at all, with the Greenhouse-Geisser correction."));
        List<Table> tables = new ArrayList<>(List.of(results.summary()));
        if (!results.comparisons().isEmpty()) {
            paragraphs.add("The difference between two conditions is the change in the second minus the change in"
                    + " the first, with Welch's 95% confidence interval. It is not corrected for the number of pairs.");
            tables.add(results.differences());
        }
        paragraphs.addAll(results.notes());
        return new Report("Auditory thresholds of " + who, paragraphs, tables, figures);
    }

    private static List<Panel> panels(
            List<DailyThresholds.Group> groups, Function<DailyThresholds.Group, List<Series>> series) {
        return groups.stream()
                .map(group -> new Panel(group.curve().condition(), series.apply(group)))
                .toList();
    }

    private static List<Series> means(DailyThresholds.Group group) {
        return Stream.of(
                        new Series("training", Plots.days(group.means(false)), Series.Role.MAIN),
                        new Series("test", Plots.days(group.means(true)), Series.Role.MARKS))
                .filter(series -> !series.points().isEmpty())
                .toList();
    }

    private static List<Series> people(DailyThresholds.Group group) {
        List<Series> people = DailyThresholds.byPersonAndDay(group.training()).values().stream()
                .map(days -> Series.of("", days.entrySet(), day -> Point.at(day.getKey(), day.getValue(), 0))
                        .as(Series.Role.FAINT))
                .toList();
        return people.isEmpty()
                ? people
                : Plots.with(people, new Series("", Plots.days(group.means(false)), Series.Role.MAIN));
    }
}
