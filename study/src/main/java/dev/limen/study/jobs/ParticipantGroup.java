package dev.limen.study.jobs;

import dev.limen.internal.Grouping;
import dev.limen.stats.Measure;
import dev.limen.stats.internal.GroupMean;
import dev.limen.study.trials.Condition;
import dev.limen.vision.analysis.Efficiency;
import dev.limen.vision.analysis.Span;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The participants who share a condition, each once.
 *
 * @param condition its subject names the group; its contrast and noise are NaN where the members' differ
 */
public record ParticipantGroup(Condition condition, List<ParticipantAnalysis> members) {
    static List<ParticipantGroup> of(List<ParticipantAnalysis> participants) {
        return groups(participants, ParticipantAnalysis::condition).entrySet().stream()
                .map(group -> new ParticipantGroup(group.getKey(), group.getValue()))
                .toList();
    }

    /**
     * Groups by mask and the further columns. People are often run at contrasts of their own, so contrast and noise
     * divide a group only where someone did several. Simulated participants are never averaged with people, nor
     * with those of another observer.
     */
    static <T> Map<Condition, List<T>> groups(List<T> participants, Function<T, Condition> condition) {
        Map<Condition, T> byCondition = new LinkedHashMap<>();
        participants.forEach(own -> byCondition.put(condition.apply(own), own));
        List<Condition> all = List.copyOf(byCondition.keySet());
        Map<Condition, List<T>> groups = new LinkedHashMap<>();
        boolean severalObservers = all.stream()
                        .map(Condition::kind)
                        .filter(kind -> !kind.isEmpty())
                        .distinct()
                        .count()
                > 1;
        for (List<Condition> alike : split(all, own -> List.of(own.kind(), own.mask(), own.levels()))) {
            boolean eachOnce = split(alike, Condition::subject).size() == alike.size();
            for (List<Condition> members : eachOnce ? List.of(alike) : split(alike, Condition::stimulus)) {
                Condition first = members.get(0);
                Condition shared = new Condition(
                        first.isSimulated()
                                ? (severalObservers ? first.kind() : Condition.SIMULATED) + "-group"
                                : "group",
                        first.mask(),
                        first.levels(),
                        split(members, Condition::contrast).size() == 1 ? first.contrast() : Double.NaN,
                        split(members, Condition::noiseSd).size() == 1 ? first.noiseSd() : Double.NaN);
                groups.put(shared, members.stream().map(byCondition::get).toList());
            }
        }
        return groups;
    }

    private static Collection<List<Condition>> split(List<Condition> conditions, Function<Condition, Object> key) {
        return Grouping.by(conditions, key).values();
    }

    /** A mean, and how many members it rests on. */
    public record MemberMean(int people, Measure measure) {}

    /** The mean over the members who have a value. */
    MemberMean mean(Function<ParticipantAnalysis, Span> statistic) {
        return mean(statistic, Span::mean);
    }

    MemberMean mean(Function<ParticipantAnalysis, Span> statistic, Function<List<Span>, Measure> average) {
        List<Span> spans = Span.defined(members.stream().map(statistic));
        return counted(spans.size(), average.apply(spans));
    }

    public MemberMean proportionCorrect(String feature, int trial) {
        double[] values = members.stream()
                .flatMapToDouble(member -> member.cell(feature, trial).pc().value().stream())
                .toArray();
        return counted(values.length, GroupMean.of(values, 0, 1));
    }

    private MemberMean counted(int people, Measure mean) {
        int lacking = members.size() - people;
        return new MemberMean(
                people, mean.noting(lacking > 0 && people > 0 ? "without " + lacking + " who have no value" : ""));
    }

    /** The mean over the members who have trials in the cell. */
    public MemberMean efficiency(String feature, int trial) {
        List<ParticipantAnalysis.FeatureTrial> cells = members.stream()
                .map(member -> member.cell(feature, trial))
                .filter(cell -> cell.n() > 0)
                .toList();
        long atChance = cells.stream()
                .filter(ParticipantAnalysis.FeatureTrial::atChance)
                .count();
        List<Measure> efficiencies =
                cells.stream().map(ParticipantAnalysis.FeatureTrial::efficiency).toList();
        return new MemberMean(cells.size(), Efficiency.groupMean(efficiencies, atChance));
    }
}
