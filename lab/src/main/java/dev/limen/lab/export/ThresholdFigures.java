package dev.limen.lab.export;

import dev.limen.Workers;
import dev.limen.internal.Grouping;
import dev.limen.lab.design.Answered;
import dev.limen.lab.design.VisualExperiment;
import dev.limen.report.SessionFigures;
import dev.limen.report.figures.Figure;
import dev.limen.study.VisualStudy;
import dev.limen.study.jobs.ContrastThresholds;
import dev.limen.study.jobs.PersonSessions;
import dev.limen.study.trials.BlockSessions;
import dev.limen.study.trials.Condition;
import dev.limen.study.trials.OrderedTrial;
import dev.limen.study.trials.Trials;
import dev.limen.vision.Block;
import dev.limen.vision.ScoreCurve;
import dev.limen.vision.analysis.Lapses;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A participant's thresholds by session under a visual track, as {@code analyze} finds them. */
final class ThresholdFigures {
    private ThresholdFigures() {}

    /** With the ideal observer's curve for each set of stimuli and mask, there is a figure of efficiency too. */
    static List<Figure> of(
            VisualExperiment experiment,
            String name,
            List<Answered> trials,
            Optional<BiFunction<String, String, ScoreCurve>> ideal) {
        VisualStudy study = experiment.study();
        List<PersonSessions> people = new ArrayList<>();
        List<String> by = List.of();
        for (String stimuli : study.stimuli()) {
            Trials own = table(
                    experiment,
                    name,
                    trials.stream()
                            .filter(answered -> VisualExperiment.image(answered.trial())
                                    .stimuli()
                                    .equals(stimuli))
                            .toList());
            people.addAll(PersonSessions.of(
                    study.withStimuli(stimuli),
                    own,
                    ContrastThresholds.usualPc(study.task()),
                    ideal.map(curves -> mask -> curves.apply(stimuli, mask)),
                    Workers.of(1)));
            by = PersonSessions.by(study, own);
        }
        return SessionFigures.of(people, by);
    }

    private static Trials table(VisualExperiment experiment, String name, List<Answered> trials) {
        Map<String, Function<OrderedTrial, String>> by = new LinkedHashMap<>();
        if (experiment.protocol().fixations().size() > 1) {
            by.put("fixation", OrderedTrial::fixation);
        }
        if (experiment.study().stimuli().size() > 1) {
            by.put("stimuli", OrderedTrial::stimuli);
        }
        Map<Condition, List<Block>> blocks = new LinkedHashMap<>();
        Map<Condition, List<Double>> times = new HashMap<>();
        Grouping.by(
                        trials.stream()
                                .sorted(Comparator.comparingDouble(one ->
                                        VisualExperiment.image(one.trial()).noiseSd()))
                                .toList(),
                        answered -> {
                            OrderedTrial image = VisualExperiment.image(answered.trial());
                            return new Condition(
                                    name,
                                    image.mask(),
                                    by.values().stream()
                                            .map(level -> level.apply(image))
                                            .toList(),
                                    Double.parseDouble(TrialTables.contrast(image)),
                                    experiment.noiseSd(image));
                        })
                .forEach((condition, own) -> {
                    blocks.put(
                            condition,
                            own.stream().map(one -> block(experiment, one)).toList());
                    times.put(
                            condition,
                            own.stream()
                                    .map(one -> (double) one.trial().session())
                                    .toList());
                });
        return new Trials(
                List.copyOf(by.keySet()),
                blocks,
                Lapses.ORDINARY,
                new BlockSessions(times, Map.of(), List.of()),
                List.of());
    }

    private static Block block(VisualExperiment experiment, Answered answered) {
        OrderedTrial image = VisualExperiment.image(answered.trial());
        return new Block(
                image.feature(),
                List.of(new Block.Trial(
                        1, image.identity(), Optional.empty(), experiment.identity(answered.choice()))));
    }
}
