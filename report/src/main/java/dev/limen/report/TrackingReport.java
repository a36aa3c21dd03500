package dev.limen.report;

import dev.limen.hearing.Task;
import dev.limen.report.figures.Figure;
import dev.limen.report.figures.Panel;
import dev.limen.report.figures.Point;
import dev.limen.report.figures.Series;
import dev.limen.study.files.Table;
import dev.limen.study.jobs.RoundedTables;
import dev.limen.study.jobs.Tracked;
import dev.limen.study.trials.DailyThresholds;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The report of {@code limen analyze} on an auditory study. */
public final class TrackingReport {
    private TrackingReport() {}

    public static Report of(Tracked results) {
        String who = results.data().simulated() ? "simulated listeners" : "listeners";
        List<Figure> figures = new ArrayList<>();
        for (Task task : results.data().details().stream()
                .map(group -> group.curve().task())
                .distinct()
                .sorted()
                .toList()) {
            List<DailyThresholds.Group> groups = results.data().details().stream()
                    .filter(group -> group.curve().task().equals(task))
                    .toList();
            figures.addAll(figure(
                    task,
                    "curves",
                    "Learning the " + task.label() + " task",
                    "Mean thresholds of " + who
                            + ". Error bars, where the data give them, are ±1 standard error across listeners.",
                    panels(groups, TrackingReport::means)));
            figures.addAll(figure(
                    task,
                    "listeners",
                    "Each listener in the " + task.label() + " task",
                    "Daily thresholds of " + who
                            + " during training. Each pale line is one listener, and the black line is their mean.",
                    panels(groups, TrackingReport::people)));
        }
        List<String> paragraphs = new ArrayList<>(List.of(
                "The change is the last day's threshold minus the first day's. A group learned if the whole 95% confidence interval of"
                        + " its change is below 0. \"No clear change\" does not prove that nothing changed. The ANOVA"
                        + " asks whether the days differ at all, with the Greenhouse-Geisser correction."));
        List<Table> tables = new ArrayList<>(List.of(results.summary()));
        if (!results.comparisons().isEmpty()) {
            paragraphs.add("The difference between two conditions is the change in the second minus the change in"
                    + " the first, with Welch's 95% confidence interval. It is not corrected for the number of pairs.");
            results.tables().stream()
                    .filter(table -> table.name().equals("schedules"))
                    .forEach(table -> tables.add(differences(RoundedTables.withInterval(table, "difference"))));
        }
        paragraphs.addAll(results.notes());
        return new Report("Auditory thresholds of " + who, paragraphs, tables, figures);
    }

    private static Table differences(Table pairs) {
        Table.Builder table = Table.named(
                "Differences between conditions",
                "task",
                "first",
                "second",
                "n",
                "days",
                "difference",
                "95% interval",
                "verdict");
        for (List<Object> row : pairs.rows()) {
            Function<String, String> cell =
                    column -> row.get(pairs.columns().indexOf(column)).toString();
            table.row(
                    cell.apply("task") + " (" + cell.apply("unit") + ")",
                    cell.apply("condition"),
                    cell.apply("versus"),
                    cell.apply("n") + ", " + cell.apply("versus_n"),
                    cell.apply("first_day").isEmpty() ? "" : cell.apply("first_day") + " to " + cell.apply("last_day"),
                    cell.apply("difference"),
                    cell.apply("95% interval"),
                    cell.apply("verdict") + (cell.apply("note").isEmpty() ? "" : " (" + cell.apply("note") + ")"));
        }
        return table.build();
    }

    private static List<Figure> figure(Task task, String name, String title, String caption, List<Panel> panels) {
        return panels.isEmpty() ? List.of() : List.of(Plots.daily(task, name, title, caption, panels));
    }

    private static List<Panel> panels(
            List<DailyThresholds.Group> groups, Function<DailyThresholds.Group, List<Series>> series) {
        return groups.stream()
                .map(group -> new Panel(group.curve().condition(), series.apply(group)))
                .filter(panel -> !panel.series().isEmpty())
                .toList();
    }

    private static List<Series> means(DailyThresholds.Group group) {
        return List.of(
                        new Series("training", Plots.days(group.means(false)), Series.Role.MAIN),
                        new Series("test", Plots.days(group.means(true)), Series.Role.MARKS))
                .stream()
                .filter(series -> !series.points().isEmpty())
                .toList();
    }

    private static List<Series> people(DailyThresholds.Group group) {
        List<Series> people = DailyThresholds.byPersonAndDay(group.training()).values().stream()
                .map(days -> new Series(
                        "",
                        days.entrySet().stream()
                                .map(day -> Point.at(day.getKey(), day.getValue(), 0))
                                .toList(),
                        Series.Role.FAINT))
                .toList();
        return people.isEmpty()
                ? people
                : Plots.with(people, new Series("", Plots.days(group.means(false)), Series.Role.MAIN));
    }
}
