package dev.limen.study.jobs;

import dev.limen.Workers;
import dev.limen.study.LearnerPlan;
import dev.limen.study.LearnerPlan.NamedLearner;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.trials.Condition;
import dev.limen.study.trials.PersonHistory;
import dev.limen.study.trials.Trials;
import dev.limen.vision.learner.LearnerFit;
import dev.limen.vision.learner.LearnerFit.Marks;
import dev.limen.vision.learner.TemplateSpan;
import dev.limen.vision.learner.YokedPractice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** {@code limen fit}: each of a study's template learners, fitted to each person's sessions. */
public record LearnerFitted(VisualStudy study, Trials trials, List<PersonHistory> people, List<PersonsLearner> fits)
        implements Results {
    private static final double POOR = 0.01;

    /** One learner's fit to one person. */
    public record PersonsLearner(PersonHistory person, String learner, List<Marks> marks, LearnerFit fit) {}

    public static LearnerFitted of(VisualStudy study, Trials trials, List<PersonHistory> people, Workers workers) {
        Map<String, TemplateSpan> spans = new HashMap<>();
        List<PersonsLearner> fits = new ArrayList<>();
        for (PersonHistory person :
                people.stream().filter(PersonHistory::suitsLearner).toList()) {
            TemplateSpan span = spans.computeIfAbsent(person.mask(), mask -> LearnerPlan.span(study, mask, workers));
            YokedPractice practice = new YokedPractice(span, LearnerPlan.priorAmplitude(study), person.shown());
            List<Marks> marks = person.sessions().values().stream()
                    .map(session -> new Marks(
                            (int) session.stream()
                                    .filter(PersonHistory.PastTrial::correct)
                                    .count(),
                            session.size()))
                    .toList();
            for (NamedLearner learner : study.learners().orElseThrow().learners()) {
                fits.add(new PersonsLearner(
                        person,
                        learner.name(),
                        marks,
                        LearnerFit.of(learner.model(), learner.free(), practice, marks, study.seed(), workers)));
            }
        }
        return new LearnerFitted(study, trials, people, List.copyOf(fits));
    }

    @Override
    public List<Table> tables() {
        boolean labelled = !trials.sessions().labels().isEmpty();
        ConditionTable parameters = new ConditionTable(ResultTable.VISUAL_PARAMETERS.start(trials.by()));
        Table.Builder sessions = ResultTable.LEARNER_PREDICTIONS.startOverTime(List.of(), labelled);
        for (PersonsLearner own : fits) {
            Condition who = new Condition(
                    own.person().subject(),
                    own.person().mask(),
                    Collections.nCopies(trials.by().size(), ""),
                    Double.NaN,
                    Double.NaN);
            LearnerFit fit = own.fit();
            fit.traits()
                    .forEach((trait, value) ->
                            parameters.of(who).add(value.note(), own.learner(), trait.label(), value));
            int n = 0;
            for (double time : own.person().sessions().keySet()) {
                Marks marks = own.marks().get(n);
                sessions.row(
                        List.of(who.subject(), own.learner(), trials.sessions().cell(time), marks.trials()),
                        List.of(marks.pc().value(), fit.predicted().get(n++), fit.deviance(), fit.p()));
            }
        }
        return fits.isEmpty() ? List.of() : List.of(parameters.build(), sessions.build());
    }

    @Override
    public Table summary() {
        Table.Builder table = Table.named(
                "Template learners fitted to each person's sessions",
                "subject",
                "model",
                "parameter",
                "value",
                "95% interval",
                "note");
        for (PersonsLearner own : fits) {
            own.fit()
                    .traits()
                    .forEach((trait, value) -> table.row(
                            own.person().subject(),
                            own.learner(),
                            trait.label(),
                            CellFormats.shown(value),
                            value.value().isPresent() ? CellFormats.interval(value) : "",
                            value.note()));
        }
        return table.build();
    }

    @Override
    public List<String> notes() {
        List<String> notes = CellFormats.notes(trials);
        notes.addAll(LearnerComparison.leftOut(study.learners().orElseThrow(), people));
        if (fits.stream()
                .map(own -> own.fit().traits().get(LearnerFit.Trait.DECAY))
                .anyMatch(decay -> decay != null && decay.value().isEmpty())) {
            notes.add(
                    "More dimensions and more decay slow learning alike, so they are hard to tell apart. To hold a parameter at the study's value, leave it out of the learner's list free.");
        }
        if (!fits.isEmpty()) {
            notes.add("Prior trials are counted at contrast "
                    + Table.format(study.task().contrast(), 4) + " in noise "
                    + Table.format(study.task().noiseSd(), 4) + ", the first in [stimuli].");
        }
        fits.stream()
                .filter(own -> own.fit().p() < POOR)
                .forEach(own -> notes.add("No " + own.learner() + " fits the sessions of "
                        + own.person().subject() + " (p "
                        + CellFormats.p(own.fit().p()) + "), so its parameters say little about them."));
        return notes;
    }
}
