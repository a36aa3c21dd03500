package dev.limen.study.jobs;

import dev.limen.hearing.Discrimination;
import dev.limen.hearing.sound.Pips;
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
import java.util.stream.DoubleStream;

/** {@code limen stimuli} on an auditory study: each standard, and comparisons and whole trials across the track. */
public record Sounded(List<Clip> clips) implements Results {
    private static final double RATE = 48_000;

    /** 12 dB below full scale, so that a file is not played at a device's loudest. */
    private static final double GAIN = 0.25;

    /** One file. A trial plays the standard and then the comparison. */
    public record Clip(String file, String kind, Discrimination discrimination, double delta, Sound sound) {}

    public static Sounded of(AuditoryStudy study) {

        List<Clip> clips = new ArrayList<>();
        for (Discrimination own : study.discriminations()) {
            Pips pips = own.standard();
            String folder = own.task().label() + "_" + number(pips.frequencyHz()) + "Hz_" + number(pips.intervalMs())
                    + "ms_" + number(pips.pipMs()) + "ms/";
            Sound standard = own.sound(0, RATE);
            clips.add(new Clip(folder + "standard.wav", "standard", own, 0, standard.times(GAIN)));
            for (double delta : deltas(own.track())) {
                Sound comparison = own.sound(delta, RATE);
                String suffix = "_" + number(delta) + own.task().unit() + ".wav";
                clips.add(new Clip(folder + "comparison" + suffix, "comparison", own, delta, comparison.times(GAIN)));
                clips.add(new Clip(
                        folder + "trial" + suffix,
                        "trial",
                        own,
                        delta,
                        own.trial(delta, false, RATE).times(GAIN)));
            }
        }
        return new Sounded(List.copyOf(clips));
    }

    private static String number(double value) {
        return Table.format(value, 9);
    }

    /** Round numbers that the track can reach, and its largest. */
    private static double[] deltas(TrackRule rule) {
        DoubleStream round = DoubleStream.of(1, 2, 5, 10, 20, 50, 100, 200, 500)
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
                    List.of(
                            own.standard().frequencyHz(),
                            own.standard().intervalMs(),
                            own.standard().pipMs()));
        }
        return List.of(table.build());
    }

    @Override
    public Table summary() {
        Table.Builder table = Table.named("Sounds, at 48 kHz and 12 dB below full scale", "file", "seconds");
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
