package dev.limen.study.trials;

import dev.limen.hearing.Discrimination;
import dev.limen.hearing.Schedule;
import dev.limen.hearing.SessionResult;
import dev.limen.hearing.SessionThreshold;
import dev.limen.psychophysics.RecordedTrack;
import dev.limen.study.files.Row;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Collects the raw trials of one person's session, in any order. */
final class TrialSitting implements Sitting {
    /** A row, with no trial if there was no response. */
    private record Entry(Path file, long line, RecordedTrack.@Nullable Trial trial) {}

    private final String place;
    private final Slot slot;
    private final Map<Integer, Map<Integer, Entry>> blocks = new TreeMap<>();
    private int rows;

    TrialSitting(String place, Slot slot) {
        this.place = place;
        this.slot = slot;
    }

    /** Returns whether the trial has a response. */
    boolean add(Row row) {
        if (++rows > Schedule.MAX_SESSION_TRIALS) {
            throw row.error("the limit is 100,000 trials in a session; check the columns subject and day");
        }
        int block = row.whole("block", 0, 1_000_000_000);
        int number = row.whole("trial", 0, 1_000_000_000);
        RecordedTrack.Trial trial = row.isMissing("correct")
                ? null
                : new RecordedTrack.Trial(number, ThresholdReader.size(row, "delta"), row.flag("correct"));
        Entry earlier = blocks.computeIfAbsent(block, key -> new TreeMap<>())
                .put(number, new Entry(row.file(), row.line(), trial));
        if (earlier != null) {
            throw row.error("trial " + number + " of block " + block + " of " + row.text("subject") + " in "
                    + slot.inWords() + " is also at " + Row.place(earlier.file(), earlier.line())
                    + "; remove the copy, or give each block of a day its own number");
        }
        return trial != null;
    }

    @Override
    public String place() {
        return place;
    }

    @Override
    public Regimes.Load load() {
        return new Regimes.Load(slot, rows, true);
    }

    @Override
    public DailyThresholds.Session scored(String subject, Discrimination discrimination) {
        List<DailyThresholds.Block> scored = new ArrayList<>();
        blocks.forEach((number, entries) -> {
            List<RecordedTrack.Trial> trials = entries.values().stream()
                    .map(Entry::trial)
                    .filter(Objects::nonNull)
                    .toList();
            if (!trials.isEmpty()) {
                RecordedTrack track = RecordedTrack.of(discrimination.track(), trials);
                scored.add(new DailyThresholds.Block(
                        number, track, SessionThreshold.of(discrimination.track(), List.of(track))));
            }
        });
        double target = discrimination.track().target();
        if (scored.isEmpty()) {
            return new DailyThresholds.Session(
                    subject, slot.task(), slot.day(), Optional.empty(), Double.NaN, target, List.of());
        }
        List<RecordedTrack> tracks =
                scored.stream().map(DailyThresholds.Block::track).toList();
        SessionResult result = SessionResult.of(slot.day(), discrimination, tracks);
        return new DailyThresholds.Session(
                subject,
                slot.task(),
                slot.day(),
                result.threshold(),
                result.proportionCorrect(),
                target,
                List.copyOf(scored));
    }
}
