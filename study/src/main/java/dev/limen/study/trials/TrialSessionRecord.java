package dev.limen.study.trials;

import dev.limen.hearing.Discrimination;
import dev.limen.hearing.Schedule;
import dev.limen.hearing.SessionResult;
import dev.limen.training.SessionThreshold;
import dev.limen.psychophysics.RecordedTrack;
import dev.limen.study.files.tabular.Row;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Collects the raw trials of one person's session, in any order. */
final class TrialSessionRecord implements SessionRecord {
    /** A row, with no trial if there was no response. */
    private record TrialRow(Path file, long line, RecordedTrack.@Nullable LoggedTrial trial) {}

    private final String place;
    private final Slot slot;
    private final Map<Integer, Map<Integer, TrialRow>> blocks = new TreeMap<>();
    private int rows;

    TrialSessionRecord(String place, Slot slot) {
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
        RecordedTrack.LoggedTrial trial = row.isMissing("correct")
                ? null
                : new RecordedTrack.LoggedTrial(number, ThresholdReader.size(row, "delta"), row.flag("correct"));
        TrialRow earlier = blocks.computeIfAbsent(block, key -> new TreeMap<>())
                .put(number, new TrialRow(row.file(), row.line(), trial));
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
    public ConditionMatcher.Load load() {
        return new ConditionMatcher.Load(slot, rows, true);
    }

    @Override
    public DailyThresholds.ListenerSession scored(String subject, Discrimination discrimination) {
        List<DailyThresholds.TrackedBlock> scored = new ArrayList<>();
        blocks.forEach((number, entries) -> {
            List<RecordedTrack.LoggedTrial> trials = entries.values().stream()
                    .map(TrialRow::trial)
                    .filter(Objects::nonNull)
                    .toList();
            if (!trials.isEmpty()) {
                RecordedTrack track = discrimination.track().replay(trials);
                scored.add(new DailyThresholds.TrackedBlock(
                        number, track, SessionThreshold.of(discrimination.track(), List.of(track))));
            }
        });
        double target = discrimination.track().target();
        if (scored.isEmpty()) {
            return new DailyThresholds.ListenerSession(
                    subject, slot.task(), slot.day(), Optional.empty(), Double.NaN, target, List.of());
        }
        List<RecordedTrack> tracks =
                scored.stream().map(DailyThresholds.TrackedBlock::track).toList();
        SessionResult result = SessionResult.of(slot.day(), discrimination, tracks);
        return new DailyThresholds.ListenerSession(
                subject,
                slot.task(),
                slot.day(),
                result.threshold(),
                result.proportionCorrect(),
                target,
                List.copyOf(scored));
    }
}
