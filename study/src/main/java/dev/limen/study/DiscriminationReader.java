package dev.limen.study;

import dev.limen.hearing.Discrimination;
import dev.limen.hearing.SoundFamily;
import dev.limen.hearing.Task;
import dev.limen.hearing.TrialForm;
import dev.limen.hearing.internal.PipFamily;
import dev.limen.hearing.internal.RecordedFamily;
import dev.limen.hearing.internal.ToneFamily;
import dev.limen.hearing.sound.Pips;
import dev.limen.psychophysics.TrackRule;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads an auditory study's {@code [stimuli]} and {@code [track]}. A default is entered in the study only where it is used,
 * since a stored study must still resolve to the settings that it was stored with.
 */
final class DiscriminationReader {
    private static final List<String> STANDARD_KEYS =
            List.of("frequency_hz", "interval_ms", "pip_ms", "tone_ms", "am_hz", "am_ms");

    private final Setting stimuli;
    private final Setting track;
    private final TrackReader tracks;
    private final Pips standard;
    private final boolean lower;
    private final TrialForm form;
    private final Map<Task, RecordedFamily> recorded;
    private final Map<String, Task> tasks = new LinkedHashMap<>();

    DiscriminationReader(Setting root, int intervals, Map<Task, RecordedFamily> recorded) {
        this.recorded = recorded;
        stimuli = root.table("stimuli")
                .allowing(STANDARD_KEYS, "comparison_frequency", "onset_ms", "rove_db", "rove_semitones", "rove_each");
        standard = pips(stimuli, Discrimination.STANDARD);
        lower = stimuli.get("comparison_frequency", "higher")
                .oneOf("higher", "lower")
                .equals("lower");
        form = form(intervals);
        Stream.concat(Task.BUILT_IN.stream(), recorded.keySet().stream())
                .forEach(task -> tasks.put(task.label(), task));
        track = root.table("track");
        track.allowing(TrackReader.KEYS, tasks.keySet().toArray(String[]::new));
        tracks = new TrackReader(track);
        Task.BUILT_IN.stream().filter(PipFamily::has).forEach(task -> track.table(task.label()));
        tasks.keySet().forEach(task -> track.find(task).ifPresent(own -> own.allowing(TrackReader.LEVEL_KEYS)));
    }

    private TrialForm form(int intervals) {
        double onset = stimuli.find("onset_ms").map(Setting::aboveZero).orElse(0.0);
        List<Double> decibels = roves("rove_db");
        List<Double> semitones = roves("rove_semitones");
        boolean each = stimuli.find("rove_each")
                .filter(word -> word.oneOf("trial", "interval").equals("interval"))
                .isPresent();
        return stimuli.blame(() -> new TrialForm(intervals, onset, decibels, semitones, each));
    }

    /** A list of changes, or a number for 11 equal steps from that far below to that far above. */
    private List<Double> roves(String key) {
        return stimuli.find(key)
                .map(given -> given.isList()
                        ? given.distinct(Setting::number)
                        : IntStream.rangeClosed(-5, 5)
                                .mapToObj(n -> given.atLeastZero() * n / 5 + 0.0)
                                .distinct()
                                .toList())
                .orElse(List.of(0.0));
    }

    private static Pips pips(Setting table, Pips usual) {
        double frequency = table.get("frequency_hz", usual.frequencyHz()).aboveZero();
        double interval = table.get("interval_ms", usual.intervalMs()).aboveZero();
        double pip = table.get("pip_ms", usual.pipMs()).aboveZero();
        return table.blame(() -> new Pips(frequency, interval, pip));
    }

    private static ToneFamily tone(Setting table, ToneFamily usual) {
        boolean steady = usual.amHz() == 0;
        double frequency = table.get("frequency_hz", usual.frequencyHz()).aboveZero();
        double length = table.get(steady ? "tone_ms" : "am_ms", usual.toneMs()).aboveZero();
        double rate = steady ? 0 : table.get("am_hz", usual.amHz()).aboveZero();
        return table.blame(() -> new ToneFamily(usual.task(), frequency, length, rate));
    }

    /** The task that a setting names. */
    Task task(Setting name) {
        return Objects.requireNonNull(tasks.get(name.oneOf(tasks.keySet().toArray(String[]::new))));
    }

    /** At the study's standard. */
    Discrimination of(Task task) {
        return at(family(task, stimuli), track);
    }

    /** The task with the study's standard, changed by the keys of a test. */
    Discrimination of(Task task, Setting test) {
        test.allowing(
                family(task, stimuli).standard().stream().map(Map.Entry::getKey).toList(), "task", "trials");
        return at(family(task, test), test);
    }

    private SoundFamily family(Task task, Setting changes) {
        if (PipFamily.has(task)) {
            Pips pips = pips(changes, standard);
            return changes.blame(() -> new PipFamily(task, pips, lower));
        }
        RecordedFamily own = recorded.get(task);
        return own != null ? own : tone(changes, tone(stimuli, ToneFamily.usual(task)));
    }

    private Discrimination at(SoundFamily family, Setting blamed) {
        Setting levels = track.table(family.task().label());
        TrackRule rule = tracks.read(levels, "additive", form.chance(), family::levels);
        return blamed.blame(() -> new Discrimination(family, rule, form));
    }
}
