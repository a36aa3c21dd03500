package dev.limen.hearing;

import dev.limen.psychophysics.RecordedTrack;
import dev.limen.stats.Bounded;
import dev.limen.training.SessionThreshold;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * How one listener did in one session.
 *
 * @param day from 1
 * @param blocks each track's threshold; empty where it had too few reversals or trials
 * @param correct how many of its trials were answered correctly
 * @param threshold the mean of the tracks' thresholds, or a bound if the score is far from their target; empty if there
 *     is neither
 */
public record SessionResult(
        int day, Schedule.Session session, List<OptionalDouble> blocks, int correct, Optional<Bounded> threshold) {
    public SessionResult {
        blocks = List.copyOf(blocks);
    }

    public double proportionCorrect() {
        return (double) correct / session.trials();
    }

    public long blocksWithoutThreshold() {
        return blocks.stream().filter(OptionalDouble::isEmpty).count();
    }

    /**
     * The result of a day's tracks in one task.
     *
     * @throws dev.limen.InvalidInputException unless the tracks have 1 to 100,000 trials in all
     */
    public static SessionResult of(int day, Discrimination discrimination, List<RecordedTrack> tracks) {
        return new SessionResult(
                day,
                new Schedule.Session(
                        discrimination,
                        tracks.stream().mapToInt(track -> track.steps().size()).sum()),
                tracks.stream().map(RecordedTrack::threshold).toList(),
                tracks.stream().mapToInt(RecordedTrack::correct).sum(),
                SessionThreshold.of(
                        discrimination.track(), tracks, discrimination.form().intervals()));
    }
}
