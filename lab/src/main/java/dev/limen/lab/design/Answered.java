package dev.limen.lab.design;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;

/**
 * A trial that is on record.
 *
 * @param choice one of {@link Experiment#choices}
 * @param rating from 1, which is a sure no; 0 if there is no scale
 * @param showings how often it was started: more than once if the page was left before the answer
 * @param checksum the CRC-32 of an image's codes, by which a replay knows that it has the very image; 0 for a sound
 */
public record Answered(
        PlannedTrial trial,
        int choice,
        int rating,
        boolean correct,
        Instant at,
        int showings,
        long checksum,
        Presentation presentation) {
    /** What may have made the trial other than it was meant to be. */
    public List<String> flags() {
        List<String> flags = new ArrayList<>();
        if (presentation.hidden()) {
            flags.add("hidden");
        }
        if (presentation.droppedFrames().orElse(0) > 0) {
            flags.add("dropped_frames");
        }
        if (presentation.interrupted()) {
            flags.add("interrupted");
        }
        if (showings > 1) {
            flags.add("repeated");
        }
        return flags;
    }

    public static long checksum(byte[] codes) {
        CRC32 crc = new CRC32();
        crc.update(codes);
        return crc.getValue();
    }
}
