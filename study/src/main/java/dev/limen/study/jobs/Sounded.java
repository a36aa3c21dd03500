package dev.limen.study.jobs;

import dev.limen.hearing.Discrimination;
import dev.limen.hearing.TrialForm;
import dev.limen.hearing.internal.PipFamily;
import dev.limen.hearing.internal.RecordedFamily;
import dev.limen.hearing.sound.Sound;
import dev.limen.psychophysics.TrackRule;
import dev.limen.study.AuditoryStudy;
import dev.limen.study.files.Content;
import dev.limen.study.files.Table;
import dev.limen.study.files.internal.ResultTable;
import dev.limen.study.files.sound.SoundFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** {@code limen stimuli} on an auditory study: each standard, and comparisons and whole trials across the track. */
public record Sounded(List<Clip> clips, double gain, List<String> notes) implements Results {
    private static final double RATE = 48_000;

    /** 12 dB below full scale, so that a file is not played at a device's loudest. Less if the loudest sound needs the room. */
    private static final double GAIN = 0.25;

    /** One file. A trial's second interval has the comparison. */
    public record Clip(String file, String kind, Discrimination discrimination, double delta, Sound sound) {}

    public static Sounded of(AuditoryStudy study) {
        double peak = study.discriminations().stream()
                .mapToDouble(Discrimination::peak)
                .max()
                .orElseThrow();
        double gain = Math.min(GAIN, 1 / peak);
        List<Clip> clips = new ArrayList<>();
        for (Discrimination own : study.discriminations()) {
            String folder = Stream.concat(Stream.of(own.task().label()), settings(own, ""))
                    .collect(Collectors.joining("_", "", "/"));
            clips.add(new Clip(
                    folder + "standard.wav",
                    "standard",
                    own,
                    0,
                    own.sound(0, RATE).times(gain)));
            for (double delta : deltas(own)) {
                String suffix = "_" + number(delta) + own.task().unit().replaceAll("[^A-Za-z]", "") + ".wav";
                Sound trial = trial(own, delta, study.seed() + clips.size());
                clips.add(new Clip(
                        folder + "comparison" + suffix,
                        "comparison",
                        own,
                        delta,
                        own.sound(delta, RATE).times(gain)));
                clips.add(new Clip(folder + "trial" + suffix, "trial", own, delta, trial.times(gain)));
            }
        }
        return new Sounded(List.copyOf(clips), gain, SoundNotes.ofFiles(study));
    }

    /** As a person hears it, but in the paper's form of trial each interval is as long as the model hears it. */
    private static Sound trial(Discrimination own, double delta, long seed) {
        Discrimination.TrialSounds trial = own.trial(delta, 2, seed, RATE);
        if (!(own.family() instanceof PipFamily && own.form().equals(TrialForm.USUAL))) {
            return trial.whole();
        }
        double ms = 1000 * own.sound(0, RATE).seconds();
        return trial.intervals()
                .get(0)
                .lasting(ms)
                .then(TrialForm.GAP_SECONDS, trial.intervals().get(1).lasting(ms));
    }

    /** A standard in a few words, such as "1000 Hz, 100 ms". */
    public static String standard(Discrimination own) {
        return own.family() instanceof RecordedFamily recorded
                ? recorded.take(0).file()
                : settings(own, " ")
                        .limit(own.family() instanceof PipFamily ? 2 : 3)
                        .collect(Collectors.joining(", "));
    }

    private static Stream<String> settings(Discrimination own, String space) {
        return own.family().standard().stream()
                .map(setting ->
                        number(setting.getValue()) + space + (setting.getKey().endsWith("hz") ? "Hz" : "ms"));
    }

    private static double setting(Discrimination own, String key) {
        return own.family().standard().stream()
                .filter(setting -> setting.getKey().equals(key))
                .mapToDouble(Map.Entry::getValue)
                .findFirst()
                .orElse(Double.NaN);
    }

    private static String number(double value) {
        return Table.format(value, 9);
    }

    /** Round numbers that the track can reach, or all of a series, and its largest. */
    private static double[] deltas(Discrimination own) {
        TrackRule rule = own.track();
        DoubleStream round = (own.family() instanceof RecordedFamily recorded
                        ? recorded.steps().stream().mapToDouble(step -> step)
                        : DoubleStream.of(1, 2, 5, 10, 20, 50, 100, 200, 500))
                .filter(delta -> delta >= rule.lowest() && delta < rule.highest());
        return DoubleStream.concat(round, DoubleStream.of(rule.highest())).toArray();
    }

    @Override
    public List<Table> tables() {
        Table.Builder table = ResultTable.AUDITORY_STIMULI.start();
        for (Clip clip : clips) {
            Discrimination own = clip.discrimination();
            table.row(
                    List.of(
                            clip.file(),
                            clip.kind(),
                            own.task().label(),
                            clip.delta(),
                            own.task().unit()),
                    List.of(setting(own, "frequency_hz"), setting(own, "interval_ms"), setting(own, "pip_ms")));
        }
        return List.of(table.build());
    }

    @Override
    public Table summary() {
        Table.Builder table = Table.named(
                "Sounds, at 48 kHz and " + Math.round(-20 * StrictMath.log10(gain)) + " dB below full scale",
                "file",
                "seconds");
        clips.stream()
                .filter(clip -> !clip.kind().equals("comparison"))
                .forEach(clip -> table.row(clip.file(), clip.sound().seconds()));
        return table.build();
    }

    @Override
    public Map<String, Content> files() {
        Map<String, Content> files = Results.super.files();
        clips.forEach(clip -> files.put(clip.file(), stream -> stream.write(SoundFiles.wav(clip.sound()))));
        return files;
    }
}
