package dev.limen.psychophysics;

import dev.limen.internal.Checks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.DoubleUnaryOperator;

/** Binary responses, counted at each level and time. They are in order of time and then of level. Immutable. */
public final class Responses {
    private static final Comparator<Cell> ORDER =
            (a, b) -> a.time != b.time ? Double.compare(a.time, b.time) : Double.compare(a.level, b.level);

    private static final int MANY_TRIALS = 10;

    /** The time is a trial or a day, and 0 where it does not matter. {@code yes} counts the correct or "yes" answers. */
    public record Cell(double level, double time, long yes, long total) {
        /**
         * Checks the values.
         *
         * @throws dev.limen.InvalidInputException if the level or the time is outside -1e100 to 1e100, the total is
         *     outside 1 to 1e12, or {@code yes} is outside 0 to the total
         */
        public Cell {
            Checks.between("a level", level, -1e100, 1e100);
            Checks.between("a time", time, -1e100, 1e100);
            Checks.count("the number of trials", total, 1, 1_000_000_000_000L);
            Checks.count("the number correct", yes, 0, total);
        }

        public double proportion() {
            return (double) yes / (double) total;
        }
    }

    private final List<Cell> cells;
    private final OptionalInt days;

    private Responses(List<Cell> cells, OptionalInt days) {
        this.cells = cells;
        this.days = days;
    }

    /**
     * The responses in some cells. Cells with the same level and time are added up, so their order does not matter.
     *
     * @throws dev.limen.InvalidInputException if there are no cells, or a sum is above 1e12 trials
     */
    public static Responses of(List<Cell> cells) {
        Checks.count("the number of levels", cells.size(), 1, Integer.MAX_VALUE);
        Cell[] sorted = cells.toArray(Cell[]::new);
        Arrays.sort(sorted, ORDER);
        List<Cell> merged = new ArrayList<>();
        for (Cell cell : sorted) {
            int last = merged.size() - 1;
            if (last >= 0 && ORDER.compare(merged.get(last), cell) == 0) {
                Cell earlier = merged.get(last);
                merged.set(last, new Cell(cell.level, cell.time, earlier.yes + cell.yes, earlier.total + cell.total));
            } else {
                merged.add(cell);
            }
        }
        return new Responses(List.copyOf(merged), OptionalInt.empty());
    }

    /** With the times left out. */
    static Responses timeless(List<Cell> cells) {
        // A long run has few levels, and sorting its trials would take far longer than counting them.
        Map<Double, long[]> counts = new HashMap<>();
        for (Cell cell : cells) {
            long[] count = counts.computeIfAbsent(cell.level, level -> new long[2]);
            count[0] += cell.yes;
            count[1] += cell.total;
        }
        return of(counts.entrySet().stream()
                .map(level -> new Cell(level.getKey(), 0, level.getValue()[0], level.getValue()[1]))
                .toList());
    }

    public List<Cell> cells() {
        return cells;
    }

    /** The number of trials. */
    public long total() {
        return cells.stream().mapToLong(Cell::total).sum();
    }

    long yes() {
        return cells.stream().mapToLong(Cell::yes).sum();
    }

    /** Whether each level has many trials. An adaptive track always has levels that it seldom visits. */
    boolean isConstantStimuli() {
        return cells.stream().allMatch(cell -> cell.total >= MANY_TRIALS);
    }

    /** A copy that knows how many days or sessions its times cover. */
    public Responses withDays(int count) {
        return new Responses(cells, OptionalInt.of(count));
    }

    OptionalInt days() {
        return days;
    }

    /** With each level moved by a function that rises. */
    Responses on(DoubleUnaryOperator axis) {
        return new Responses(
                cells.stream()
                        .map(cell -> new Cell(axis.applyAsDouble(cell.level), cell.time, cell.yes, cell.total))
                        .toList(),
                days);
    }

    /** With neighbouring levels pooled at their mean, into about so many. The times must all be alike. */
    Responses pooled(int count) {
        return pooled(count, Double.POSITIVE_INFINITY);
    }

    /** The same, with more where levels are sparse, so that none spans more than some width. */
    Responses pooled(int count, double widest) {
        List<Cell> pooled = new ArrayList<>();
        int from = 0;
        for (int n = 1; n <= cells.size(); n++) {
            double first = cells.get(from).level;
            if (n == cells.size()
                    || (long) n * count / cells.size() > (long) from * count / cells.size()
                    || cells.get(n).level - first > widest
                    || first == PsychometricModel.BLANK) {
                pooled.add(mean(cells.subList(from, n)));
                from = n;
            }
        }
        return new Responses(List.copyOf(pooled), days);
    }

    private static Cell mean(List<Cell> some) {
        double origin = some.get(0).level;
        double sum = 0;
        long yes = 0;
        long total = 0;
        for (Cell cell : some) {
            sum += (cell.level - origin) * (double) cell.total;
            yes += cell.yes;
            total += cell.total;
        }
        return new Cell(origin + sum / (double) total, 0, yes, total);
    }
}
