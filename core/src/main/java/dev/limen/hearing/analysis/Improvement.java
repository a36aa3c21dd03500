package dev.limen.hearing.analysis;

import dev.limen.stats.Bounded;
import dev.limen.stats.BoundedMean;
import dev.limen.stats.GroupMean;
import dev.limen.stats.Measure;
import dev.limen.stats.MixedAnova;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hipparchus.stat.ranking.NaturalRanking;

/**
 * The test of learning: whether thresholds fell from the first day to the last.
 *
 * @param days those compared, in order
 * @param n the people behind the change, or for one person the blocks
 * @param bounds how many of those people's changes are bounds
 * @param change the last day's threshold less the first's, so below 0 for learning
 * @param anova whether the days differ at all; empty where the data are too few
 */
public record Improvement(List<Integer> days, int n, int bounds, Measure change, Optional<MixedAnova.Effect> anova) {
    private static final String DAY = "day";

    /** What the interval of the change shows. */
    public enum Verdict {
        LEARNED,
        NO_CLEAR_CHANGE,
        GOT_WORSE,
        CANNOT_SAY;

        /** From the interval of a measure that learning takes below some value, and that no change leaves at it. */
        public static Verdict of(Measure measure, double unchanged) {
            if (measure.lower().isEmpty() && measure.upper().isEmpty()) {
                return CANNOT_SAY;
            }
            return measure.isBelow(unchanged) ? LEARNED : measure.isAbove(unchanged) ? GOT_WORSE : NO_CLEAR_CHANGE;
        }

        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    public Improvement {
        days = List.copyOf(days);
    }

    /**
     * A paired interval as {@link BoundedMean} gives it, and the repeated-measures ANOVA of the people who have every
     * day. A day counts if at least half of the people have it, so that one who trained for longer does not decide where
     * the curve ends.
     */
    public static Improvement ofGroup(Map<String, Map<Integer, Bounded>> thresholdsByPersonAndDay) {
        List<Map<Integer, Bounded>> people = new TreeMap<>(thresholdsByPersonAndDay)
                .values().stream().filter(person -> !person.isEmpty()).toList();
        List<Integer> days = usualDays(people);
        if (days.size() < 2) {
            return tooFewDays(days, people.size());
        }
        List<Bounded> changes = changes(thresholdsByPersonAndDay, days);
        List<List<Bounded>> cases = complete(people, days);
        boolean ranked = cases.size() > 1 && cases.stream().anyMatch(own -> Bounded.countBounds(own) > 0);
        Measure change = BoundedMean.of(changes)
                .noting(ranked ? "the ANOVA is of ranks" : "")
                .noting(
                        people.stream().anyMatch(person -> !days.containsAll(person.keySet()))
                                ? "days that few people have are left out"
                                : "")
                .noting(
                        cases.size() < people.size()
                                ? cases.size() + " of " + people.size() + " people have every day, as the ANOVA needs"
                                : "");
        return new Improvement(
                days,
                changes.size(),
                Bounded.countBounds(changes),
                change,
                cases.size() < 2 ? Optional.empty() : anova(cases, ranked));
    }

    /**
     * If the days are alike, so are their bounds, and the test holds with these at their levels. But one guessed session
     * would then swamp the variance, which ranks prevent.
     */
    private static Optional<MixedAnova.Effect> anova(List<List<Bounded>> people, boolean ranked) {
        double[] values = people.stream()
                .flatMap(List::stream)
                .mapToDouble(Bounded::value)
                .toArray();
        List<Double> scores = Arrays.stream(ranked ? new NaturalRanking().rank(values) : values)
                .boxed()
                .toList();
        int days = people.get(0).size();
        List<MixedAnova.Case> cases = IntStream.range(0, people.size())
                .mapToObj(n -> new MixedAnova.Case(List.of(), scores.subList(n * days, (n + 1) * days)))
                .toList();
        // A few people's ranks can run in step by chance, which leaves no error to test against.
        return MixedAnova.of(List.of(), DAY, cases).effect(DAY).filter(day -> !ranked || day.errorSumOfSquares() > 0);
    }

    /** The days, in order, that enough of the people with any threshold have. */
    static List<Integer> usualDays(Collection<Map<Integer, Bounded>> people) {
        long count = people.stream().filter(person -> !person.isEmpty()).count();
        Map<Integer, Long> present = people.stream()
                .flatMap(person -> person.keySet().stream())
                .collect(Collectors.groupingBy(day -> day, TreeMap::new, Collectors.counting()));
        present.values().removeIf(have -> have < Math.max((count + 1) / 2, Math.min(2, count)));
        return List.copyOf(present.keySet());
    }

    /** The last of some days less the first, for each person who has both, in the order of their names. */
    static List<Bounded> changes(Map<String, Map<Integer, Bounded>> people, List<Integer> days) {
        List<Integer> ends = List.of(days.get(0), days.get(days.size() - 1));
        return complete(List.copyOf(new TreeMap<>(people).values()), ends).stream()
                .map(pair -> pair.get(1).minus(pair.get(0)))
                .toList();
    }

    private static List<List<Bounded>> complete(List<Map<Integer, Bounded>> people, List<Integer> days) {
        return people.stream()
                .filter(person -> person.keySet().containsAll(days))
                .map(person -> days.stream().map(person::get).toList())
                .toList();
    }

    /** The change alone: means do not show how much each person's own change varies. */
    public static Improvement ofMeans(List<GroupCurve.Day> means) {
        List<Integer> days = means.stream().map(GroupCurve.Day::day).toList();
        int n = means.stream().mapToInt(GroupCurve.Day::n).min().orElse(0);
        if (days.size() < 2) {
            return tooFewDays(days, n);
        }
        Bounded change =
                means.get(means.size() - 1).threshold().minus(means.get(0).threshold());
        return new Improvement(
                days,
                n,
                0,
                Measure.bare(
                                change.isBound() ? Double.NaN : change.value(),
                                "group means cannot test a change within people; give thresholds by person")
                        .noting(change.isBound() ? "the first or last mean is a bound" : ""),
                Optional.empty());
    }

    /** Welch's interval and a one-way ANOVA, which take one person's blocks as independent. */
    public static Improvement ofPerson(Map<Integer, List<Double>> blockThresholdsByDay) {
        TreeMap<Integer, List<Double>> blocks = new TreeMap<>(blockThresholdsByDay);
        blocks.values().removeIf(List::isEmpty);
        List<Integer> days = List.copyOf(blocks.keySet());
        List<MixedAnova.Case> cases = new ArrayList<>();
        blocks.forEach((day, own) ->
                own.forEach(block -> cases.add(new MixedAnova.Case(List.of(day.toString()), List.of(block)))));
        if (days.size() < 2) {
            return tooFewDays(days, cases.size());
        }
        List<Double> first = blocks.firstEntry().getValue();
        List<Double> last = blocks.lastEntry().getValue();
        return new Improvement(
                days,
                first.size() + last.size(),
                0,
                GroupMean.difference(first, last),
                cases.size() == days.size()
                        ? Optional.empty()
                        : MixedAnova.of(List.of(DAY), "", cases).effect(DAY));
    }

    private static Improvement tooFewDays(List<Integer> days, int n) {
        return new Improvement(days, n, 0, Measure.missing("a change needs thresholds on two days"), Optional.empty());
    }

    /** It rests on the change alone, since days can differ without any gain, and one test keeps its error rate. */
    public Verdict verdict() {
        return Verdict.of(change, 0);
    }
}
