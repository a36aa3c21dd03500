package dev.limen.report;

import dev.limen.internal.Grouping;
import dev.limen.report.SweepSlice.Trace;
import dev.limen.report.SweepSlice.Varied;
import dev.limen.report.figures.Axis;
import dev.limen.report.figures.Figure;
import dev.limen.report.figures.HeatMap;
import dev.limen.report.figures.Panel;
import dev.limen.report.figures.Point;
import dev.limen.report.figures.Series;
import dev.limen.study.Variation;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.planning.FixationMap;
import dev.limen.study.planning.SweepCurve;
import dev.limen.study.planning.Swept;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The report of {@code limen sweep}. */
public final class SweepReport {
    private static final int MOST_LINES = 7;

    /** What is plotted of a learning curve in a cell, at a position along the axis. */
    private interface Reading {
        Point of(Trace trace, int x, int y, double position);
    }

    private final SweepSlice slice;
    private final List<Trace> traces;
    private final String held;
    private final String prefix;
    private final String step;
    private final String measure;

    private SweepReport(SweepSlice slice, Optional<String> task, List<Trace> traces, String held) {
        this.slice = slice;
        this.traces = traces;
        this.held = held;
        prefix = task.map(own -> own + "-").orElse("");
        step = traces.get(0).sample().kind().step();
        measure = task.map(own -> "Threshold (" + traces.get(0).sample().unit() + ")")
                .orElse(
                        traces.get(0).sample().kind() == SweepCurve.Measured.SESSION_CONTRAST
                                ? "Threshold contrast"
                                : Plots.PROPORTION_CORRECT.label());
    }

    public static Report of(Swept results) {
        SweepSlice slice = new SweepSlice(results);
        Map<Optional<String>, List<Trace>> byTask =
                Grouping.by(slice.traces(), trace -> trace.sample().task());
        List<Figure> figures = new ArrayList<>();
        for (FixationMap map : results.maps().stream().limit(HeatMap.MAX_GRIDS).toList()) {
            figures.add(FoveaFigures.map(map, (VisualStudy) results.study(), figures.size() + 1));
        }
        if (figures.isEmpty() || results.variations().size() > 2) {
            byTask.forEach((task, traces) ->
                    figures.addAll(new SweepReport(slice, task, traces, held(results, slice)).figures()));
        }
        String introduction = "The study was simulated at every combination of "
                + results.variations().stream()
                        .map(variation -> variation.key() + " (" + variation.size()
                                + (variation.size() == 1 ? " value)" : " values)"))
                        .collect(Collectors.joining(", "))
                + ". Combinations with the same seed"
                + (byTask.containsKey(Optional.<String>empty()) ? "" : " and the same condition name")
                + " share their random draws, so their"
                + " differences are more precise than their standard errors suggest."
                + Plots.onlyFirst(HeatMap.MAX_GRIDS, results.maps().size(), "maps of fixations");
        return Report.of("Sweep", results, figures, introduction);
    }

    /** What a caption should say of the keys and values that its figure leaves out. */
    private static String held(Swept results, SweepSlice slice) {
        List<Varied> shown = slice.hasTwoKeys() ? List.of(slice.across(), slice.down()) : List.of(slice.across());
        StringBuilder words = new StringBuilder();
        for (Variation variation : results.variations()) {
            Optional<Varied> key = shown.stream()
                    .filter(own -> own.variation().equals(variation))
                    .findFirst();
            if (key.isEmpty()) {
                words.append(" Here " + variation.key() + " is " + Table.format(variation.cell(0), 6) + ".");
            } else if (key.get().choices().size() < variation.size()) {
                words.append(" Some values of " + variation.key() + " are left out.");
            }
        }
        return words + (slice.isCut() ? " Some of the learning curves are left out." : "");
    }

