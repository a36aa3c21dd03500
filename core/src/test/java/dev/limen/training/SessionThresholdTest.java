package dev.limen.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.limen.hearing.Discrimination;
import dev.limen.hearing.Task;
import dev.limen.psychophysics.RecordedTrack;
import dev.limen.psychophysics.Staircase;
import dev.limen.psychophysics.Track;
import dev.limen.psychophysics.TrackRule;
import dev.limen.stats.Bound;
import dev.limen.stats.Bounded;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SessionThresholdTest {
    private static final TrackRule USUAL = Discrimination.of(Task.INTERVAL).track();

    private static TrackRule rule(int down, int up, double start, double step, double upRatio) {
        TrackRule.Levels levels = new TrackRule.Levels(TrackRule.Scale.ADDITIVE, start, 0, 150, List.of(step), upRatio);
        return new Staircase(down, up, false, levels, 60, Staircase.NO_LIMIT, new Staircase.Averaging(7, 3));
    }

    /** A simulated listener's twelve blocks, as recorded and then read under a rule. A share of the trials is missing. */
    private static List<RecordedTrack> tracks(TrackRule run, TrackRule read, double threshold, double missing) {
        Random random = new Random(1);
        return IntStream.range(0, 12)
                .mapToObj(block -> {
                    List<RecordedTrack.LoggedTrial> trials = new ArrayList<>();
                    Track track = run.start();
                    for (int number = 1; !track.isDone(); number++) {
                        boolean correct =
                                random.nextDouble() > 0.5 * Math.exp(-0.885 * Math.pow(track.level() / threshold, 2));
                        if (random.nextDouble() >= missing) {
                            trials.add(new RecordedTrack.LoggedTrial(number, track.level(), correct));
                        }
                        track.answer(correct);
                    }
                    return read.replay(trials);
                })
                .toList();
    }

    private static Bounded found(TrackRule rule, double threshold) {
        return SessionThreshold.of(rule, tracks(rule, rule, threshold, 0)).orElseThrow();
    }

    /** Levitt (1971), table 1, and Kaernbach (1991). */
    @Test
    void aRuleHasItsKnownTarget() {
        assertThat(USUAL.target()).isCloseTo(0.7937, within(1e-4));
        assertThat(rule(2, 1, 0, 1, 1).target()).isCloseTo(0.7071, within(1e-4));
        assertThat(rule(1, 2, 0, 1, 1).target()).isCloseTo(0.2929, within(1e-4));
        assertThat(rule(1, 1, 0, 1, 3).target()).isCloseTo(0.75, within(1e-4));
    }

    @Test
    void convergedTracksGiveTheMeanOfTheirReversals() {
        double mean = tracks(USUAL, USUAL, 15, 0).stream()
                .flatMapToDouble(track -> track.threshold().stream())
                .average()
                .orElseThrow();
        assertThat(found(USUAL, 15)).isEqualTo(Bounded.measured(mean));
    }

    @Test
    void tracksThatStayBelowTheThresholdGiveABound() {
        assertThat(found(USUAL, 100).bound()).isEqualTo(Bound.AT_LEAST);
        assertThat(found(USUAL, 100).value()).isBetween(50.0, 100.0);
        assertThat(found(USUAL, 1e9).bound()).isEqualTo(Bound.AT_LEAST);
        assertThat(found(USUAL, 1e9).value())
                .isCloseTo(SessionThreshold.ofGuessing(USUAL, 360, 2).value(), within(25.0));
    }

    @Test
    void soDoTracksWithTooFewReversalsThatAreStillOnTheirWay() {
        Track climbing = USUAL.start();
        for (int n = 0; n < 24; n++) {
            climbing.answer(n % 3 == 0);
        }
        assertThat(climbing.threshold()).isEmpty();
        assertThat(SessionThreshold.of(USUAL, List.of(climbing.recorded()))
                        .orElseThrow()
                        .bound())
                .isEqualTo(Bound.AT_LEAST);
        assertThat(found(rule(3, 1, 100, 1, 1), 10)).isEqualTo(new Bounded(85.5, Bound.AT_MOST));
    }

    @Test
    void missingTrialsHideNoBoundAndAnotherRuleMakesNone() {
        assertThat(SessionThreshold.of(USUAL, tracks(USUAL, USUAL, 100, 0.1))
                        .orElseThrow()
                        .bound())
                .isEqualTo(Bound.AT_LEAST);
        assertThat(SessionThreshold.of(USUAL, tracks(rule(2, 1, 20, 2, 1), USUAL, 25, 0))
                        .orElseThrow()
                        .bound())
                .isEqualTo(Bound.NONE);
    }
}
