package dev.limen.lab.design;

import dev.limen.Workers;
import dev.limen.study.Pacing;
import dev.limen.study.Study;
import dev.limen.study.StudySource;
import java.util.List;
import java.util.Map;

/** A study as people do it. */
public sealed interface Experiment permits VisualExperiment, AuditoryExperiment {
    static Experiment of(StudySource source, Workers workers) {
        if (source.isAuditory()) {
            return new AuditoryExperiment(source.auditory(), source.auditoryPacing());
        }
        return new VisualExperiment(source.protocol(source.visual(workers)));
    }

    Study study();

    Pacing pacing();

    /** Those that participants are divided between. A visual study has one, with an empty name. */
    List<String> conditions();

    /** The number of a participant's last session. */
    int sessions(Participant participant);

    long trials(Participant participant);

    Procedure procedure(Participant participant);

    /** What a browser must know before the first trial. */
    Map<String, Object> setup();

    /** What a browser must know of a trial beside its stimulus. None of it tells the right answer. */
    Map<String, Object> prompt(Participant participant, PlannedTrial trial);

    /** The answers that a trial takes: the numbers of templates, or of intervals. */
    List<Integer> choices(PlannedTrial trial);

    /** Whether a rating goes with a choice. Without a scale it is 0. */
    default boolean fits(int choice, int rating) {
        return rating == 0;
    }

    boolean isCorrect(PlannedTrial trial, int choice);

    /** Whether the participant learns if an answer was right. If not, the browser must not either. */
    default boolean hasFeedback(PlannedTrial trial) {
        return true;
    }

    /** What the participant is told after answering. */
    Map<String, Object> feedback(PlannedTrial trial);

    /** The display's code for each pixel, or little-endian floats at a sampling rate. */
    byte[] stimulus(Participant participant, PlannedTrial trial, double rate);
}
