package dev.limen.training;

import dev.limen.stats.Bounded;
import dev.limen.stats.Measure;
import dev.limen.stats.internal.BoundedMean;
import dev.limen.stats.internal.StudentEstimate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.RealMatrix;
import org.hipparchus.linear.SingularValueDecomposition;
import org.hipparchus.stat.StatUtils;
import org.hipparchus.util.MathArrays;

/**
 * A group's mean in each session. A plain mean would jump whenever a poor or a good performer is absent. So each value
 * is taken as a person's level plus a session's effect, fitted by least squares, and a session's mean is that of the
 * whole group. With no one missing, this is the plain mean with Student's interval.
 */
public final class MeanCurve {
    /**
     * The group in one session.
     *
     * @param atLevels the mean with each bound counted at its level, which is what a figure can draw
     * @param people those who have the session
     */
    public record SessionMean(double time, Measure mean, Bounded atLevels, int people, int bounds) {}

    private final List<Double> times;
    private final List<NavigableMap<Double, Bounded>> people;

    /** By person, the numbers of the sessions that they have, and their values there. */
    private final int[][] sessions;

    private final double[][] values;

    private MeanCurve(GroupScores scores) {
        times = scores.times();
        people = List.copyOf(scores.people().values());
        sessions = people.stream()
                .map(own -> own.keySet().stream()
                        .mapToInt(time -> Collections.binarySearch(times, time))
                        .toArray())
                .toArray(int[][]::new);
        values = people.stream().map(own -> Bounded.numbers(own.values())).toArray(double[][]::new);
    }

    /** In order of time. People who share no session, even through others, cannot be compared and are kept apart. */
    public static List<SessionMean> of(GroupScores scores) {
        List<SessionMean> means = new ArrayList<>();
        NavigableMap<String, NavigableMap<Double, Bounded>> left = new TreeMap<>(scores.people());
        while (!left.isEmpty()) {
            NavigableMap<String, NavigableMap<Double, Bounded>> linked = new TreeMap<>();
            Set<Double> times = new HashSet<>(left.firstEntry().getValue().keySet());
            do {
                left.forEach((name, own) -> {
                    if (!Collections.disjoint(times, own.keySet())) {
                        linked.put(name, own);
                        times.addAll(own.keySet());
                    }
                });
            } while (left.keySet().removeAll(linked.keySet()));
            means.addAll(ofLinked(new GroupScores(linked)));
        }
        means.sort(Comparator.comparingDouble(SessionMean::time));
        return List.copyOf(means);
    }

    private static List<SessionMean> ofLinked(GroupScores scores) {
        MeanCurve curve = new MeanCurve(scores);
        boolean complete = curve.people.stream().allMatch(own -> own.size() == curve.times.size());
        List<StudentEstimate> adjusted = complete ? List.of() : curve.adjusted();
        List<SessionMean> means = new ArrayList<>();
        for (double time : curve.times) {
            List<Bounded> present = curve.people.stream()
                    .map(own -> own.get(time))
                    .filter(Objects::nonNull)
                    .toList();
            double plain = present.stream().mapToDouble(Bounded::value).sum() / present.size();
            Measure mean = BoundedMean.of(present).measure();
            double shift = complete ? 0 : adjusted.get(means.size()).value() - plain;
            if (!complete) {
                boolean measured =
                        Bounded.countBounds(present) == 0 && mean.lower().isPresent();
                mean = (measured ? adjusted.get(means.size()).interval() : mean.map(number -> number + shift))
                        .noting(present.size() < curve.people.size() ? "adjusted for the people who are missing" : "");
            }
            means.add(new SessionMean(
                    time,
                    mean,
                    new Bounded(plain + shift, Bounded.ofMean(present)),
                    present.size(),
                    Bounded.countBounds(present)));
        }
        return List.copyOf(means);
    }

    /** Each session's mean. Its variance comes from how much each person moves it, so it assumes no equal spreads. */
    private List<StudentEstimate> adjusted() {
        int count = times.size();
        double[][] normal = new double[count][count];
        double[] sums = new double[count];
        double[] shares = new double[count];
        int[] present = new int[count];
        for (int person = 0; person < sessions.length; person++) {
            int[] own = sessions[person];
            double mean = StatUtils.mean(values[person]);
            for (int n = 0; n < own.length; n++) {
                present[own[n]]++;
                shares[own[n]] += 1.0 / own.length / sessions.length;
                sums[own[n]] += values[person][n] - mean;
                normal[own[n]][own[n]]++;
                for (int other : own) {
                    normal[own[n]][other] -= 1.0 / own.length;
                }
            }
        }
        // The effects are fixed only up to a constant, so this is a pseudo-inverse.
        RealMatrix inverse = new SingularValueDecomposition(new Array2DRowRealMatrix(normal, false))
                .getSolver()
                .getInverse();
        double[] effects = inverse.operate(sums);
        double[] levels = new double[sessions.length];
        Arrays.setAll(levels, person -> StatUtils.mean(less(effects, person)));
        double level = StatUtils.mean(levels);
        double[] squares = new double[count];
        for (int person = 0; person < sessions.length; person++) {
            double[] residuals = new double[count];
            double[] own = less(effects, person);
            for (int n = 0; n < own.length; n++) {
                residuals[sessions[person][n]] = own[n] - levels[person];
            }
            double[] moved = inverse.operate(residuals);
            double common = (levels[person] - level) / sessions.length - MathArrays.linearCombination(shares, moved);
            Arrays.setAll(squares, n -> squares[n] + (moved[n] + common) * (moved[n] + common));
        }
        return IntStream.range(0, count)
                .mapToObj(n -> new StudentEstimate(
                        level + effects[n], squares[n] * present[n] / (present[n] - 1.0), present[n] - 1))
                .toList();
    }

    private double[] less(double[] effects, int person) {
        double[] rest = values[person].clone();
        Arrays.setAll(rest, n -> rest[n] - effects[sessions[person][n]]);
        return rest;
    }
}
