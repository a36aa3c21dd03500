package dev.limen.study.trials;

import dev.limen.psychophysics.Responses;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One person's responses under one condition, counted as the rows go by. */
final class ResponseCounts {
    /** {@code blanks} is what {@link MissedTrials#see} gave. */
    record Place(double level, double time, long blanks) {}

    private final Map<Place, long[]> counts = new HashMap<>();
    private final Map<String, DoubleSummaryStatistics> timesByDay = new HashMap<>();

    /** Returns whether the place is new. */
    boolean add(Place place, long yes, long total) {
        long[] count = counts.computeIfAbsent(place, unseen -> new long[2]);
        count[0] += yes;
        count[1] += total;
        return count[1] == total;
    }

    /** Adds the responses of another, all at one time. */
    void addAll(ResponseCounts other, double time) {
        other.counts.forEach((place, count) -> add(new Place(place.level(), time, place.blanks()), count[0], count[1]));
    }

    void addDay(String day, double time) {
        timesByDay.computeIfAbsent(day, unseen -> new DoubleSummaryStatistics()).accept(time);
    }

    long missed(long misses) {
        return counts.entrySet().stream()
                .filter(count -> (count.getKey().blanks() & misses) != 0)
                .mapToLong(count -> count.getValue()[1])
                .sum();
    }

    /** Without the trials that were missed. */
    List<Responses.Cell> cells(long misses) {
        List<Responses.Cell> cells = new ArrayList<>(counts.size());
        counts.forEach((place, count) -> {
            if ((place.blanks() & misses) == 0) {
                cells.add(new Responses.Cell(place.level(), place.time(), count[0], count[1]));
            }
        });
        return cells;
    }

    /** The days that the times run through, or 0 if none was added. Days whose times start again count as one. */
    int days() {
        int days = 0;
        double reached = Double.NEGATIVE_INFINITY;
        for (DoubleSummaryStatistics times : timesByDay.values().stream()
                .sorted(Comparator.comparingDouble(DoubleSummaryStatistics::getMin))
                .toList()) {
            days += times.getMin() > reached ? 1 : 0;
            reached = Math.max(reached, times.getMax());
        }
        return days;
    }
}
