package dev.limen.lab.export;

import static dev.limen.internal.ParameterNames.parameter;

import dev.limen.InvalidInputException;
import dev.limen.Workers;
import dev.limen.lab.design.AuditoryExperiment;
import dev.limen.lab.design.Participant;
import dev.limen.lab.design.VisualExperiment;
import dev.limen.study.LearnerPlan;
import dev.limen.study.VisualStudy;
import dev.limen.study.files.Content;
import dev.limen.study.files.Table;
import dev.limen.study.jobs.Results;
import dev.limen.study.trials.Condition;
import dev.limen.vision.Observer;
import dev.limen.vision.TemplateSet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** {@code limen export}: a database's trials, participants and study, and the replay of its images. */
public final class Exported implements Results {
    private final Recording recording;
    private final Optional<Replay> replay;
    private final Optional<Content> noise;
    private final StudyCopy study;
    private final Path folder;
    private final Optional<LearnerPlan> learners;

    private Exported(
            Recording recording,
            Optional<Replay> replay,
            Optional<Content> noise,
            Path folder,
            Optional<LearnerPlan> learners) {
        this.learners = learners;
        this.noise = noise;
        this.recording = recording;
        this.replay = replay;
        this.folder = folder;
        study = new StudyCopy(recording.study());
    }

    /** Gathers what is to be written, and replays the ideal observer if that is wanted. */
    public static Exported of(Recording recording, boolean replay, Path folder, Workers workers) {
        return of(recording, replay, Optional.empty(), false, folder, workers);
    }

    /**
     * The same, with further observers in the replay.
     *
     * @param others a study whose observers are replayed too
     * @param noise whether to write each trial's noise
     * @param folder where the files will be, for the command that the notes give
     * @throws InvalidInputException if there are others, but no replay or other stimuli than theirs
     */
    public static Exported of(
            Recording recording,
            boolean replay,
            Optional<VisualStudy> others,
            boolean noise,
            Path folder,
            Workers workers) {
        Optional<Content> array = noise ? Optional.of(NoiseArray.of(recording)) : Optional.empty();
        Map<String, Observer> observers = new LinkedHashMap<>();
        others.ifPresent(study -> {
            if (!replay || !(recording.experiment() instanceof VisualExperiment visual)) {
                throw new InvalidInputException(
                        parameter("observers") + " needs the replay of a visual experiment; leave out "
                                + parameter(replay ? "observers" : "no_replay"));
            }
            if (!layout(study).equals(layout(visual.study()))) {
                throw new InvalidInputException(
                        parameter("observers")
                                + " names a study with other features, identities or image sizes than the experiment's; use a copy of the experiment's study");
            }
            study.learners().filter(LearnerPlan::alone).ifPresent(plan -> {
                throw new InvalidInputException(
                        parameter("observers")
                                + " names a study with only template learners, which cannot be replayed on a person's images; add another observer");
            });
            study.observers().keySet().forEach(name -> observers.put(name, study.observer(name)));
        });
        return new Exported(
                recording,
                replay && recording.experiment() instanceof VisualExperiment visual
                        ? Optional.of(Replay.of(recording, visual, observers, workers))
                        : Optional.empty(),
                array,
                folder,
                others.flatMap(VisualStudy::learners));
    }

    private static List<Object> layout(VisualStudy study) {
        TemplateSet templates = study.templates();
        return List.of(templates.features(), templates.identities(), templates.width(), templates.height());
    }

    Recording recording() {
        return recording;
    }

    Optional<Replay> replay() {
        return replay;
    }

    @Override
    public List<Table> tables() {
        List<Table> tables =
                new ArrayList<>(List.of(TrialTables.table(recording, false), TrialTables.participants(recording)));
        if (recording.experiment() instanceof VisualExperiment) {
            tables.add(TrialTables.table(recording, true));
        }
        tables.add(TrialTables.events(recording));
        replay.ifPresent(done -> tables.addAll(done.tables()));
        return tables;
    }

    @Override
    public Table summary() {
        return agreement().orElseGet(this::participants);
    }

    Optional<Table> agreement() {
        return replay.map(Replay::summary).filter(table -> !table.rows().isEmpty());
    }

    Table participants() {
        return TrialTables.participants(recording).renamed("Participants");
    }

    @Override
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (recording.trials().keySet().stream().anyMatch(participant -> Condition.isSimulated(participant.name()))) {
            notes.add(Condition.SIMULATED_NOTE);
        }
        if (recording.lacksLog()) {
            notes.add("This database was not closed by its server, and has no -wal file beside it. If it is a copy, and"
                    + " another program was reading the original, it may lack the latest answers.");
        }
        if (!recording.withdrawn().isEmpty()) {
            notes.add("Withdrawn, and left out of every table: "
                    + recording.withdrawn().stream().map(Participant::name).collect(Collectors.joining(", ")) + ".");
        }
        if (recording.experiment() instanceof AuditoryExperiment auditory) {
            auditory.playback()
                    .listening()
                    .levelDbSpl()
                    .ifPresent(level -> notes.add("The standard was at " + Table.format(level, 4)
                            + " dB SPL, peak-equivalent, by the meter's readings in events.csv."));
        }
        long training = recording
                .all()
                .filter(answered -> answered.trial().isTraining())
                .count();
        boolean empty = recording.all().count() == training;
        if (empty) {
            notes.add(
                    training == 0
                            ? "No trial has been answered yet, so the tables of trials are empty."
                            : "No trial has been answered after training yet, so trials.csv is empty.");
        }
        if (training > 0) {
            notes.add("Training trials, which are in training.csv alone: " + training + ".");
        }
        long flagged = recording.all().filter(Recording::isFlagged).count();
        if (flagged > 0) {
            notes.add("Flagged trials, "
                    + (recording.withoutFlagged()
                            ? "whose responses are left blank: "
                            : "which are kept in the tables of trials: ")
                    + flagged
                    + ".");
        }
        if (!recording.unseen().isEmpty()) {
            long hidden = recording.unseen().stream().filter(Unseen::is).count();
            notes.add("Trials that no analysis uses: " + hidden + " hidden, interrupted or repeated, and "
                    + (recording.unseen().size() - hidden) + " later in their blocks.");
        }
        replay.ifPresent(done -> notes.addAll(done.notes()));
        learners.ifPresent(
                plan -> notes.add(plan.leftOut("of the replay, because they cannot be run on a person's images")));
        if (!empty) {
            notes.add("To analyse: " + study.analyzeCommand(folder));
        }
        return notes;
    }

    @Override
    public Map<String, Content> files() {
        Map<String, Content> files = Results.super.files();
        files.putAll(Content.of(study.files()));
        replay.ifPresent(done -> files.putAll(done.files()));
        noise.ifPresent(array -> files.put("noise.npy", array));
        return files;
    }
}
