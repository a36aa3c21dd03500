package dev.limen.lab.export;

import dev.limen.study.trials.OrderedTrial;
import dev.limen.Workers;
import dev.limen.lab.design.Answered;
import dev.limen.lab.design.VisualExperiment;
import dev.limen.report.SessionFigures;
import dev.limen.report.figures.Figure;
import dev.limen.study.VisualStudy;
import dev.limen.study.jobs.ContrastThresholds;
import dev.limen.study.jobs.PersonSessions;
import dev.limen.study.trials.BlockSessions;
import dev.limen.study.trials.Condition;
import dev.limen.study.trials.Trials;
import dev.limen.vision.Block;
import dev.limen.vision.ScoreCurve;
import dev.limen.vision.analysis.Lapses;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A participant's thresholds by session under a visual track, as {@code analyze} finds them. */
final class ThresholdFigures {
    private ThresholdFigures() {}

    /** With the ideal observer's curve for each mask, there is a figure of efficiency too. */
    static List<Figure> of(
            VisualExperiment experiment,
            String name,
            List<Answered> trials,
            Optional<Function<String, ScoreCurve>> ideal) {
        VisualStudy study = experiment.study();
        boolean fixations = experiment.protocol().fixations().size() > 1;
        Map<Condition, List<Block>> blocks = new LinkedHashMap<>();
        Map<Condition, List<Double>> times = new HashMap<>();
        Groups.by(trials, answered -> {
                    OrderedTrial image = VisualExperiment.image(answered.trial());
                    return new Condition(
                            name,
                            image.mask(),
                            fixations ? List.of(image.fixation()) : List.of(),
                            Double.parseDouble(TrialTables.contrast(image)),
                            study.task().noiseSd());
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
        Trials all = new Trials(
                fixations ? List.of("fixation") : List.of(),
                blocks,
                Lapses.ORDINARY,
                new BlockSessions(times, Map.of(), List.of()),
                List.of());
        return SessionFigures.of(
                PersonSessions.of(study, all, ContrastThresholds.usualPc(study.task()), ideal, Workers.of(1)),
                PersonSessions.by(study, all));
    }

    private static Block block(VisualExperiment experiment, Answered answered) {
        OrderedTrial image = VisualExperiment.image(answered.trial());
        return new Block(
                image.feature(),
                List.of(new Block.Trial(
                        1, image.identity(), Optional.empty(), experiment.identity(answered.choice()))));
    }
}
