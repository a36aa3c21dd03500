package dev.limen.lab.design;

import dev.limen.hearing.Discrimination;
import dev.limen.hearing.Schedule;
import dev.limen.hearing.SoundFamily;
import dev.limen.hearing.Task;
import dev.limen.hearing.TrialForm;
import dev.limen.hearing.internal.HugginsPitch;
import dev.limen.hearing.internal.RecordedFamily;
import dev.limen.hearing.internal.ToneFamily;
import dev.limen.hearing.sound.Sound;
import dev.limen.internal.Seeds;
import dev.limen.study.AuditoryStudy;
import dev.limen.study.Listening;
import dev.limen.study.Pacing;
import dev.limen.study.jobs.Sounded;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Forced choices between sounds, on the schedules and tracks that the simulated listeners have. */
public record AuditoryExperiment(AuditoryStudy study, Pacing pacing, Playback playback) implements Experiment {
    private static final double TONE_MS = 5000;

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
        Listening listening = playback.listening();
        Map<String, Object> setup = new LinkedHashMap<>(Map.of(
                "kind", "auditory",
                "intervals", study.form().intervals(),
                "ear", listening.ear(),
                "ears", playback.ears(),
                "headroomDb", playback.headroomDb(),
                "loudestDb", playback.loudestDb(),
                "toneDb", Playback.TONE_DB,
                "round", HeadphoneCheck.ROUND,
                "noiseMs", HugginsPitch.NOISE_MS));
        listening.levelDbSpl().ifPresent(level -> setup.put("levelDbSpl", level));
        return setup;
    }

    @Override
    public Map<String, Object> prompt(Participant participant, PlannedTrial trial) {
        Discrimination own = discrimination(participant, trial);
        return Map.of(
                "question", Wording.question(own),
                "sounds", Wording.sounds(own),
                "standard", own.family() instanceof RecordedFamily ? own.task().label() : Sounded.standard(own),
                "lightMs", longerMs(own, intervals(trial).delta()),
                "toneHz", Playback.toneHz(own));
    }

    /** The length of the standard or the comparison, whichever is longer. */
    private static double longerMs(Discrimination own, double delta) {
        return own.family() instanceof RecordedFamily recorded
                ? 1000
                        * Math.max(
                                recorded.take(0).sound().seconds(),
                                recorded.take(delta).sound().seconds())
                : own.family().longestMs(delta, own.form().semitones().get(0));
    }

    @Override
    public List<Integer> choices(PlannedTrial trial) {
        return IntStream.rangeClosed(1, study.form().intervals()).boxed().toList();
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
        Stimulus.SoundTrial intervals = intervals(trial);
        Discrimination own = discrimination(participant, trial);
        Sound whole = own.trial(intervals.delta(), intervals.target(), seed(participant, trial), rate)
                .whole();
        TrialForm form = own.form();
        if (form.onsetMs() > 0) {
            // Otherwise the time at which the page asks for an answer would tell whether the last sound was the long
            // one.
            whole = whole.lasting((form.intervals() - 1) * form.onsetMs() + longerMs(own, intervals.delta()));
        }
        return bytes(List.of(whole.times(1 / own.family().peak(0))));
    }

    private static long seed(Participant participant, PlannedTrial trial) {
        return Seeds.stream(participant.seed(), "sounds", trial.number()).nextLong();
    }

    /** What roving did to each of a trial's intervals. */
    public List<TrialForm.Rove> roves(Participant participant, PlannedTrial trial) {
        return discrimination(participant, trial).roves(seed(participant, trial));
    }

    /** For setting the level: a trial's standard, and then the same as loud as any trial gets, if that is louder. */
    public byte[] standard(Participant participant, PlannedTrial trial, double rate) {
        SoundFamily family = discrimination(participant, trial).family();
        Sound standard = family.sound(0, 0, rate).times(1 / family.peak(0));
        Sound loudest = standard.times(StrictMath.pow(10, playback.headroomDb() / 20));
        return bytes(List.of(playback.headroomDb() > 0 ? standard.then(TrialForm.GAP_SECONDS, loudest) : standard));
    }

    /** The steady tone to calibrate with before a trial, with a peak of 1. */
    public byte[] tone(Participant participant, PlannedTrial trial, double rate) {
        double hertz = Playback.toneHz(discrimination(participant, trial));
        return bytes(List.of(new ToneFamily(Task.LEVEL, hertz, TONE_MS, 0).sound(0, 0, rate)));
    }

    /** The study's task of this name. */
    public Task task(String label) {
        return Task.builtIn(label)
                .or(() -> study.tasks().stream()
                        .filter(task -> task.label().equals(label))
                        .findFirst())
                .orElseThrow();
    }

    public Discrimination discrimination(Participant participant, PlannedTrial trial) {
        return schedule(participant).days().get(trial.session() - 1).sessions().stream()
                .map(Schedule.Session::discrimination)
                .filter(own -> own.task().equals(intervals(trial).task()))
                .findFirst()
                .orElseThrow();
    }

    private Schedule schedule(Participant participant) {
        return study.condition(participant.condition());
    }

    /** One channel after another. */
    static byte[] bytes(List<Sound> channels) {
        ByteBuffer bytes = ByteBuffer.allocate(channels.size() * channels.get(0).length() * Float.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN);
        for (Sound sound : channels) {
            for (int n = 0; n < sound.length(); n++) {
                bytes.putFloat(sound.sample(n));
            }
        }
        return bytes.array();
    }

    public static Stimulus.SoundTrial intervals(PlannedTrial trial) {
        return (Stimulus.SoundTrial) trial.stimulus();
    }
}
