package dev.limen.study.planning;

import dev.limen.stats.Estimate;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.files.TableColumn;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.jobs.Showing;
import dev.limen.study.jobs.Simulated;
import dev.limen.vision.Fovea;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * A foveated observer's scores on the last trial of a block, at each fixation of a sweep over its x and y.
 *
 * @param others the values of the sweep's other keys
 * @param scores by feature, a score for each point
 */
public record FixationMap(
        Map<String, Object> others,
        Simulated.ObserverCase run,
        List<Fovea.Gaze> points,
        Map<String, List<Estimate>> scores) {
    private static final Comparator<Estimate> BY_VALUE = Comparator.comparingDouble(Estimate::value);

    /** The maps of a sweep, which has none unless it moves a fixation both ways. {@code runs} are each cell's units. */
    static List<FixationMap> of(SweepGrid grid, VisualStudy first, long[][] runs, JournalledUnits done) {
        int x = position(grid, "x");
        int y = position(grid, "y");
        if (x < 0 || y < 0) {
            return List.of();
        }
        Map<List<Object>, FixationMap> maps = new LinkedHashMap<>();
        for (int cell = 0; cell < runs.length; cell++) {
            int[] choices = grid.choices(cell);
            int corner = cell - choices[x] * grid.stride(x) - choices[y] * grid.stride(y);
            List<Object> values = grid.values(cell);
            Map<String, Object> others = new LinkedHashMap<>();
            IntStream.range(0, values.size())
                    .filter(key -> key != x && key != y)
                    .forEach(key -> others.put(grid.keys().get(key), values.get(key)));
            for (int n = 0; n < runs[cell].length; n++) {
                // An observer that neither key moves has the same unit in the next cell.
                if (runs[corner][n] == runs[corner + grid.stride(x)][n]
                        || runs[corner][n] == runs[corner + grid.stride(y)][n]) {
                    continue;
                }
                Table table = done.table(runs[cell][n]);
                Simulated.ObserverCase run = caseOf(table);
                if (Fovea.of(first.observers().get(run.observer())).isPresent()) {
                    maps.computeIfAbsent(
                                    List.of(corner, n),
                                    key -> new FixationMap(others, run, new ArrayList<>(), new LinkedHashMap<>()))
                            .add(((Number) values.get(x)).doubleValue(), ((Number) values.get(y)).doubleValue(), table);
                }
            }
        }
        return List.copyOf(maps.values());
    }

    private static int position(SweepGrid grid, String name) {
        return IntStream.range(0, grid.keys().size())
                .filter(key -> grid.keys().get(key).matches("observers\\.(.*\\.)?" + name)
                        && grid.variations().get(key).size() > 1)
                .findFirst()
                .orElse(-1);
    }

    private static Simulated.ObserverCase caseOf(Table run) {
        return new Simulated.ObserverCase(
                run.texts("observer").get(0),
                run.numbers("contrast")[0],
                new Showing(
                        run.texts("stimuli").get(0),
                        run.numbers("noise_sd")[0],
                        run.texts("mask").get(0)));
    }

    private void add(double x, double y, Table table) {
        points.add(new Fovea.Gaze(x, y));
        List<String> features = table.texts("feature");
        double[] pc = table.numbers("pc");
        double[] se = table.numbers("se");
        for (String feature : features.stream().distinct().toList()) {
            int last = features.lastIndexOf(feature);
            scores.computeIfAbsent(feature, absent -> new ArrayList<>()).add(new Estimate(pc[last], se[last]));
        }
    }

    public List<Estimate> scores(String feature) {
        return Objects.requireNonNull(scores.get(feature));
    }

    public Estimate best(String feature) {
        return Collections.max(scores(feature), BY_VALUE);
    }

    public double worst(String feature) {
        return Collections.min(scores(feature), BY_VALUE).value();
    }

    public Fovea.Gaze bestPoint(String feature) {
        return points.get(scores(feature).indexOf(best(feature)));
    }

    /** The share of the points whose score is within two standard errors of the best. */
    public double nearBest(String feature) {
        Estimate best = best(feature);
        return (double) scores(feature).stream()
                        .filter(score -> score.value() >= best.value() - 2 * best.se())
                        .count()
                / points.size();
    }

    /** Where most points are as good as the best, that one means little. */
    public boolean isFlat(String feature) {
        return nearBest(feature) > 0.5;
    }

    private String note(String feature) {
        return isFlat(feature) ? nearBest(feature) == 1 ? "flat" : "mostly flat" : "";
    }

    static Table table(List<FixationMap> maps) {
        List<TableColumn> keys = maps.get(0).others.keySet().stream()
                .map(key -> TableColumn.holding(
                        key, maps.stream().map(map -> map.others.get(key)).toList()))
                .toList();
        Table.Builder table = new Table.Builder("best_fixations", ResultTable.BEST_FIXATIONS.columns(keys), true);
        maps.forEach(map -> map.scores
                .keySet()
                .forEach(feature -> table.row(
                        List.copyOf(map.others.values()),
                        List.of(
                                map.run.observer(),
                                map.run.contrast(),
                                map.run.showing().mask(),
                                feature),
                        map.cells(feature),
                        List.of(map.run.showing().noiseSd(), map.run.showing().stimuli()))));
        return table.build();
    }

    static Table summary(List<FixationMap> maps, VisualStudy study) {
        Table.Builder table = Table.named(
                "The best fixation, by proportion correct on the last trial",
                List.of("map", "feature", "x", "y", "best", "se", "worst", "share near best", "note"));
        maps.forEach(map ->
                map.scores.keySet().forEach(feature -> table.row(map.title(study), feature, map.cells(feature))));
        return table.build();
    }

    private List<Object> cells(String feature) {
        Fovea.Gaze point = bestPoint(feature);
        Estimate best = best(feature);
        return List.of(point.x(), point.y(), best.value(), best.se(), worst(feature), nearBest(feature), note(feature));
    }

    /** The observer, and whatever tells this map from the sweep's others. */
    public String title(VisualStudy study) {
        StringBuilder words = new StringBuilder(run.observer());
        words.append(study.contrasts().size() > 1 ? ", contrast " + Table.format(run.contrast(), 4) : "");
        words.append(run.showing().isMasked() ? ", mask " + run.showing().mask() : "");
        others.forEach((key, value) -> words.append(", " + key + " " + Table.format(value, 4)));
        return words + run.showing().suffix(study);
    }
}
