package dev.limen.study.trials;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.Workers;
import dev.limen.internal.Checks;
import dev.limen.internal.Seeds;
import dev.limen.study.VisualProtocol;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.vision.Hypotheses;
import dev.limen.vision.LearningTask;
import dev.limen.vision.Observer;
import dev.limen.vision.ScalarEngine;
import dev.limen.vision.Simulation;
import dev.limen.vision.TemplateSet;
import dev.limen.vision.stimuli.Screen;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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

    /** The trials of some participants of each of the study's observers. */
    public static Table table(VisualProtocol protocol, int participants, Workers workers) {
        VisualStudy study = protocol.study();
        List<String> names = List.copyOf(study.observers().keySet());
        Checks.count(parameter("participants"), participants, 1, 10_000);
        Checks.count(
                "the simulated participants' trials, in all,",
                protocol.trials() * participants * names.size(),
                1,
                Simulation.MAX_RECORDED_TRIALS);
        List<List<List<Object>>> people = workers.map(names.size() * participants, n -> {
            Observer observer = study.observer(names.get(n / participants));
            String subject = Condition.SIMULATED + "-" + names.get(n / participants) + "-" + (n % participants + 1);
            return rows(
                    protocol,
                    subject,
                    play(
                            protocol,
                            observer::inSession,
                            Seeds.stream(study.seed(), subject).nextLong(),
                            true));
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
            TemplateSet templates = Objects.requireNonNull(
                            protocol.study().stimulusSets().get(trial.stimuli()))
                    .values()
                    .iterator()
                    .next()
                    .templates();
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
