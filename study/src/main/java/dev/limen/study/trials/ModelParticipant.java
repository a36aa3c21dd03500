package dev.limen.study.trials;

import dev.limen.Workers;
import dev.limen.internal.Seeds;
import dev.limen.study.LearnerPlan;
import dev.limen.study.VisualProtocol;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.vision.Hypotheses;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Observer;
import dev.limen.vision.ScalarEngine;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.learner.Novice;
import dev.limen.vision.learner.TemplateLearner;
import dev.limen.vision.learner.TemplateSpan;
import dev.limen.vision.stimuli.Screen;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** A model observer that goes through a study's {@code [experiment]} as a person would. */
public final class ModelParticipant {
    /**
     * A trial and its answer, as {@link Hypotheses} numbers it.
     *
     * @param noiseSd as the screen would have shown it
     */
    public record PlayedTrial(OrderedTrial trial, double noiseSd, int answer, boolean correct) {}

    private record Prepared(LearningTask task, ScalarEngine engine) {}

    private ModelParticipant() {}

    /**
     * All of one participant's trials. With {@code onImages} each trial has the very noise that its seed gives a person.
     * Without, an observer's channels get noise of the same distribution, which is much quicker.
     */
    public static List<PlayedTrial> play(
            VisualProtocol protocol, IntFunction<Observer> bySession, long seed, boolean onImages) {
        VisualStudy study = protocol.study();
        Screen screen = new Screen(protocol.monitor());
        ForcedFixations forced = ForcedFixations.of(protocol);
        TrialOrder order = new TrialOrder(protocol, seed);
        SplittableRandom random = Seeds.stream(seed, "observer");
        Map<List<Object>, Prepared> prepared = new HashMap<>();
        List<PlayedTrial> played = new ArrayList<>();
        Observer.Responder responder = null;
        while (order.next().isPresent()) {
            OrderedTrial trial = order.next().orElseThrow();
            Observer observer = bySession.apply(Math.max(1, trial.session()));
            if (order.done() == 0) {
                prepared.keySet().removeIf(key -> !key.get(0).equals(observer));
            }
            Observer held = forced.held(observer, trial.fixation());
            Prepared own = prepared.computeIfAbsent(
                    List.of(observer, held, trial.stimuli(), trial.mask(), trial.noiseSd()), key -> {
                        LearningTask planned = trial.task(study);
                        LearningTask task =
                                trial.noiseSd() == 0 ? planned : planned.withNoiseSd(screen.shownSd(planned));
                        return new Prepared(task, new ScalarEngine(task, held));
                    });
            Hypotheses all = own.task().hypotheses();
            int shown = own.task().templates().hypothesis(trial.feature(), trial.identity()) + trial.exemplar() - 1;
            if (responder == null || trial.position() == 1) {
                responder = own.engine().start(all.context(shown), random.split());
            }
            int answer = own.engine().answer(responder, shown, trial.contrast(), trial.seed(), onImages);
            if (protocol.givesFeedback(trial.session())) {
                responder.feedback(all.response(shown));
            }
            boolean correct = all.response(answer) == all.response(shown);
            played.add(new PlayedTrial(trial, own.task().noiseSd(), answer, correct));
            order.advance(correct);
        }
        return played;
    }

    /** A template learner's trials. It sees noise of the right distribution, not that of each trial's seed. */
    private static List<PlayedTrial> play(
            VisualProtocol protocol, TemplateLearner learner, TemplateSpan span, long seed) {
        VisualStudy study = protocol.study();
        Screen screen = new Screen(protocol.monitor());
        TrialOrder order = new TrialOrder(protocol, seed);
        Novice novice = new Novice(learner, span, LearnerPlan.priorAmplitude(study), Seeds.stream(seed, "observer"));
        List<PlayedTrial> played = new ArrayList<>();
        while (order.next().isPresent()) {
            OrderedTrial trial = order.next().orElseThrow();
            if (!played.isEmpty() && played.get(played.size() - 1).trial().session() != trial.session()) {
                novice.sleep();
            }
            LearningTask task = trial.task(study);
            double noiseSd = screen.shownSd(task);
            int shown = trial.hypothesis(study);
            int response = novice.answer(
                    study.stimuli().indexOf(trial.stimuli()),
                    shown,
                    trial.contrast() / noiseSd,
                    protocol.givesFeedback(trial.session()));
            boolean correct = response == task.hypotheses().response(shown);
            played.add(new PlayedTrial(trial, noiseSd, task.hypotheses().number(0, response), correct));
            order.advance(correct);
        }
        return played;
    }

