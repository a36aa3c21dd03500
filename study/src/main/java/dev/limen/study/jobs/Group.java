package dev.limen.study.jobs;

import dev.limen.stats.GroupMean;
import dev.limen.stats.Measure;
import dev.limen.study.trials.Condition;
import dev.limen.vision.analysis.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * The participants who share a condition, each once.
 *
 * @param condition its subject names the group; its contrast and noise are NaN where the members' differ
 */
public record Group(Condition condition, List<Participant> members) {
    /**
     * Groups by mask and the further columns. People are often run at contrasts of their own, so contrast and noise
     * divide a group only where someone did several. Simulated participants are never averaged with people, nor
     * with those of another observer.
     */
    static List<Group> of(List<Participant> participants) {
        List<Group> groups = new ArrayList<>();
        boolean severalObservers = participants.stream()
                        .map(own -> own.condition().kind())
                        .filter(kind -> !kind.isEmpty())
                        .distinct()
                        .count()
                > 1;
        for (List<Participant> alike : split(participants, own -> List.of(own.kind(), own.mask(), own.levels()))) {
            boolean eachOnce = split(alike, Condition::subject).size() == alike.size();
            for (List<Participant> members : eachOnce ? List.of(alike) : split(alike, Condition::stimulus)) {
                Condition first = members.get(0).condition();
                Condition shared = new Condition(
                        first.isSimulated()
                                ? (severalObservers ? first.kind() : Condition.SIMULATED) + "-group"
                                : "group",
                        first.mask(),
                        first.levels(),
                        split(members, Condition::contrast).size() == 1 ? first.contrast() : Double.NaN,
                        split(members, Condition::noiseSd).size() == 1 ? first.noiseSd() : Double.NaN);
                groups.add(new Group(shared, List.copyOf(members)));
            }
        }
        return List.copyOf(groups);
    }

    private static List<List<Participant>> split(List<Participant> participants, Function<Condition, Object> key) {
        Map<Object, List<Participant>> parts = participants.stream()
                .collect(Collectors.groupingBy(
                        participant -> key.apply(participant.condition()), LinkedHashMap::new, Collectors.toList()));
        return List.copyOf(parts.values());
    }

    /** A mean, and how many members it rests on. */
    public record Mean(int people, Measure measure) {}

    /** The mean over the members who have a value. */
    Mean mean(Function<Participant, Span> statistic) {
        return mean(statistic, Span::mean);
    }

    Mean mean(Function<Participant, Span> statistic, Function<List<Span>, Measure> average) {
        List<Span> spans = members.stream()
                .map(statistic)
                .filter(span -> !Double.isNaN(span.value()))
                .toList();
        return counted(spans.size(), average.apply(spans));
    }

    public Mean proportionCorrect(String feature, int trial) {
        double[] values = members.stream()
                .flatMapToDouble(member -> member.cell(feature, trial).pc().value().stream())
                .toArray();
        return counted(values.length, GroupMean.of(values, 0, 1));
    }

    private Mean counted(int people, Measure mean) {
        int lacking = members.size() - people;
        return new Mean(
                people, mean.noting(lacking > 0 && people > 0 ? "without " + lacking + " who have no value" : ""));
    }

    /**
     * Leaving out the members at either end would bias the mean. Those at chance count as 0, the efficiency that fits
     * them best; one at ceiling has no such value, so neither has the mean.
     */
    public Mean efficiency(String feature, int trial) {
        List<Participant.Cell> cells = members.stream()
                .map(member -> member.cell(feature, trial))
                .filter(cell -> cell.n() > 0)
                .toList();
        long atChance = cells.stream().filter(Participant.Cell::atChance).count();
        long atCeiling = cells.stream()
                        .filter(cell -> cell.efficiency().value().isEmpty())
                        .count()
                - atChance;
        Measure mean = atCeiling > 0
                ? Measure.missing(atCeiling + " at ceiling or beyond the ideal observer")
                : GroupMean.of(
                                cells.stream()
                                        .mapToDouble(cell ->
                                                cell.efficiency().value().orElse(0))
                                        .toArray(),
                                0,
                                Double.POSITIVE_INFINITY)
                        .noting(atChance > 0 ? atChance + " at or below chance, counted as 0" : "");
        return new Mean(cells.size(), mean);
    }
}
