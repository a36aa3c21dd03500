package dev.limen.lab.export;

import dev.limen.Workers;
import dev.limen.lab.design.Answered;
import dev.limen.lab.design.Participant;
import dev.limen.lab.design.VisualExperiment;
import dev.limen.report.Report;
import dev.limen.report.figures.Figure;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Table;
import dev.limen.vision.Observer;
import dev.limen.vision.ScoreCurve;
import dev.limen.vision.Simulation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** The report of {@code limen export}. */
public final class ExportReport {
    private static final int MOST_PARTICIPANTS = 12;

    /** Enough for an efficiency to about 1%, which is all that a figure can show. */
    private static final long BLOCKS = 50_000;

    private ExportReport() {}

    /** A curve is simulated only when it is read. */
    private static BiFunction<String, String, ScoreCurve> ideal(VisualStudy study) {
        Map<List<String>, ScoreCurve> curves = new HashMap<>();
        return (stimuli, mask) -> curves.computeIfAbsent(
                List.of(stimuli, mask),
                unseen -> new Simulation(
                                study.withStimuli(stimuli).task(mask), Observer.ideal(), study.seed(), Workers.of(1))
                        .curve(BLOCKS));
    }

    public static Report of(Exported results) {
        Recording recording = results.recording();
        List<Figure> figures = new ArrayList<>();
        List<Map.Entry<Participant, List<Answered>>> started = recording.trials().entrySet().stream()
                .filter(entry -> !entry.getValue().isEmpty())
                .toList();
        Optional<BiFunction<String, String, ScoreCurve>> ideal =
                recording.experiment() instanceof VisualExperiment visual
                        ? Optional.of(ideal(visual.study()))
                        : Optional.empty();
        started.stream()
                .limit(MOST_PARTICIPANTS)
                .forEach(entry -> figures.addAll(LiveFigures.of(
                        recording.experiment(), entry.getKey(), entry.getValue(), recording::counts, ideal)));
        results.replay().ifPresent(replay -> figures.addAll(replay.figures()));

        List<String> paragraphs = new ArrayList<>(results.notes());
        if (started.size() > MOST_PARTICIPANTS) {
            paragraphs.add("The curves show the first " + MOST_PARTICIPANTS + " of " + started.size()
                    + " participants; the tables hold them all.");
        }
        List<Table> tables = new ArrayList<>(List.of(results.participants()));
        results.agreement().ifPresent(table -> {
            tables.add(table);
            paragraphs.add("The ideal observer saw the very images that each participant saw. \"Expected\" is how often"
                    + " the two would name the same identity if they were independent given the stimulus. Kappa is 0"
                    + " at that agreement, and 1 if they always agree.");
        });
        return new Report("Recorded trials", paragraphs, tables, figures);
    }
}
