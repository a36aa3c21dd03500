package dev.limen.lab.design;

import dev.limen.hearing.Discrimination;
import dev.limen.hearing.Schedule;
import dev.limen.hearing.TrialForm;
import dev.limen.hearing.sound.Sound;
import dev.limen.study.AuditoryStudy;
import dev.limen.study.Pacing;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Two-interval tasks, on the schedules and tracks that the simulated listeners have. */
public record AuditoryExperiment(AuditoryStudy study, Pacing pacing) implements Experiment {
    @Override
    public List<String> conditions() {
        return List.copyOf(study.conditions().keySet());
    }

    @Override
    public int sessions(Participant participant) {
        return schedule(participant).days().size();
    }

    @Override
    public long trials(Participant participant) {
        return schedule(participant).trials();
    }

    @Override
    public Procedure procedure(Participant participant) {
        return new AuditoryProcedure(schedule(participant), participant.seed());
    }

    @Override
    public Map<String, Object> setup() {
        return Map.of("kind", "auditory", "gapMs", 1000 * TrialForm.GAP_SECONDS);
    }

    @Override
    public Map<String, Object> prompt(Participant participant, PlannedTrial trial) {
        Discrimination own = discrimination(participant, trial);
        return Map.of(
                "question",
                own.family().question(),
                "standard",
                own.family().standard().stream().map(Map.Entry::getValue).toList());
    }

    @Override
    public List<Integer> choices(PlannedTrial trial) {
        return List.of(1, 2);
    }

    @Override
    public boolean isCorrect(PlannedTrial trial, int choice) {
        return choice == intervals(trial).target();
    }

    @Override
    public Map<String, Object> feedback(PlannedTrial trial) {
        return Map.of("target", intervals(trial).target());
    }

    @Override
    public byte[] stimulus(Participant participant, PlannedTrial trial, double rate) {
        Stimulus.TwoIntervals intervals = intervals(trial);
        return bytes(discrimination(participant, trial)
                .trial(intervals.delta(), intervals.target(), participant.seed() + trial.number(), rate)
                .whole());
    }

    /** The standard of a trial alone, for setting the level. */
    public byte[] standard(Participant participant, PlannedTrial trial, double rate) {
        return bytes(discrimination(participant, trial).family().sound(0, 0, rate));
    }

    public Discrimination discrimination(Participant participant, PlannedTrial trial) {
        return schedule(participant).days().get(trial.session() - 1).sessions().stream()
                .map(Schedule.Session::discrimination)
                .filter(own -> own.task().equals(intervals(trial).task()))
                .findFirst()
                .orElseThrow();
    }

    private Schedule schedule(Participant participant) {
        return Objects.requireNonNull(study.conditions().get(participant.condition()));
    }

    private static byte[] bytes(Sound sound) {
        ByteBuffer bytes = ByteBuffer.allocate(sound.length() * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (int n = 0; n < sound.length(); n++) {
            bytes.putFloat(sound.sample(n));
        }
        return bytes.array();
    }

    public static Stimulus.TwoIntervals intervals(PlannedTrial trial) {
        return (Stimulus.TwoIntervals) trial.stimulus();
    }
}
