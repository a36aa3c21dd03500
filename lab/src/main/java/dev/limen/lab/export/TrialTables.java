package dev.limen.lab.export;

import dev.limen.lab.design.Answered;
import dev.limen.lab.design.AuditoryExperiment;
import dev.limen.lab.design.Experiment;
import dev.limen.lab.design.Participant;
import dev.limen.lab.design.PlannedTrial;
import dev.limen.lab.design.Presentation;
import dev.limen.lab.design.Stimulus;
import dev.limen.lab.design.VisualExperiment;
import dev.limen.lab.store.Event;
import dev.limen.lab.store.Store;
import dev.limen.study.VisualProtocol;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.trials.OrderedTrial;
import dev.limen.vision.TemplateSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Recorded trials in the form that {@code analyze} and {@code fit} read. */
public final class TrialTables {
    /** A track that returns to a contrast may miss it in the last bits, and {@code analyze} must see one contrast. */
    private static final int CONTRAST_DIGITS = 12;

    /** Enough for the number of any trial. */
    private static final int EVENT_DIGITS = 10;

    private TrialTables() {}

    /** All but the training trials. */
    public static Table trials(Store store) {
        return table(Recording.of(store, false), false);
    }

    public static Table training(Store store) {
        return table(Recording.of(store, false), true);
    }

    /** The training trials, or all the others. */
    static Table table(Recording recording, boolean training) {
        Experiment experiment = recording.experiment();
        Table.Builder table = (experiment instanceof VisualExperiment
                        ? ResultTable.RECORDED_VISUAL_TRIALS
                        : ResultTable.RECORDED_AUDITORY_TRIALS)
                .start();
        recording.trials().forEach((participant, trials) -> {
            for (Answered answered : trials) {
                if (answered.trial().isTraining() == training) {
                    boolean written = recording.isWritten(answered);
                    table.row(
                            participant.name(),
                            experiment instanceof VisualExperiment visual
                                    ? visual(visual, answered, written)
                                    : auditory(participant, answered),
                            written ? bit(answered.correct()) : "",
                            String.join(" ", answered.flags()),
                            answered.presentation().durationMs(),
                            answered.presentation().responseMs(),
                            answered.at().toString());
                }
            }
        });
        Table all = experiment instanceof VisualExperiment visual ? ofTask(table.build(), visual) : table.build();
        return training ? all.renamed("training") : all;
    }

    /** Without the columns that belong to other tasks. */
    private static Table ofTask(Table table, VisualExperiment experiment) {
        TemplateSet templates = experiment.study().templates();
        Map<String, Boolean> applies = Map.of(
                "present",
                templates.isDetection() && templates.intervals() == 1,
                "interval",
                templates.intervals() > 1,
                "response",
                templates.isDetection(),
                "rating",
                experiment.protocol().ratings() > 0);
        List<Integer> kept = IntStream.range(0, table.schema().size())
                .filter(column -> applies.getOrDefault(table.columns().get(column), true))
                .boxed()
                .toList();
        return new Table(
                table.name(),
                kept.stream().map(table.schema()::get).toList(),
                table.rows().stream()
                        .map(row -> kept.stream().map(row::get).toList())
                        .toList());
    }

    static Table participants(Recording recording) {
        Experiment experiment = recording.experiment();
        Table.Builder table = ResultTable.PARTICIPANTS.start();
        recording
                .trials()
                .forEach((participant, trials) -> table.row(
                        participant.name(),
                        participant.condition(),
                        trials.size(),
                        experiment.trials(participant),
                        trials.isEmpty()
                                ? ""
                                : trials.get(trials.size() - 1).trial().session(),
                        experiment.sessions(participant),
                        trials.stream().filter(Recording::isFlagged).count()));
        return table.build();
    }

    static Table events(Recording recording) {
        Table.Builder table = ResultTable.EVENTS.start();
        recording.events().forEach((participant, events) -> {
            for (Event event : events) {
                table.row(
                        participant.name(),
                        event.session(),
                        event.kind(),
                        Table.format(event.value(), EVENT_DIGITS),
                        event.at().toString());
            }
        });
        return table.build();
    }

    static int bit(boolean value) {
        return value ? 1 : 0;
    }

    static String contrast(OrderedTrial image) {
        return Table.format(image.contrast(), CONTRAST_DIGITS);
    }

    private static List<Object> visual(VisualExperiment experiment, Answered answered, boolean written) {
        PlannedTrial trial = answered.trial();
        OrderedTrial image = VisualExperiment.image(trial);
        Presentation shown = answered.presentation();
        VisualProtocol.Phase phase = experiment.protocol().phase(trial.session());
        int shownAt = experiment.study().templates().identities().indexOf(image.identity());
        return List.of(
                List.of(trial.session(), trial.block(), trial.position(), image.feature(), image.identity()),
                written ? experiment.feature(answered.choice()) : "",
                written ? experiment.identity(answered.choice()) : "",
                List.of(image.mask(), contrast(image), experiment.noiseSd(image), image.fixation()),
                image.track() == 0 ? "" : image.track(),
                List.of(
                        image.stimuli(),
                        phase.name(),
                        image.exemplar(),
                        experiment.study().templates().pixelSize()),
                image.repeats() > 0 ? image.repeats() : phase.passes() > 1 && !trial.isTraining() ? image.number() : "",
                image.repeats() > 0 ? 2 : 1,
                // Present and interval, and a response that is numbered like the one that applies.
                List.of(shownAt, shownAt + 1),
                written ? answered.choice() + bit(experiment.study().templates().intervals() > 1) : "",
                written ? answered.rating() : "",
                // In hexadecimal with a letter in front, so that no program rounds it.
                "x" + Long.toHexString(image.seed()),
                shown.frameMs().orElse(Double.NaN),
                shown.droppedFrames().orElse(Double.NaN),
                shown.pixelScale().orElse(Double.NaN));
    }

    private static List<Object> auditory(Participant participant, Answered answered) {
        PlannedTrial trial = answered.trial();
        Stimulus.TwoIntervals intervals = AuditoryExperiment.intervals(trial);
        return List.of(
                List.of(intervals.task().label(), trial.session(), trial.block(), trial.position()),
                Table.format(intervals.delta(), Table.ALL_DIGITS),
                List.of(participant.condition(), intervals.target(), answered.choice()),
                answered.presentation().sampleRate().orElse(Double.NaN),
                answered.presentation().levelDb().orElse(Double.NaN));
    }
}
