package dev.limen.training;

import dev.limen.internal.Grouping;
import dev.limen.stats.Measure;
import dev.limen.stats.internal.MixedAnova;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A training study's groups and conditions, and the comparisons among them.
 *
 * @param factors those between people, and then those within
 * @param between how many of the factors are between people. One name in two groups is two people.
 * @param cells by their level of each factor, sorted by those levels
 */
public record TrainingDesign(List<String> factors, int between, Map<List<String>, GroupScores> cells) {
    /** With more levels than this, each is compared with the first alone. */
    private static final int MOST_IN_PAIRS = 12;

    /**
     * Two cells that differ in one factor: the change at {@code key} less that at the level {@code versus}.
     *
     * @param specificity if {@code versus} is the trained condition
     */
    public record CellContrast(
            List<String> key, int factor, String versus, ChangeDifference difference, Optional<Measure> specificity) {}

    /** Every two cells that differ in one factor. {@code trained} is a level, or else it is the one with most sessions. */
    public List<CellContrast> contrasts(Optional<String> trained) {
        List<CellContrast> all = new ArrayList<>();
        for (int n = 0; n < factors.size(); n++) {
            int factor = n;
            for (List<List<String>> alike : split(key -> without(key, factor))) {
                Optional<List<String>> reference =
                        factor < between ? Optional.empty() : trained(alike, factor, trained);
                List<List<String>> keys = new ArrayList<>(alike);
                reference.ifPresent(key -> Collections.rotate(keys.subList(0, keys.indexOf(key) + 1), 1));
                for (int first = 0; first < (keys.size() > MOST_IN_PAIRS ? 1 : keys.size()); first++) {
                    for (List<String> key : keys.subList(first + 1, keys.size())) {
                        all.add(contrast(key, keys.get(first), factor, first == 0 && reference.isPresent()));
                    }
                }
            }
        }
        return List.copyOf(all);
    }

    private CellContrast contrast(List<String> key, List<String> versus, int factor, boolean withTrained) {
        GroupScores first = cell(versus);
        GroupScores second = cell(key);
        // Conditions that share no one are groups, whatever they were called.
        boolean paired = factor >= between
                && !Collections.disjoint(
                        first.people().keySet(), second.people().keySet());
        ChangeDifference difference =
                paired ? ChangeDifference.withinPeople(first, second) : ChangeDifference.betweenGroups(first, second);
        return new CellContrast(
                key,
                factor,
                versus.get(factor),
                difference,
                paired && withTrained ? Optional.of(Specificity.of(difference)) : Optional.empty());
    }

    private Optional<List<String>> trained(List<List<String>> keys, int factor, Optional<String> named) {
        if (named.isPresent()) {
            return keys.stream()
                    .filter(key -> key.get(factor).equalsIgnoreCase(named.get()))
                    .findFirst();
        }
        TreeMap<Integer, List<List<String>>> bySessions = keys.stream()
                .collect(
                        Collectors.groupingBy(key -> cell(key).usualTimes().size(), TreeMap::new, Collectors.toList()));
        return Optional.of(bySessions.lastEntry().getValue())
                .filter(longest -> longest.size() == 1)
                .map(longest -> longest.get(0));
    }

    /**
     * By the conditions that they cover, the ANOVA of the whole study, under an empty list, and that of each condition
     * that has more sessions than they all share. None is there unless its groups and conditions are fully crossed.
     */
    public Map<List<String>, SessionAnova> anovas(String time) {
        Map<List<String>, SessionAnova> anovas = new LinkedHashMap<>();
        List<MixedAnova.Within> within = IntStream.range(between, factors.size())
                .mapToObj(factor -> new MixedAnova.Within(factors.get(factor), levels(factor)))
                .toList();
        if (cells.size() == combinations(factors.size())) {
            anovas.put(List.of(), anova(List.copyOf(cells.keySet()), within, time));
        }
        int shared =
                anovas.isEmpty() ? 0 : anovas.values().iterator().next().times().size();
        for (List<List<String>> keys : split(key -> key.subList(between, key.size()))) {
            if (!within.isEmpty() && keys.size() == combinations(between)) {
                SessionAnova own = anova(keys, List.of(), time);
                if (own.times().size() > shared) {
                    anovas.put(keys.get(0).subList(between, factors.size()), own);
                }
            }
        }
        return anovas;
    }

    private SessionAnova anova(List<List<String>> keys, List<MixedAnova.Within> within, String time) {
        Map<List<String>, List<GroupScores>> groups = keys.stream()
                .collect(Collectors.groupingBy(
                        key -> key.subList(0, between),
                        LinkedHashMap::new,
                        Collectors.mapping(this::cell, Collectors.toList())));
        return SessionAnova.of(factors.subList(0, between), within, time, groups);
    }

    private int levels(int factor) {
        return split(key -> key.get(factor)).size();
    }

    /** Of the levels of the first few factors. */
    private double combinations(int count) {
        return IntStream.range(0, count).mapToDouble(this::levels).reduce(1, (a, b) -> a * b);
    }

    private Collection<List<List<String>>> split(Function<List<String>, Object> part) {
        return Grouping.by(cells.keySet(), part).values();
    }

    private GroupScores cell(List<String> key) {
        return Objects.requireNonNull(cells.get(key));
    }

    private static List<String> without(List<String> key, int factor) {
        List<String> rest = new ArrayList<>(key);
        rest.remove(factor);
        return rest;
    }
}