    /** Why a template learner cannot go through an experiment; empty if it can. */
    public static Optional<String> obstacle(VisualProtocol protocol) {
        boolean suits = protocol.masks().size() == 1
                && !protocol.noiseSds().contains(0.0)
                && protocol.phases().stream().allMatch(phase -> phase.passes() == 1);
        return protocol.study()
                .learners()
                .filter(plan -> !suits)
                .map(plan -> plan.leftOut(
                        "of trials.csv, because they need an [experiment] with one mask, one pass, and noise above 0"));
    }

    /** The trials of some participants of each of the study's observers. */
    public static Table table(VisualProtocol protocol, int participants, Workers workers) {
        VisualStudy study = protocol.study();
        Map<String, TemplateLearner> learners = new LinkedHashMap<>();
        Optional<LearnerPlan> plan =
                study.learners().filter(any -> obstacle(protocol).isEmpty());
        plan.ifPresent(own -> own.learners().forEach(learner -> learners.put(learner.name(), learner.model())));
        Optional<TemplateSpan> span =
                plan.map(any -> LearnerPlan.span(study, protocol.masks().get(0), workers));
        List<String> names = new ArrayList<>(
                plan.filter(LearnerPlan::alone).isPresent()
                        ? Set.of()
                        : study.observers().keySet());
        names.addAll(learners.keySet());
        Trials.checkSize(participants, (double) protocol.trials() * names.size());
        List<List<List<Object>>> people = workers.map(names.size() * participants, n -> {
            String name = names.get(n / participants);
            String subject = Condition.SIMULATED + "-" + name + "-" + (n % participants + 1);
            long seed = Seeds.stream(study.seed(), subject).nextLong();
            TemplateLearner learner = learners.get(name);
            return rows(
                    protocol,
                    subject,
                    learner == null
                            ? play(protocol, study.observer(name)::inSession, seed, true)
                            : play(protocol, learner, span.orElseThrow(), seed));
        });
        TemplateSet templates = study.templates();
        List<String> lacking = !templates.isDetection()
                ? List.of("present", "interval", "response")
                : List.of(templates.isYesOrNo() ? "interval" : "present");
        Table.Builder table = new Table.Builder(
                "trials",
                ResultTable.EXPERIMENT_TRIALS.columns(List.of()).stream()
                        .filter(column -> !lacking.contains(column.name()))
                        .toList(),
                true);
        people.forEach(rows -> rows.forEach(table::row));
        return table.build();
    }

    private static List<List<Object>> rows(VisualProtocol protocol, String subject, List<PlayedTrial> played) {
        Set<Integer> repeated =
                played.stream().map(one -> one.trial().repeats()).collect(Collectors.toSet());
        List<List<Object>> rows = new ArrayList<>();
        for (PlayedTrial one : played) {
            OrderedTrial trial = one.trial();
            TemplateSet templates =
                    protocol.study().withStimuli(trial.stimuli()).templates();
            int response = templates.hypotheses().response(one.answer());
            int first = templates.isYesOrNo() ? 0 : 1;
            int pair = repeated.contains(trial.number()) ? trial.number() : trial.repeats();
            rows.add(List.of(
                    List.of(
                            subject,
                            trial.session(),
                            trial.block(),
                            trial.position(),
                            trial.feature(),
                            trial.identity()),
                    templates.features().get(templates.hypotheses().context(one.answer())),
                    List.of(templates.identities().get(response), trial.mask(), trial.contrast(), one.noiseSd()),
                    List.of(
                            trial.fixation(),
                            trial.stimuli(),
                            protocol.phase(trial.session()).name(),
                            trial.exemplar()),
                    List.of(templates.pixelSize(), trial.track() == 0 ? "" : trial.track(), pair == 0 ? "" : pair),
                    List.of(trial.repeats() == 0 ? 1 : 2, Long.toString(trial.seed())),
                    templates.isDetection()
                            ? List.of(templates.identities().indexOf(trial.identity()) + first, response + first)
                            : List.of(),
                    one.correct() ? 1 : 0));
        }
        return rows;
    }
}
