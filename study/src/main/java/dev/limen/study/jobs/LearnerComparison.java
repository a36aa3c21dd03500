package dev.limen.study.jobs;

import dev.limen.Workers;
import dev.limen.stats.Measure;
import dev.limen.study.LearnerPlan;
import dev.limen.study.LearnerPlan.NamedLearner;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.trials.BlockSessions;
import dev.limen.study.trials.Condition;
import dev.limen.study.trials.PersonHistory;
import dev.limen.study.trials.PersonHistory.PastTrial;
import dev.limen.vision.ScoreCurve;
import dev.limen.vision.learner.TemplateSpan;
import dev.limen.vision.learner.YokedPractice;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** {@code limen analyze}: each person's efficiency by session, beside that of template learners given the same trials. */
public record LearnerComparison(Analysed analysis, List<BesidePerson> curves, List<String> notes) implements Results {
    /** A learner is tested at contrasts no higher than give the ideal observer this score, to keep it off the ceiling. */
    private static final double EASIEST = 0.95;

    /** One learner's efficiency in each of the sessions that a person had under one condition. */
    public record BesidePerson(PersonSessions person, String learner, NavigableMap<Double, Double> efficiencies) {}

    public static LearnerComparison of(Analysed analysis, List<PersonHistory> people, Workers workers) {
        VisualStudy study = analysis.study();
        LearnerPlan plan = study.learners().orElseThrow();
        Map<String, TemplateSpan> spans = new HashMap<>();
        Map<List<Object>, ScoreCurve.TrialCurve> ideals = new HashMap<>();
        List<BesidePerson> curves = new ArrayList<>();
        for (PersonHistory history :
                people.stream().filter(PersonHistory::suitsLearner).toList()) {
            TemplateSpan span = spans.computeIfAbsent(history.mask(), mask -> LearnerPlan.span(study, mask, workers));
            YokedPractice practice = new YokedPractice(span, LearnerPlan.priorAmplitude(study), history.shown());
            List<PersonSessions> conditions = analysis.sessions().stream()
                    .flatMap(group -> group.people().stream())
                    .filter(own -> own.condition().subject().equals(history.subject()))
                    .toList();
            IntFunction<ScoreCurve.TrialCurve> ideal = set -> ideals.computeIfAbsent(
                    List.of(history.mask(), set),
                    key -> Practised.ideal(study, span.task(set).withNoiseSd(1), workers));
            double most = ideal.apply(0)
                    .contrastFor(Math.max(EASIEST, (1 + study.task().chance()) / 2))
                    .orElse(Double.POSITIVE_INFINITY);
            for (NamedLearner learner : plan.learners()) {
                double[][] chances = practice.chances(learner.model(), most, plan.count(), study.seed(), workers);
                for (PersonSessions person : conditions) {
                    int set = study.stimuli().indexOf(analysis.trials().stimuli(study, person.condition()));
                    curves.add(new BesidePerson(
                            person, learner.name(), efficiencies(person, history, chances, most, ideal.apply(set))));
                }
            }
        }
        List<String> notes = leftOut(plan, people);
        if (!curves.isEmpty()) {
            notes.add(
                    "learner_efficiency.csv has each session's efficiency beside that of template learners who had the same trials.");
        }
        return new LearnerComparison(analysis, List.copyOf(curves), notes);
    }

    private static NavigableMap<Double, Double> efficiencies(
            PersonSessions person,
            PersonHistory history,
            double[][] chances,
            double most,
            ScoreCurve.TrialCurve ideal) {
        NavigableMap<Double, Double> efficiencies = new TreeMap<>();
        Condition wanted = person.condition();
        for (double time : person.sessions().keySet()) {
            List<PastTrial> all = history.sessions().getOrDefault(time, List.of());
            int session = history.sessions().headMap(time).size();
            int[] own = IntStream.range(0, all.size())
                    .filter(n -> person.belongTo(all.get(n).condition())
                            && (Double.isNaN(wanted.contrast())
                                    || wanted.contrast()
                                            == all.get(n).condition().contrast()))
                    .toArray();
            efficiencies.put(
                    time,
                    YokedPractice.efficiency(
                            IntStream.of(own)
                                    .mapToDouble(n ->
                                            Math.min(most, all.get(n).shown().amplitude()))
                                    .toArray(),
                            IntStream.of(own)
                                    .mapToDouble(n -> chances[session][n])
                                    .sum(),
                            ideal));
        }
        return efficiencies;
    }

    /** Says whose trials no learner can do. */
    public static List<String> leftOut(LearnerPlan plan, List<PersonHistory> people) {
        List<String> names = people.stream()
                .filter(own -> !own.suitsLearner())
                .map(PersonHistory::subject)
                .toList();
        String whose = names.size() == people.size() ? "" : "for " + String.join(", ", names) + " ";
        return new ArrayList<>(
                names.isEmpty() && !people.isEmpty()
                        ? List.of()
                        : List.of(plan.leftOut(whose
                                + "because they need two sessions or more, under one mask, and all in noise above 0")));
    }

    @Override
    public List<Table> tables() {
        return curves.isEmpty() ? List.of() : List.of(summary());
    }

    @Override
    public Table summary() {
        BlockSessions sessions = analysis.trials().sessions();
        ConditionTable table = new ConditionTable(ResultTable.LEARNER_EFFICIENCY.startOverTime(
                analysis.trials().by(), !sessions.labels().isEmpty()));
        for (BesidePerson curve : curves) {
            curve.person().sessions().forEach((time, session) -> {
                Measure own = session.efficiency();
                double learner = curve.efficiencies().getOrDefault(time, Double.NaN);
                table.of(curve.person().condition())
                        .add(own.note(), sessions.cell(time), own, curve.learner(), learner);
            });
        }
        return table.build();
    }
}
