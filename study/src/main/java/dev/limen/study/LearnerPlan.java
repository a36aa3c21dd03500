package dev.limen.study;

import dev.limen.Workers;
import dev.limen.psychophysics.TrackRule;
import dev.limen.vision.learner.LearnerFit;
import dev.limen.vision.learner.TemplateLearner;
import dev.limen.vision.learner.TemplateSpan;
import java.util.List;
import java.util.Optional;

/**
 * A study's template learners, and the sessions that {@code simulate} gives them. They are kept apart from the other
 * observers, which start every block afresh.
 *
 * @param count how many of each to simulate
 * @param transferSessions on each other set of stimuli, after the sessions on the main one
 * @param alone whether the study lists no other observer
 * @hidden
 */
public record LearnerPlan(
        List<NamedLearner> learners,
        int sessions,
        int trialsPerSession,
        int count,
        int transferSessions,
        Optional<TrackRule> track,
        boolean alone) {
    /** One {@code [[observers]]} entry, with what {@code fit} may move. */
    public record NamedLearner(String name, TemplateLearner model, List<LearnerFit.Trait> free) {}

    /** Of all a study's sets of stimuli, in order, under a mask. */
    public static TemplateSpan span(VisualStudy study, String mask, Workers workers) {
        return new TemplateSpan(
                study.stimuli().stream()
                        .map(set -> study.withStimuli(set).task(mask))
                        .toList(),
                workers);
    }

    /** The prior trials have the study's first contrast and its first noise above 0. */
    public static double priorAmplitude(VisualStudy study) {
        return study.task().contrast() / study.task().noiseSd();
    }

    public List<String> names() {
        return learners.stream().map(NamedLearner::name).toList();
    }

    /** A note that the learners have no part in some results. */
    public String leftOut(String reason) {
        return "Template learners (" + String.join(", ", names()) + ") are left out " + reason + ".";
    }
}
