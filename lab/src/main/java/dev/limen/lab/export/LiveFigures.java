package dev.limen.lab.export;

import dev.limen.lab.design.Answered;
import dev.limen.lab.design.AuditoryExperiment;
import dev.limen.lab.design.Experiment;
import dev.limen.lab.design.Participant;
import dev.limen.lab.design.VisualExperiment;
import dev.limen.report.figures.Figure;
import dev.limen.vision.ScoreCurve;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;

/** One participant's curves and tracks so far. */
public final class LiveFigures {
    private LiveFigures() {}

    /** None before the first trial. */
    public static List<Figure> of(Experiment experiment, Participant participant, List<Answered> trials) {
        return of(experiment, participant, trials, answered -> true, Optional.empty());
    }

    /** Scores leave out the trials that do not count. A track has them all, since it moved on them. {@code ideal} gives the ideal observer's curve for a set of stimuli and a mask, which takes too long for a live page. */
    static List<Figure> of(
            Experiment experiment,
            Participant participant,
            List<Answered> trials,
            Predicate<Answered> counts,
            Optional<BiFunction<String, String, ScoreCurve>> ideal) {
        if (trials.isEmpty()) {
            return List.of();
        }
        List<Figure> figures = new ArrayList<>();
        if (experiment instanceof VisualExperiment visual) {
            figures.addAll(ScoreFigures.of(
                    visual, participant.name(), trials.stream().filter(counts).toList(), ideal));
            figures.addAll(TrackFigures.visual(visual, trials));
        } else if (experiment instanceof AuditoryExperiment auditory) {
            figures.addAll(TrackFigures.auditory(auditory, participant, trials));
        }
        return figures.stream()
                .map(figure -> figure.renamed(
                        "participant-" + participant.number() + "-" + figure.name(),
                        participant.name() + ": " + figure.title()))
                .toList();
    }
}
