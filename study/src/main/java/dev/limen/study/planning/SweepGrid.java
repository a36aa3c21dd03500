package dev.limen.study.planning;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.internal.Checks;
import dev.limen.study.Study;
import dev.limen.study.StudySource;
import dev.limen.study.Variation;
import dev.limen.study.files.TableColumn;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.files.internal.TableFile;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Every combination of some keys' values. Cells count from 0, and the last key changes fastest. */
record SweepGrid(List<Variation> variations) {
    private static final int MAX_CELLS = 100_000;

    SweepGrid {
        variations = List.copyOf(variations);
        if (variations.isEmpty()) {
            throw new InvalidInputException(
                    "a sweep needs a key to vary, as in " + parameter("vary") + " stimuli.contrast=0.1,0.2");
        }
        double cells = variations.stream().mapToDouble(Variation::size).reduce(1, (a, b) -> a * b);
        Checks.count("a sweep's cells", (long) cells, 1, MAX_CELLS);
    }

    int size() {
        return stride(-1);
    }

    /** How far apart two cells are that differ by one step of a key. */
    int stride(int key) {
        int stride = 1;
        for (Variation later : variations.subList(key + 1, variations.size())) {
            stride *= later.size();
        }
        return stride;
    }

    /** Which value each key has in a cell. */
    int[] choices(int cell) {
        return IntStream.range(0, variations.size())
                .map(key -> cell / stride(key) % variations.get(key).size())
                .toArray();
    }

    List<String> keys() {
        return variations.stream().map(Variation::key).toList();
    }

    List<Object> values(int cell) {
        int[] choices = choices(cell);
        return IntStream.range(0, choices.length)
                .mapToObj(key -> variations.get(key).cell(choices[key]))
                .toList();
    }

    /** sweep.csv, whose first columns are the keys. */
    TableFile file(Study study, Consumer<Consumer<List<Object>>> rows) {
        List<TableColumn> keys = variations.stream()
                .map(key -> TableColumn.holding(
                        key.key(),
                        IntStream.range(0, key.size()).mapToObj(key::cell).toList()))
                .toList();
        ResultTable table = SweepCurve.Measured.of(study).table();
        return new TableFile("sweep", table.columns(keys), rows);
    }

    StudySource study(StudySource base, int cell) {
        return base.with(variations, choices(cell));
    }

    /** A cell, as an error names it. */
    String name(int cell) {
        List<Object> values = values(cell);
        return IntStream.range(0, values.size())
                .mapToObj(key -> variations.get(key).key() + "=" + values.get(key))
                .collect(Collectors.joining(", ", "with ", ""));
    }

    /** The cells in the order to run them: those with the same stimuli together, and within those the same masks. */
    int[] byStimuli() {
        Comparator<Integer> order = Comparator.comparingInt(unused -> 0);
        for (String costly : List.of("(stimuli(?!\\.(contrast|noise_sd)$)|front_end|track)\\b.*", "masks\\b.*")) {
            for (int key = 0; key < variations.size(); key++) {
                if (variations.get(key).key().matches(costly)) {
                    int stride = stride(key);
                    int size = variations.get(key).size();
                    order = order.thenComparingInt(cell -> cell / stride % size);
                }
            }
        }
        return IntStream.range(0, size())
                .boxed()
                .sorted(order)
                .mapToInt(Integer::intValue)
                .toArray();
    }
}
