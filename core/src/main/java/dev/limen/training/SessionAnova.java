package dev.limen.training;

import dev.limen.stats.Bounded;
import dev.limen.stats.internal.MixedAnova;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.stream.Stream;
import org.hipparchus.stat.ranking.NaturalRanking;

/**
 * The mixed ANOVA of a training study: groups between people, and conditions and sessions within them.
 *
 * @param times those that are usual in every group and condition
 * @param people those who have every one of these times under every condition
 * @param ranked whether it is of ranks, because there are bounds
 * @param effects none where the data are too few
 */
public record SessionAnova(List<Double> times, int people, boolean ranked, List<MixedAnova.Effect> effects) {
    /**
     * Tests every effect and interaction.
     *
     * @param conditions the factors within people, besides time
     * @param groups by their level of each between factor, their scores under each combination of the conditions, the
     *     last factor changing fastest. Every combination of the between factors must be there.
     */
    public static SessionAnova of(
            List<String> between,
            List<MixedAnova.Within> conditions,
            String time,
            Map<List<String>, List<GroupScores>> groups) {
        List<GroupScores> all = groups.values().stream().flatMap(List::stream).toList();
        List<Double> times = new ArrayList<>(all.get(0).usualTimes());
        all.forEach(scores -> times.retainAll(scores.usualTimes()));
        List<List<String>> levels = new ArrayList<>();
        List<Bounded> values = new ArrayList<>();
        boolean everyGroup = true;
        for (Map.Entry<List<String>, List<GroupScores>> group : groups.entrySet()) {
            Collection<List<Bounded>> people = complete(group.getValue(), times);
            everyGroup &= !people.isEmpty();
            for (List<Bounded> person : people) {
                levels.add(group.getKey());
                values.addAll(person);
            }
        }
        if (times.size() < 2 || !everyGroup || levels.size() <= groups.size()) {
            return new SessionAnova(List.copyOf(times), levels.size(), false, List.of());
        }
        // If sessions are alike, so are their bounds, and the test holds with these at their levels. But one guessed
        // session would then swamp the variance, which ranks prevent.
        boolean ranked = Bounded.countBounds(values) > 0;
        double[] numbers = Bounded.numbers(values);
        List<Double> scores = Arrays.stream(ranked ? new NaturalRanking().rank(numbers) : numbers)
                .boxed()
                .toList();
        int each = scores.size() / levels.size();
        List<MixedAnova.Case> cases = new ArrayList<>();
        for (int n = 0; n < levels.size(); n++) {
            cases.add(new MixedAnova.Case(levels.get(n), scores.subList(n * each, (n + 1) * each)));
        }
        List<MixedAnova.Within> within = new ArrayList<>(conditions);
        within.add(new MixedAnova.Within(time, times.size()));
        return new SessionAnova(
                List.copyOf(times),
                cases.size(),
                ranked,
                // A few people's ranks can run in step by chance, which leaves no error to test against.
                MixedAnova.of(between, within, cases).effects().stream()
                        .filter(effect -> !ranked || effect.errorSumOfSquares() > 0)
                        .toList());
    }

    /** For one group under one condition: whether its sessions differ at all. */
    public static SessionAnova of(String time, GroupScores scores) {
        return of(List.of(), List.of(), time, Map.of(List.of(), List.of(scores)));
    }

    private static Collection<List<Bounded>> complete(List<GroupScores> conditions, List<Double> times) {
        NavigableMap<String, List<Bounded>> people = conditions.get(0).complete(times);
        for (GroupScores condition : conditions.subList(1, conditions.size())) {
            NavigableMap<String, List<Bounded>> own = condition.complete(times);
            people.keySet().retainAll(own.keySet());
            people.replaceAll((name, earlier) -> Stream.concat(
                            earlier.stream(), own.getOrDefault(name, List.of()).stream())
                    .toList());
        }
        return people.values();
    }
}
