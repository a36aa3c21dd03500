package dev.limen.psychophysics;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * A person's responses, cut into spans of time that each get a threshold. Days are kept as they are. Single trials are
 * gathered into spans that are shortest at the start, where learning is fastest.
 */
record Periods(List<Period> all, DayLayout days) {
    /** How the periods relate to the days of the experiment. */
    enum DayLayout {
        /** They are all in one day. */
        ONE,
        /** Each is a day, or several. */
        APART,
        /** They cover several days, but their borders are not those of the days. */
        HIDDEN
    }

    private static final int FEWEST_TRIALS = 20;
    private static final double GROWTH = 1.6;

    /** No span is made longer than this share of the trials. */
    private static final double LONGEST = 1.0 / 8;

    private static final int MOST_DAYS = 60;

    /** If the table does not give the days, each time is treated as a day when there are at most this many times. */
    private static final int MOST_LIKE_DAYS = 15;

    /** Where the table does not give the days, more trials than this are taken to fill several. */
    private static final int MOST_IN_A_DAY = 500;

    /**
     * Some successive times.
     *
     * @param responses all at time 0
     * @param times how many there are from {@code from} to {@code to}
     */
    record Period(Responses responses, double from, double to, int times) {
        double middle() {
            return (from + to) / 2;
        }

        /** From its first time to where the next would be, were they evenly spaced; 0 for a single time. */
        double duration() {
            return times > 1 ? (to - from) * times / (times - 1) : 0;
        }
    }

    static Periods of(Responses responses) {
        List<Responses.Cell> cells = responses.cells();
        long total = responses.total();
        int times = times(cells);
        boolean areDays = responses.days().isPresent() ? responses.days().getAsInt() >= times : times <= MOST_LIKE_DAYS;
        boolean apart = times <= (areDays ? MOST_DAYS : MOST_LIKE_DAYS);
        List<Period> periods = new ArrayList<>();
        double wanted = apart ? 1 : FEWEST_TRIALS;
        long trials = 0;
        long left = total;
        for (int from = 0, n = 1; n <= cells.size(); n++) {
            trials += cells.get(n - 1).total();
            left -= cells.get(n - 1).total();
            boolean isFull = (double) trials >= wanted && (double) left >= wanted / 2;
            if (n == cells.size()
                    || (isFull && cells.get(n).time() > cells.get(n - 1).time())) {
                periods.add(period(cells.subList(from, n)));
                wanted = apart
                        ? 1
                        : Math.max(FEWEST_TRIALS, Math.min(GROWTH * (double) trials, LONGEST * (double) total));
                from = n;
                trials = 0;
            }
        }
        boolean severalDays = responses.days().isPresent() ? responses.days().getAsInt() > 1 : total > MOST_IN_A_DAY;
        return new Periods(
                List.copyOf(periods), areDays ? DayLayout.APART : severalDays ? DayLayout.HIDDEN : DayLayout.ONE);
    }

    /** A period for each time, however many there are. Each period's responses are passed through a function. */
    static Periods ofSessions(Responses responses, UnaryOperator<Responses> thinning) {
        return new Periods(
                responses.cells().stream()
                        .collect(Collectors.groupingBy(Responses.Cell::time, TreeMap::new, Collectors.toList()))
                        .entrySet()
                        .stream()
                        .map(session -> new Period(
                                thinning.apply(Responses.timeless(session.getValue())),
                                session.getKey(),
                                session.getKey(),
                                1))
                        .toList(),
                DayLayout.APART);
    }

    private static int times(List<Responses.Cell> cells) {
        int times = 1;
        for (int n = 1; n < cells.size(); n++) {
            times += cells.get(n).time() > cells.get(n - 1).time() ? 1 : 0;
        }
        return times;
    }

    private static Period period(List<Responses.Cell> cells) {
        return new Period(
                Responses.timeless(cells),
                cells.get(0).time(),
                cells.get(cells.size() - 1).time(),
                times(cells));
    }

    List<Responses> responses() {
        return all.stream().map(Period::responses).toList();
    }

    double start() {
        return all.get(0).from();
    }

    double span() {
        return all.get(all.size() - 1).to() - start();
    }
}
