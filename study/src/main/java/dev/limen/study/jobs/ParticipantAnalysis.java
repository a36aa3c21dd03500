package dev.limen.study.jobs;

import dev.limen.stats.Measure;
import dev.limen.study.trials.Condition;
import dev.limen.vision.LearningTask;
import dev.limen.vision.ScoreCurve;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.analysis.Efficiency;
import dev.limen.vision.analysis.FeatureBias;
import dev.limen.vision.analysis.Sample;
import dev.limen.vision.analysis.Signature;
import dev.limen.vision.analysis.Significance;
import dev.limen.vision.analysis.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The analysis of one participant under one condition. Changes and a signature need a task with later trials. */
public record ParticipantAnalysis(
        Condition condition,
        LearningTask task,
        List<FeatureTrial> cells,
        List<EfficiencyChange> changes,
        Optional<Signature> signature,
        List<Test> tests) {

    /** One feature on one trial. There is a bias only where the feature is unknown and not pooled. */
    public record FeatureTrial(
            String feature,
            int trial,
            int n,
            Measure pc,
            Measure efficiency,
            boolean atChance,
            Optional<FeatureBias> bias) {}

    /** Eqs. 7 and 8 of Peterson et al. 2009, with their spans for a group's mean. */
    public record EfficiencyChange(String feature, Measure change, Measure relative, Span span, Span relativeSpan) {
        public String verdict() {
            return change.isAbove(0) ? "rose" : change.isBelow(0) ? "fell" : "undecided";
        }
    }

    /** A test on one trial, or of the last trial against the first. */
    public record Test(String name, String feature, int trial, String versus, Significance result) {}

    /** {@code samples} has this condition's, and those of the same participant under other masks. */
    static ParticipantAnalysis of(
            Condition condition, Sample sample, Map<Condition, Sample> samples, ScoreCurve ideal) {
        LearningTask task = sample.task();
        Efficiency efficiency = Efficiency.of(sample, ideal);
        int last = task.trialsPerBlock();
        List<FeatureTrial> cells = new ArrayList<>();
        List<EfficiencyChange> changes = new ArrayList<>();
        List<Test> tests = new ArrayList<>();
        for (String feature : task.templates().featuresAndAll()) {
            boolean pooled = feature.equals(TemplateSet.ALL);
            Sample relevantMasked =
                    pooled || condition.mask().equals(feature) ? null : samples.get(condition.withMask(feature));
            for (int trial = 1; trial <= last; trial++) {
                cells.add(new FeatureTrial(
                        feature,
                        trial,
                        sample.n(feature, trial),
                        sample.proportionCorrect(feature, trial),
                        efficiency.on(feature, trial),
                        efficiency.isAtChance(feature, trial),
                        pooled || task.featureKnown()
                                ? Optional.empty()
                                : Optional.of(FeatureBias.of(sample, ideal, feature, trial))));
                tests.add(new Test(
                        "above_chance", feature, trial, "chance", Significance.aboveChance(sample, feature, trial)));
                if (relevantMasked != null) {
                    tests.add(new Test(
                            "mask",
                            feature,
                            trial,
                            "mask " + feature,
                            Significance.between(sample, relevantMasked, feature, trial)));
                }
            }
            if (last > 1) {
                changes.add(new EfficiencyChange(
                        feature,
                        efficiency.change(feature),
                        efficiency.relativeChange(feature),
                        efficiency.changeSpan(feature),
                        efficiency.relativeChangeSpan(feature)));
                tests.add(new Test("learning", feature, last, "trial 1", Significance.learning(sample, feature)));
                tests.add(new Test("efficiency_change", feature, last, "trial 1", efficiency.changeTest(feature)));
            }
        }
        Optional<Signature> signature =
                task.allowsLearning() ? Optional.of(Signature.of(sample, ideal)) : Optional.empty();
        return new ParticipantAnalysis(
                condition, task, List.copyOf(cells), List.copyOf(changes), signature, List.copyOf(tests));
    }

    public FeatureTrial cell(String feature, int trial) {
        return cells.get(task.templates().featuresAndAll().indexOf(feature) * task.trialsPerBlock() + trial - 1);
    }
}
