package dev.limen.hearing;

import dev.limen.stats.Bound;
import dev.limen.stats.Bounded;
import dev.limen.stats.Estimate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Simulated listeners who all did one schedule. */
public record Cohort(List<Subject> subjects) {
    /**
     * One session, over the listeners.
     *
     * @param threshold the mean of those who have one, if any do; its standard error is NaN if only one does
     * @param bound whether that mean is only a bound; a listener's bound enters the mean as if it were a threshold
     * @param n how many listeners have a threshold
     * @param bounds how many of those are bounds
     */
    public record Mean(
            int day,
            Schedule.Session session,
            Optional<Estimate> threshold,
            Bound bound,
            int n,
            int bounds,
            double proportionCorrect,
            long blocks,
            long blocksWithoutThreshold) {}

    /**
     * The learning curve: a mean for each session, in the schedule's order.
     *
     * @throws IndexOutOfBoundsException if there are no listeners
     */
    public List<Mean> curve() {
        return IntStream.range(0, subjects.get(0).sessions().size())
                .mapToObj(index -> mean(subjects.stream()
                        .map(subject -> subject.sessions().get(index))
                        .toList()))
                .toList();
    }

    /**
     * Each listener's threshold in a task on a day, counted from 1. A bound gives its level, and no threshold gives
     * NaN.
     */
    public double[] thresholds(Task task, int day) {
        return subjects.stream()
                .mapToDouble(subject -> subject.sessions().stream()
                        .filter(result -> result.day() == day
                                && result.session().discrimination().task().equals(task))
                        .flatMap(result -> result.threshold().stream())
                        .mapToDouble(Bounded::value)
                        .reduce(Double.NaN, (earlier, later) -> later))
                .toArray();
    }

    /** The thresholds in a task by listener and day, in the form that is used for people's thresholds. */
    public Map<String, Map<Integer, Bounded>> byListenerAndDay(Task task) {
        Map<String, Map<Integer, Bounded>> all = new LinkedHashMap<>();
        for (Subject subject : subjects) {
            Map<Integer, Bounded> own = new TreeMap<>();
            subject.sessions().stream()
                    .filter(result -> result.session().discrimination().task().equals(task))
                    .forEach(result -> result.threshold().ifPresent(value -> own.put(result.day(), value)));
            all.put(Integer.toString(all.size() + 1), own);
        }
        return all;
    }

    /** The same listeners, without their sessions after a day. */
    public Cohort until(int day) {
        return new Cohort(subjects.stream()
                .map(subject -> new Subject(
                        subject.sessions().stream()
                                .filter(result -> result.day() <= day)
                                .toList(),
                        subject.firstTrack()))
                .toList());
    }

    /** The blocks of a task that a listener did, on average. */
    public double meanBlocks(Task task) {
        long blocks = subjects.stream()
                .flatMap(subject -> subject.sessions().stream())
                .filter(result -> result.session().discrimination().task().equals(task))
                .mapToLong(result -> result.blocks().size())
                .sum();
        return (double) blocks / subjects.size();
    }

    private static Mean mean(List<SessionResult> results) {
        List<Bounded> found =
                results.stream().flatMap(result -> result.threshold().stream()).toList();
        double[] values = found.stream().mapToDouble(Bounded::value).toArray();
        return new Mean(
                results.get(0).day(),
                results.get(0).session(),
                values.length == 0 ? Optional.empty() : Optional.of(Estimate.ofMean(values)),
                Bounded.ofMean(found),
                values.length,
                Bounded.countBounds(found),
                results.stream()
                        .mapToDouble(SessionResult::proportionCorrect)
                        .average()
                        .orElseThrow(),
                results.stream().mapToLong(result -> result.blocks().size()).sum(),
                results.stream()
                        .mapToLong(SessionResult::blocksWithoutThreshold)
                        .sum());
    }
}
