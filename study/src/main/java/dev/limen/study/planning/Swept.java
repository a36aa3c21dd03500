package dev.limen.study.planning;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.internal.Checks;
import dev.limen.stats.Estimate;
import dev.limen.stats.Measure;
import dev.limen.study.Study;
import dev.limen.study.StudySource;
import dev.limen.study.Variation;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Content;
import dev.limen.study.files.Inputs;
import dev.limen.study.files.Journal;
import dev.limen.study.files.Table;
import dev.limen.study.jobs.CellFormats;
import dev.limen.study.jobs.Results;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * {@code limen sweep}: {@code simulate} at every combination of some keys' values. The results stay in the journal, so
 * discard that only when they have been written.
 */
public final class Swept implements Results {
    private static final int SUMMARY_ROWS = 40;
    private static final int SUMMARY_MAPS = 8;

    private final SweepGrid grid;
    private final Study first;

    /** By cell and run, the unit that has its table. */
    private final long[][] runs;

    private final JournalledUnits batch;
    private final List<FixationMap> maps;

    private Swept(SweepGrid grid, Study first, long[][] runs, JournalledUnits batch) {
        this.grid = grid;
        this.first = first;
        this.runs = runs;
        this.batch = batch;
        maps = first instanceof VisualStudy visual ? FixationMap.of(grid, visual, runs, batch) : List.of();
    }

    /** Checks every cell's settings, and then runs whatever the journal lacks. */
    public static Swept of(
            StudySource source, List<Variation> variations, Journal journal, Runner runner, Workers workers) {
        SweepGrid grid = new SweepGrid(variations);
        StudySource reading = source.keepingFiles();
        Study first = read(grid, reading, 0, workers).study();
        long[][] runs = new long[grid.size()][];
        Map<String, Long> bySettings = new HashMap<>();
        LongStream.Builder units = LongStream.builder();
        LongStream.Builder trials = LongStream.builder();
        long count = 0;
        for (int cell : grid.byStimuli()) {
            List<SweepCell.CellRun> own = read(grid, reading, cell, workers).runs();
            count = Checks.count("the simulations in a sweep", count + own.size(), 1, JournalledUnits.MAX_UNITS);
            runs[cell] = new long[own.size()];
            for (int n = 0; n < own.size(); n++) {
                long unit = SweepWork.unit(cell, n);
                String settings = Inputs.sha256(own.get(n).settings().toString());
                runs[cell][n] = bySettings.computeIfAbsent(settings, absent -> unit);
                if (runs[cell][n] == unit) {
                    units.add(unit);
                    trials.add(own.get(n).trials());
                }
            }
        }
        SweepWork work = new SweepWork(new PackedStudy(reading), grid);
        JournalledUnits batch = new JournalledUnits(work.description(), journal);
        batch.complete(work, units.build().toArray(), trials.build().toArray(), runner, workers);
        return new Swept(grid, first, runs, batch);
    }

    private static SweepCell read(SweepGrid grid, StudySource source, int cell, Workers workers) {
        StudySource study = grid.study(source, cell);
        try {
            if (study.isAuditory() != source.isAuditory()) {
                throw new InvalidInputException("a sweep is all visual or all auditory, as its study file is");
            }
            return SweepCell.of(study, workers);
        } catch (InvalidInputException e) {
            throw e.at(grid.name(cell));
        }
    }

    /** The study of the first cell. */
    public Study study() {
        return first;
    }

    public List<Variation> variations() {
        return grid.variations();
    }

    /** Empty unless the sweep is over a foveated observer's x and y. */
    public List<FixationMap> maps() {
        return maps;
    }

    /** The learning curves of the cell that has these values of the first keys, and the first value of the rest. */
    public List<SweepCurve> outcomes(int... choices) {
        return inCell(IntStream.range(0, choices.length)
                .map(key -> choices[key] * grid.stride(key))
                .sum());
    }

    private List<SweepCurve> inCell(int cell) {
        return SweepCurve.of(SweepCurve.Measured.of(first), parts(cell).toList());
    }

    private Stream<Table> parts(int cell) {
        return LongStream.of(runs[cell]).mapToObj(batch::table);
    }

    private void eachRow(Consumer<List<Object>> action) {
        for (int cell = 0; cell < runs.length; cell++) {
            List<Object> values = grid.values(cell);
            parts(cell)
                    .forEach(part -> part.rows().forEach(own -> {
                        List<Object> row = new ArrayList<>(values);
                        row.addAll(own);
                        action.accept(row);
                    }));
        }
    }

    /** In memory. {@link #files} writes the main table without holding it. */
    @Override
    public List<Table> tables() {
        Table main = grid.file(first, this::eachRow).table();
        return maps.isEmpty() ? List.of(main) : List.of(main, FixationMap.table(maps));
    }

    @Override
    public Map<String, Content> files() {
        Map<String, Content> files = new LinkedHashMap<>(Map.of("sweep.csv", grid.file(first, this::eachRow)));
        if (!maps.isEmpty()) {
            files.put("best_fixations.csv", FixationMap.table(maps).csv());
        }
        return files;
    }

    @Override
    public Table summary() {
        if (!maps.isEmpty()) {
            return FixationMap.summary(maps.subList(0, Math.min(maps.size(), SUMMARY_MAPS)), (VisualStudy) first);
        }
        List<List<SweepCurve>> shown =
                IntStream.range(0, shownCells()).mapToObj(this::inCell).toList();
        SweepCurve.Measured kind = shown.get(0).get(0).kind();
        boolean oneStep = shown.stream()
                .flatMap(List::stream)
                .allMatch(outcome -> outcome.curve().size() == 1);
        List<Integer> labels = IntStream.range(0, kind.labels().size())
                .filter(n ->
                        !List.of("noise_sd", "stimuli").contains(kind.labels().get(n))
                                || shown.get(0).stream()
                                                .map(curve -> curve.labels().get(n))
                                                .distinct()
                                                .count()
                                        > 1)
                .boxed()
                .toList();
        Table.Builder table = Table.named(
                kind.title(),
                grid.keys(),
                labels.stream().map(kind.labels()::get).toList(),
                oneStep ? "value" : List.of("first " + kind.step(), "last " + kind.step()));
        for (int cell = 0; cell < shown.size(); cell++) {
            for (SweepCurve outcome : shown.get(cell)) {
                table.row(
                        grid.values(cell),
                        labels.stream().map(outcome.labels()::get).toList(),
                        oneStep ? List.of() : shown(outcome.first()),
                        shown(outcome.last()));
            }
        }
        return table.build();
    }

    /** An estimate, rounded to the digits that an interval of two standard errors either side supports. */
    private static String shown(Estimate estimate) {
        double half = 2 * estimate.se();
        return CellFormats.shown(Measure.of(estimate.value(), estimate.value() - half, estimate.value() + half));
    }

    private int shownCells() {
        return Math.min(runs.length, Math.max(1, SUMMARY_ROWS / runs[0].length));
    }

    @Override
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (!maps.isEmpty()) {
            notes.add("A point is near the best if it is within two standard errors of it. Where the map is flat, the"
                    + " best point means little."
                    + (maps.size() > SUMMARY_MAPS ? " best_fixations.csv has all " + maps.size() + " maps." : ""));
        } else if (shownCells() < runs.length) {
            notes.add(String.format(
                    Locale.ROOT, "The table shows %,d of the %,d cells in sweep.csv.", shownCells(), runs.length));
        }
        grid.keys().stream()
                .filter(RunKey.UNUSED.asMatchPredicate())
                .forEach(key -> notes.add("No simulation uses " + key + ", so its values give the same results."));
        return notes;
    }
}
