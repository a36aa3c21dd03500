package dev.limen.hearing.analysis;

import dev.limen.stats.GroupMean;
import dev.limen.stats.Measure;
import dev.limen.stats.MixedAnova;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The test of learning: whether thresholds fell from the first day to the last.
 *
 * @param days those compared, in order
 * @param n the people behind the change, or for one person the blocks
 * @param change the last day's threshold less the first's, so below 0 for learning
 * @param anova whether the days differ at all; empty where the data are too few
 */
public record Improvement(List<Integer> days, int n, Measure change, Optional<MixedAnova.Effect> anova) {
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
     * A paired interval, and the repeated-measures ANOVA of the people who have every day. A day counts if at least half
     * of the people have it, so that one who trained for longer does not decide where the curve ends.
     */
    public static Improvement ofGroup(Map<String, Map<Integer, Double>> thresholdsByPersonAndDay) {
        List<Map<Integer, Double>> people = new TreeMap<>(thresholdsByPersonAndDay)
                .values().stream().filter(person -> !person.isEmpty()).toList();
        List<Integer> days = usualDays(people);
        if (days.size() < 2) {
            return tooFewDays(days, people.size());
        }
        double[] changes = changes(thresholdsByPersonAndDay, days).stream()
                .mapToDouble(Double::doubleValue)
                .toArray();
        List<MixedAnova.Case> cases = complete(people, days);
        Measure change = GroupMean.of(changes, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY)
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
                changes.length,
                change,
                cases.size() < 2
                        ? Optional.empty()
                        : MixedAnova.of(List.of(), DAY, cases).effect(DAY));
    }

    /** The days, in order, that enough of the people with any threshold have. */
    static List<Integer> usualDays(Collection<Map<Integer, Double>> people) {
        long count = people.stream().filter(person -> !person.isEmpty()).count();
        Map<Integer, Long> present = people.stream()
                .flatMap(person -> person.keySet().stream())
                .collect(Collectors.groupingBy(day -> day, TreeMap::new, Collectors.counting()));
        present.values().removeIf(have -> have < Math.max((count + 1) / 2, Math.min(2, count)));
        return List.copyOf(present.keySet());
    }

    /** The last of some days less the first, for each person who has both, in the order of their names. */
    static List<Double> changes(Map<String, Map<Integer, Double>> people, List<Integer> days) {
        List<Integer> ends = List.of(days.get(0), days.get(days.size() - 1));
        return complete(List.copyOf(new TreeMap<>(people).values()), ends).stream()
                .map(pair -> pair.values().get(1) - pair.values().get(0))
                .toList();
    }

    private static List<MixedAnova.Case> complete(List<Map<Integer, Double>> people, List<Integer> days) {
        return people.stream()
                .filter(person -> person.keySet().containsAll(days))
                .map(person -> new MixedAnova.Case(
                        List.of(), days.stream().map(person::get).toList()))
                .toList();
    }

    /** The change alone: means do not show how much each person's own change varies. */
    public static Improvement ofMeans(List<GroupCurve.Day> means) {
        List<Integer> days = means.stream().map(GroupCurve.Day::day).toList();
        int n = means.stream().mapToInt(GroupCurve.Day::n).min().orElse(0);
        if (days.size() < 2) {
            return tooFewDays(days, n);
        }
        double change = means.get(means.size() - 1).mean() - means.get(0).mean();
        return new Improvement(
                days,
                n,
                Measure.bare(change, "group means cannot test a change within people; give thresholds by person"),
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
                GroupMean.difference(first, last),
                cases.size() == days.size()
                        ? Optional.empty()
                        : MixedAnova.of(List.of(DAY), "", cases).effect(DAY));
    }

    private static Improvement tooFewDays(List<Integer> days, int n) {
        return new Improvement(days, n, Measure.missing("a change needs thresholds on two days"), Optional.empty());
    }

    /** It rests on the change alone, since days can differ without any gain, and one test keeps its error rate. */
    public Verdict verdict() {
        return Verdict.of(change, 0);
    }
}
