package dev.limen.study.learning;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * One person's rows in one session under one condition, in the order that they were run.
 *
 * @param places for each row, from 0 at the session's start to 1 at its end; none if the table does not show the order
 */
record SessionRows(List<TrainingRow> rows, List<Double> places) {
    private static final Comparator<TrainingRow> BY_BLOCK = Comparator.comparingDouble(TrainingRow::block);
    private static final Comparator<TrainingRow> BY_TRIAL = BY_BLOCK.thenComparingDouble(TrainingRow::trial);

    /**
     * Trial numbers that repeat, as in interleaved staircases, give no order, and single trials then stay in that of
     * their rows. Rows of counts or thresholds are often sorted by something else, so only blocks can order them.
     */
    static SessionRows of(List<TrainingRow> asRead) {
        List<TrainingRow> rows = new ArrayList<>(asRead);
        rows.sort(BY_TRIAL);
        if (IntStream.range(1, rows.size()).anyMatch(n -> BY_TRIAL.compare(rows.get(n - 1), rows.get(n)) == 0)) {
            Collections.copy(rows, asRead);
            rows.sort(BY_BLOCK);
        }
        if (rows.stream().mapToInt(TrainingRow::total).max().orElse(0) == 1) {
            return new SessionRows(
                    rows,
                    IntStream.range(0, rows.size())
                            .mapToObj(n -> (n + 0.5) / rows.size())
                            .toList());
        }
        List<Double> blocks = rows.stream().map(TrainingRow::block).distinct().toList();
        return new SessionRows(
                rows,
                blocks.size() < 2
                        ? List.of()
                        : rows.stream()
                                .map(row -> (Collections.binarySearch(blocks, row.block()) + 0.5) / blocks.size())
                                .toList());
    }

    /** None if the order is unknown, or either half has no trial. */
    List<SessionRows> halves() {
        int middle = (int) places.stream().filter(place -> place < 0.5).count();
        List<SessionRows> halves = List.of(
                new SessionRows(rows.subList(0, middle), places.subList(0, middle)),
                new SessionRows(rows.subList(middle, places.size()), places.subList(middle, places.size())));
        return halves.stream().allMatch(half -> half.trials() > 0) ? halves : List.of();
    }

    /** The rows of each tag, in the order that the tags first appear. */
    Map<List<String>, SessionRows> byTag() {
        Map<List<String>, SessionRows> parts = new LinkedHashMap<>();
        for (int n = 0; n < rows.size(); n++) {
            SessionRows own = parts.computeIfAbsent(
                    rows.get(n).tag(), unseen -> new SessionRows(new ArrayList<>(), new ArrayList<>()));
            own.rows.add(rows.get(n));
            if (!places.isEmpty()) {
                own.places.add(places.get(n));
            }
        }
        return parts;
    }

    /** The mean of the rows' places. */
    double place() {
        return places.stream().mapToDouble(Double::doubleValue).average().orElse(Double.NaN);
    }

    long trials() {
        return rows.stream().mapToLong(TrainingRow::total).sum();
    }

    long correct() {
        return rows.stream().mapToLong(TrainingRow::yes).sum();
    }
}
