package dev.limen.report;

import dev.limen.report.figures.Axis;
import dev.limen.report.figures.Figure;
import dev.limen.report.figures.Panel;
import dev.limen.report.figures.Point;
import dev.limen.report.figures.Series;
import dev.limen.study.files.Table;
import dev.limen.study.jobs.TriedTracks;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The reports of {@code limen track}. */
public final class TrackReport {
    private TrackReport() {}

    public static Report replayed(TriedTracks results) {
        Table table = results.table();
        double[] correct = table.numbers("correct");
        Function<Integer, Point> level = points(table, "trial", "level");
        Figure figure = Plots.figure(
                "track",
                "The track",
                "The level of each trial, and the threshold after its answer.",
                Axis.wholeNumbers("Trial"),
                Axis.logarithmic("Level"),
                panels(
                        table,
                        rows -> List.of(
                                Series.of("level", rows, level).as(Series.Role.MAIN),
                                Series.of(
                                                "wrong",
                                                rows.stream()
                                                        .filter(n -> correct[n] == 0)
                                                        .toList(),
                                                level)
                                        .as(Series.Role.MARKS),
                                Series.of("threshold", rows, points(table, "trial", "threshold"))
                                        .as(Series.Role.LINE))));
        return Report.of("A track on given answers", results, List.of(figure));
    }

    public static Report simulated(TriedTracks results) {
        Table table = results.table();
        Figure figure = Plots.figure(
                "accuracy",
                "Bias and spread of the threshold",
                "The mean and the standard deviation of the error in simulated runs. 1 dB is 12%. Runs with no threshold are left out here, and counted in the table.",
                Axis.wholeNumbers("Trials"),
                Axis.linear("Error (dB)"),
                panels(
                        table,
                        rows -> List.of(
                                Series.of("bias", rows, points(table, "trials", "bias_db")),
                                Series.of("standard deviation", rows, points(table, "trials", "sd_db")),
                                Series.level("no error", 0))));
        return Report.of("Simulated tracks", results, List.of(figure));
    }

    /** A panel for each track, from the numbers of its rows. */
    private static List<Panel> panels(Table table, Function<List<Integer>, List<Series>> series) {
        List<String> names = table.texts("track");
        return Plots.panels(IntStream.range(0, names.size()).boxed().toList(), n -> "track " + names.get(n), series);
    }

    private static Function<Integer, Point> points(Table table, String x, String y) {
        double[] xs = table.numbers(x);
        double[] ys = table.numbers(y);
        return row -> Point.at(xs[row], ys[row]);
    }
}
