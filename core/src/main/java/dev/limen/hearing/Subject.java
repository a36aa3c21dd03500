package dev.limen.hearing;

import dev.limen.psychophysics.Track;
import java.util.List;

/**
 * One simulated listener's results.
 *
 * @param sessions in the schedule's order
 * @param firstTrack the first block of the first session, as a sample
 */
public record Subject(List<SessionResult> sessions, List<Track.Step> firstTrack) {}