    private List<Figure> figures() {
        Reading last = (trace, x, y, position) -> Point.at(position, trace.last(x, y));
        Reading change = (trace, x, y, position) -> Point.at(position, trace.change(x, y));
        String onLast = "On the last " + step;
        String learning = "Change from the first " + step + " to the last";
        boolean learns = traces.stream().anyMatch(trace -> trace.steps().size() > 1);
        List<Figure> figures = new ArrayList<>(List.of(lines("lines", onLast, measure, Plots.ONE_SE, last)));
        figures.add(slice.hasTwoKeys() ? map("heat-map", onLast, measure, last) : mapOfSteps());
        if (learns) {
            String gain = "Change in " + Character.toLowerCase(measure.charAt(0)) + measure.substring(1);
            figures.add(lines("change-lines", learning, gain, "", change));
            if (slice.hasTwoKeys()) {
                figures.add(map("change-heat-map", learning, gain, change));
            }
        }
        return figures;
    }

    private Figure lines(String name, String title, String label, String bars, Reading reading) {
        List<Panel> panels = new ArrayList<>();
        if (slice.hasTwoKeys()) {
            List<String> names = slice.down().names();
            List<Integer> rows =
                    SweepSlice.thinned(IntStream.range(0, names.size()).boxed().toList(), MOST_LINES);
            for (Trace trace : traces) {
                panels.add(new Panel(
                        trace.name(traces),
                        rows.stream()
                                .map(y -> series(
                                        slice.down().variation().key().replaceFirst(".*\\.", "") + " " + names.get(y),
                                        trace,
                                        y,
                                        reading))
                                .toList()));
            }
        } else {
            Map<String, List<Series>> byPanel = new LinkedHashMap<>();
            for (Trace trace : traces) {
                List<String> names = trace.names(traces);
                int titled = names.size() > 1 ? 1 : 0;
                byPanel.computeIfAbsent(titled > 0 ? names.get(0) : "", absent -> new ArrayList<>())
                        .add(series(String.join(", ", names.subList(titled, names.size())), trace, 0, reading));
            }
            panels.addAll(Plots.panels(byPanel));
        }
        int values = slice.hasTwoKeys() ? slice.down().names().size() : 0;
        String lines = slice.hasTwoKeys()
                ? ", with lines for " + (values > MOST_LINES ? MOST_LINES + " of the " + values : "the") + " values of "
                        + slice.down().variation().key()
                : "";
        return Plots.figure(
                prefix + name,
                title,
                label + " against " + slice.across().variation().key() + lines + "." + held + bars,
                slice.across().axis(),
                Axis.linear(label),
                panels);
    }

    private Series series(String name, Trace trace, int y, Reading reading) {
        Varied key = slice.across();
        return Series.of(name, 0, key.choices().size() - 1, x -> reading.of(trace, x, y, key.at(x)));
    }

    private Figure map(String name, String title, String label, Reading reading) {
        return map(
                name, title, label, slice.down().variation().key(), slice.down().names(), reading);
    }

    private Figure mapOfSteps() {
        List<Integer> steps = SweepSlice.thinned(
                traces.stream()
                        .flatMap(trace -> trace.steps().stream())
                        .distinct()
                        .sorted()
                        .toList(),
                SweepSlice.MOST_VALUES);
        return map(
                "heat-map",
                "On each " + step,
                measure,
                step,
                steps.stream().map(String::valueOf).toList(),
                (trace, x, y, position) -> Point.at(position, trace.at(x, 0, steps.get(y))));
    }

    /** The first row goes at the bottom, as on any other axis. */
    private Figure map(String name, String title, String label, String rowLabel, List<String> rows, Reading reading) {
        int top = rows.size() - 1;
        List<HeatMap.TitledMatrix> grids = traces.stream()
                .map(trace -> new HeatMap.TitledMatrix(
                        trace.name(traces),
                        (x, row) -> reading.of(trace, x, top - row, 0).y()))
                .toList();
        String more = Plots.onlyFirst(HeatMap.MAX_GRIDS, grids.size(), "maps");
        return new Figure(
                prefix + name,
                title + ", as a map",
                label + ". A grey cell has no value." + held + more,
                HeatMap.of(
                        Axis.categories(
                                slice.across().variation().key(), slice.across().names()),
                        Axis.categories(
                                rowLabel,
                                IntStream.rangeClosed(0, top)
                                        .mapToObj(row -> rows.get(top - row))
                                        .toList()),
                        label,
                        grids));
    }
}
