package dev.limen.study.jobs;

import dev.limen.hearing.AuditoryModel;
import dev.limen.hearing.Discrimination;
import dev.limen.hearing.Task;
import dev.limen.hearing.internal.PipFamily;
import dev.limen.hearing.internal.RecordedFamily;
import dev.limen.hearing.internal.ToneFamily;
import dev.limen.hearing.sound.Sound;
import dev.limen.study.AuditoryStudy;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.Labels;
import dev.limen.training.DPrime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** What a user should know of a study's sounds: faults in its files, and what the models cannot hear. */
public final class SoundNotes {
    /** A step from silence of this share of the peak, 34 dB down, is more than any ramp or quiet background leaves. */
    private static final double CLICK = 0.02;

    /** Just below the largest sample of 8 bits, and so of any depth. */
    private static final double FULL_SCALE = 0.99;

    /** A change of 10% gives the interval features a d' of 2.3 here, and 0.5 an octave higher. */
    private static final int FASTEST_HZ = 32;

    private SoundNotes() {}

    /** Clicks, clipping and copies among a user's own sounds. They are played as they are. */
    public static List<String> ofFiles(AuditoryStudy study) {
        List<String> notes = new ArrayList<>();
        for (Discrimination own : study.discriminations()) {
            if (own.family() instanceof RecordedFamily family) {
                Sound standard = family.take(0).sound();
                name(
                        notes,
                        family,
                        0,
                        SoundNotes::clicks,
                        "start or end abruptly, so a listener may answer by the click; give them ramps of 5 ms or more");
                name(
                        notes,
                        family,
                        0,
                        SoundNotes::clips,
                        "are clipped, so a listener may answer by the distortion; make the whole series again at a lower level");
                name(notes, family, 1, standard::equals, "are the same sound as the standard; check the series");
            }
        }
        return notes;
    }

    private static void name(
            List<String> notes, RecordedFamily family, int from, Predicate<Sound> faulty, String fault) {
        List<String> files = family.takes().stream()
                .skip(from)
                .filter(take -> faulty.test(take.sound()))
                .map(RecordedFamily.Take::file)
                .toList();
        if (!files.isEmpty()) {
            notes.add("These files of " + family.task().label() + " " + fault + ": " + Labels.some(files) + ".");
        }
    }

    /** In the first or last tenth of a millisecond, since a tone with no ramp may still start at 0. Silence is passed over. */
    private static boolean clicks(Sound sound) {
        int first = IntStream.range(0, sound.length())
                .filter(n -> sound.sample(n) != 0)
                .findFirst()
                .orElse(0);
        int last = sound.trimmed().length() - 1;
        double step = CLICK * sound.peak();
        return IntStream.rangeClosed(0, Math.min(last - first, (int) (sound.rate() / 10_000)))
                .anyMatch(n -> Math.abs(sound.sample(first + n)) > step || Math.abs(sound.sample(last - n)) > step);
    }

    /** Three equal samples in a row at full scale. A sound that was only normalised has one or two. */
    private static boolean clips(Sound sound) {
        return IntStream.range(2, sound.length())
                .anyMatch(n -> Math.abs(sound.sample(n)) > FULL_SCALE
                        && sound.sample(n) == sound.sample(n - 1)
                        && sound.sample(n) == sound.sample(n - 2));
    }

    /** Those, and where these models' features cannot carry a task or carry it otherwise than people's hearing does. */
    public static List<String> of(AuditoryStudy study, Map<String, AuditoryModel> models) {
        List<String> notes = new ArrayList<>(ofFiles(study));
        if (study.tasks().contains(Task.DURATION)) {
            notes.add("The models' features mark a sound's onset but not its end. They hear a longer tone only as more"
                    + " sound, as in the level task, so their duration thresholds do not model people's timing.");
        }
        if (study.discriminations().stream()
                .anyMatch(own -> own.family() instanceof ToneFamily tone && tone.amHz() > FASTEST_HZ)) {
            notes.add(
                    "The models' interval features cannot follow a modulation much above " + FASTEST_HZ
                            + " Hz. They hear a"
                            + " faster one by its sidebands and by how smoothing flattens it, so their am_rate thresholds do not model people's.");
        }
        if (study.form().roves() && !study.form().eachInterval()) {
            notes.add(
                    "The models learn each sound by itself, and so take roving for noise even where a trial's intervals"
                            + " share it. It may cost them much more than it costs people.");
        }
        for (Discrimination own : study.discriminations()) {
            if (!PipFamily.has(own.task())) {
                Map<Task.Cue, Double> apart = own.distances(study.frontEnd());
                models.forEach((name, model) -> notes.addAll(heard(own, apart, name, model)));
            }
        }
        return notes;
    }

    private static List<String> heard(
            Discrimination own, Map<Task.Cue, Double> apart, String name, AuditoryModel model) {
        // With no noise, a difference no larger than rounding error would count as perfectly audible.
        double frequency = apart.getOrDefault(Task.Cue.FREQUENCY, 0.0) / Math.max(1e-4, model.sigmaF());
        double interval = apart.getOrDefault(Task.Cue.INTERVAL, 0.0) / Math.max(1e-4, model.sigmaT());
        double dPrime = StrictMath.hypot(frequency, interval);
        double pc = DPrime.proportionCorrect(dPrime, own.form().intervals());
        String task = "the " + own.task().label() + " task (" + Sounded.standard(own) + ")";
        // After six days the default models' level thresholds are still over twice their limit.
        if (DPrime.proportionCorrect(dPrime / 2, own.form().intervals())
                < own.track().target()) {
            return List.of("The features " + (pc < own.track().target() ? "cannot" : "barely") + " carry " + task
                    + " for the " + name
                    + " model. At the largest level, even endless practice would give only d' = "
                    + Table.format(dPrime, 2)
                    + ", or " + Math.round(100 * pc)
                    + "% correct. Do not take its thresholds as a prediction for people.");
        }
        boolean timed = interval > frequency;
        if (timed == (own.task().cue() == Task.Cue.INTERVAL)) {
            return List.of();
        }
        return List.of("The " + name + " model hears " + task + " mostly in its " + (timed ? "interval" : "frequency")
                + " features, but its prior trials are "
                + (timed ? "n_f and fit moves sigma_f" : "n_t and fit moves sigma_t")
                + (own.family() instanceof RecordedFamily
                        ? "; set features = \"" + (timed ? "interval" : "frequency") + "\" in its [tasks] table."
                        : "."));
    }
}
