package dev.limen.study.trials;

import dev.limen.psychophysics.RecordedTrack;
import dev.limen.psychophysics.RecordedTrack.Agreement;
import dev.limen.stats.Bounded;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What a reader should know about the blocks behind some thresholds. */
public final class TrackNotes {
    private TrackNotes() {}

    public static String tooFewReversals(long without, long blocks) {
        return String.format(
                Locale.ROOT,
                "Blocks with too few reversals or trials for a threshold of their own: %,d of %,d (%.1f%%).",
                without,
                blocks,
                100.0 * (double) without / (double) blocks);
    }

    /** Of sessions' thresholds. None if there are no bounds. */
    public static List<String> bounds(List<Bounded> thresholds) {
        int bounds = Bounded.countBounds(thresholds);
        return bounds == 0
                ? List.of()
                : List.of(String.format(
                        Locale.ROOT,
                        "Sessions that give only a bound, because the listener was near chance or the track did not reach the threshold: %,d of %,d.",
                        bounds,
                        thresholds.size()));
    }

    /** How a block departs from the study's rule, and what is done about it; empty if it does not. */
    public static String departure(Agreement agreement) {
        return switch (agreement) {
            case FOLLOWS -> "";
            case OTHER_LEVELS -> "the start, steps, limits or length are not the study's, and are used as recorded";
            case OTHER_MOVES ->
                "delta does not move when the study's rule says, so the reversals are the turns of delta itself";
            case NOT_ADAPTIVE ->
                "delta rises after a right answer or falls after a wrong one, so there is no threshold";
        };
    }

    static List<String> of(List<DailyThresholds.Group> groups) {
        Map<Agreement, Integer> counts = new EnumMap<>(Agreement.class);
        Map<Agreement, String> firsts = new EnumMap<>(Agreement.class);
        long without = 0;
        for (DailyThresholds.Group group : groups) {
            for (DailyThresholds.ListenerSession session : group.sessions()) {
                for (DailyThresholds.TrackedBlock block : session.blocks()) {
                    RecordedTrack track = block.track();
                    counts.merge(track.agreement(), 1, Integer::sum);
                    firsts.computeIfAbsent(
                            track.agreement(),
                            key -> session.subject() + ", day " + session.day() + ", block " + block.number());
                    without += track.hasTooFewReversals() ? 1 : 0;
                }
            }
        }
        long blocks = counts.values().stream().mapToLong(Integer::longValue).sum();
        counts.remove(Agreement.FOLLOWS);
        List<String> notes = new ArrayList<>();
        counts.forEach((agreement, count) -> notes.add(String.format(
                Locale.ROOT,
                "In %,d of %,d blocks (first: %s), %s. %s",
                count,
                blocks,
                firsts.get(agreement),
                departure(agreement),
                agreement == Agreement.NOT_ADAPTIVE
                        ? "Check that a block is one adaptive track, and that correct is 1 for a right answer."
                        : "Check the study's [track], and that no trials are missing.")));
        if (without > 0) {
            notes.add(tooFewReversals(without, blocks));
        }
        notes.addAll(bounds(groups.stream()
                .flatMap(group -> group.sessions().stream())
                .flatMap(session -> session.threshold().stream())
                .toList()));
        return notes;
    }
}
